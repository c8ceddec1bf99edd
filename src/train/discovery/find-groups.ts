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

interface Place {
  readonly group: number;
  /** To the group's centre. */
  readonly likeness: number;
}

/** Groups pages by meaning, and names the groups. The same pages and options give the same answer. */
export function findGroups(collection: PageCollection, options: GroupingOptions = {}): Grouping {
  checkPages(collection, options);
  const pages = options.among ?? [...collection.fingerprints.keys()];
  const random = new Random(options.seed ?? 0);
  // Copies of one page would be each other's only neighbours, and so make a group.
  const distinct = collection.readable(collection.distinct(pages));
  random.shuffle(distinct);
  const sample = distinct.slice(0, DISCOVERY_LIMITS.sampledPages);
  const space = new PageSpace(collection, sample, random);
  const points = sample.map((page) => space.vectorOf(page));
  const meanings = sample.map((page) => collection.meaningOf(page));
  const { count, groupOf } = partitionPoints({ points, meanings }, options.groups, random);

  const centres = centresOf(points, groupOf, count);
  const places = new Map<number, Place>();
  for (const [at, page] of distinct.entries()) {
    const point = points[at] ?? space.vectorOf(page);
    const group = groupOf[at] ?? nearestCentre(point, centres);
    places.set(collection.fingerprints[page]!, { group, likeness: denseDot(point, centres[group]!) });
  }
  const members = membersOf(collection, pages, places, count).sort((a, b) => b.length - a.length);
  const isWorthKeeping = (own: readonly number[], rank: number): boolean =>
    rank < (options.groups ?? 2) || own.length >= DISCOVERY_LIMITS.leastPagesInGroup;
  const kept = members.filter(isWorthKeeping);
  const isGrouped = new Set(kept.flat());
  const outliers = pages.filter((page) => !isGrouped.has(page));
  return { groups: described(collection, kept, sample, options.takenNames ?? []), outliers, sample, points };
}

/** Each group's pages without its outliers, the most typical first. `places` is by fingerprint, so copies stay together. */
function membersOf(
  collection: PageCollection,
  pages: readonly number[],
  places: ReadonlyMap<number, Place>,
  count: number,
): number[][] {
  const { fingerprints } = collection;
  const placeOf = (page: number): Place | undefined => places.get(fingerprints[page]!);
  const members = Array.from({ length: count }, (): number[] => []);
  for (const page of pages) members[placeOf(page)?.group ?? -1]?.push(page);
  return members.map((own) => {
    const strays = new Set(findOutliers(collection, collection.distinct(own)).map((page) => fingerprints[page]));
    return own
      .filter((page) => !strays.has(fingerprints[page]))
      .sort((a, b) => placeOf(b)!.likeness - placeOf(a)!.likeness);
  });
}

/** The sampled pages of a group speak for all of it. */
function described(
  collection: PageCollection,
  groups: readonly number[][],
  sample: readonly number[],
  taken: readonly string[],
): PageGroup[] {
  const isSampled = new Set(sample);
  const speakers = groups.map((own) => {
    const sampled = own.filter((page) => isSampled.has(page));
    return sampled.length > 0 ? sampled : own;
  });
  const language = mainLanguageOf(collection, sample);
  const keywords = groupKeywords(collection, speakers, language);
  const names = groupNames(collection, speakers, { keywords, language, taken });
  return groups.map((pages, at) => ({ name: names[at]!, keywords: keywords[at]!.map(({ text }) => text), pages }));
}
