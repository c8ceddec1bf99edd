import { denseDot } from "../../core/learners/dense-vector.js";
import { Random } from "../../core/learners/random.js";
import { checkPages, type PageChoice } from "./check-pages.js";
import { findOutliers } from "./find-outliers.js";
import { groupKeywords, mainLanguageOf } from "./group-keywords.js";
import { groupNames } from "./group-names.js";
import { centresOf, nearestCentre } from "./k-means.js";
import { DISCOVERY_LIMITS } from "./limits.js";
import type { PageCollection } from "./page-collection.js";
import { PageSpace } from "./page-space.js";
import { partitionPoints } from "./partition-points.js";

export interface GroupingOptions extends PageChoice {
  readonly seed?: number | undefined;
  /** Names that no group may get. */
  readonly takenNames?: readonly string[];
}

export interface PageGroup {
  readonly name: string;
  readonly keywords: string[];
  /** The most typical first. */
  readonly pages: number[];
}

export interface Grouping {
  /** The largest first. */
  readonly groups: PageGroup[];
  readonly outliers: number[];
  /** The different pages that the groups were found among, in random order, and where they lie. */
  readonly sample: readonly number[];
  readonly points: readonly Float32Array[];
}

/** Groups pages by meaning, and names the groups. The same pages and options give the same answer. */
export function findGroups(collection: PageCollection, options: GroupingOptions = {}): Grouping {
  checkPages(collection, options);
  const { fingerprints } = collection;
  const pages = options.among ?? [...fingerprints.keys()];
  const random = new Random(options.seed ?? 0);
  // Copies of one page would be each other's only neighbours, and so make a group.
  const distinct = collection.readable(collection.distinct(pages));
  random.shuffle(distinct);
  const sample = distinct.slice(0, DISCOVERY_LIMITS.sampledPages);
  const space = new PageSpace(collection, sample, random);
  const points = sample.map((page) => space.vectorOf(page));
  const { count, groupOf } = partitionPoints(points, options.groups, random);

  const centres = centresOf(points, groupOf, count);
  const members = centres.map((): number[] => []);
  const places = new Map<number, { group: number; likeness: number }>();
  for (const [at, page] of distinct.entries()) {
    const point = points[at] ?? space.vectorOf(page);
    const group = groupOf[at] ?? nearestCentre(point, centres);
    members[group]!.push(page);
    places.set(fingerprints[page]!, { group, likeness: denseDot(point, centres[group]!) });
  }
  for (const own of members) for (const page of findOutliers(collection, own)) places.delete(fingerprints[page]!);

  const placeOf = (page: number): { group: number; likeness: number } | undefined => places.get(fingerprints[page]!);
  const found = centres.map((): number[] => []);
  const outliers: number[] = [];
  for (const page of pages) (found[placeOf(page)?.group ?? -1] ?? outliers).push(page);
  for (const own of found) own.sort((a, b) => placeOf(b)!.likeness - placeOf(a)!.likeness);
  found.sort((a, b) => b.length - a.length);
  if (options.groups === undefined) {
    while (found.length > 2 && found.at(-1)!.length < DISCOVERY_LIMITS.leastPagesInGroup)
      outliers.push(...found.pop()!);
  }

  const isSampled = new Set(sample);
  const described = found.map((own) => {
    const sampled = own.filter((page) => isSampled.has(page));
    return sampled.length > 0 ? sampled : own;
  });
  const language = mainLanguageOf(collection, sample);
  const keywords = groupKeywords(collection, described, language);
  const names = groupNames(collection, described, { keywords, language, taken: options.takenNames ?? [] });
  const groups = found.map((own, at) => ({
    name: names[at]!,
    keywords: keywords[at]!.map(({ text }) => text),
    pages: own,
  }));
  return { groups, outliers, sample, points };
}
