import { readRows } from "../../bench/support/read-rows.js";
import { logistic } from "../../dist/core/learners/logistic.js";
import type { SparseVector } from "../../dist/core/learners/sparse-vector.js";
import type { LexicalField } from "../../dist/core/model/catalogue.js";
import { rootOf } from "../../dist/core/model/label-tree.js";
import { hasPublicSuffix, hostKey, parseAddress, siteOf } from "../../dist/core/page/address.js";
import { fold } from "../../dist/core/text/fold.js";
import { hashText } from "../../dist/core/text/hash.js";
import { HashIndex, placeAmong } from "../../dist/core/text/hash-index.js";
import { listingOf, nameOf } from "../../dist/sites/known-sites.js";
import {
  NameModel,
  type NameModelState,
  NameReader,
  type SiteName,
  visitFeatures,
} from "../../dist/sites/name-model.js";
import { writtenTexts } from "../topics/labelled-texts.js";
import { sourceTexts } from "../topics/source-texts.js";
import { LABELS, type ListedSite } from "./listed-sites.js";

interface Example {
  readonly name: SiteName;
  readonly roots: readonly string[];
  readonly weight: number;
  /** Only a fair sample of the web is held out: the lists are mostly casinos and games, and say so in their names. */
  readonly isHeldOut?: boolean;
}

const FEATURES = 120_000;
const COST = 0.15;
const HELD_OUT_PERCENT = 25;
/** No category of a list weighs more than this many hosts. */
const MOST_WEIGHT_A_CATEGORY = 1_200;
const TERM_WEIGHT = 0.5;
const TERM = /^[a-z]{3,}(?: [a-z]+)?$/;

export function trainNames(
  dataFolder: string,
  sites: ReadonlyMap<string, ListedSite>,
  topics: readonly string[],
  fields: readonly LexicalField[],
): NameModelState {
  const roots = [...new Set(topics.map(rootOf))];
  const examples = [
    ...hostExamples(sites),
    ...pageExamples(dataFolder, sites, topics),
    ...termExamples(dataFolder, topics, fields),
  ];
  const heldOut = examples.filter(({ isHeldOut }) => isHeldOut);
  const trial = fitNames(
    examples.filter(({ isHeldOut }) => !isHeldOut),
    roots,
  );
  const calibration = calibrate(new NameModel(trial), heldOut);
  report(new NameModel({ ...trial, ...calibration }), heldOut);
  return { ...fitNames(examples, roots), ...calibration };
}

function* hostExamples(sites: ReadonlyMap<string, ListedSite>): Generator<Example> {
  const sizes = new Map<string, number>();
  for (const { source } of sites.values()) sizes.set(source, (sizes.get(source) ?? 0) + 1);
  for (const [host, { topic, source, score, needsName }] of sites) {
    if (topic === undefined || needsName) continue;
    const weight = source === LABELS ? 1 : score * Math.min(1, MOST_WEIGHT_A_CATEGORY / sizes.get(source)!);
    const isHeldOut = source === LABELS && isHeldOutHost(host);
    yield { name: siteNameOf(host, "/", sites), roots: [rootOf(topic)], weight, isHeldOut };
  }
}

/** Pages teach paths, and the names of small sites. */
function* pageExamples(
  dataFolder: string,
  sites: ReadonlyMap<string, ListedSite>,
  topics: readonly string[],
): Generator<Example> {
  const pages = readRows(dataFolder, "pages/train").map(({ url, labels }) => ({ url, labels }));
  for (const { row, allowed } of sourceTexts(dataFolder, topics)) pages.push({ url: row.url, labels: [...allowed!] });
  const seen = new Set<string>();
  for (const { url: written, labels } of pages) {
    const url = parseAddress(written ?? "")?.url;
    const roots = [...new Set(labels.map(rootOf))];
    if (!url || !hasPublicSuffix(url.hostname) || roots.length === 0 || roots.length > 2) continue;
    const host = hostKey(url);
    // A listed site's page shows only what its path says.
    if (sites.has(siteOf(url)) || seen.has(host)) {
      yield { name: { name: "", suffix: "", path: url.pathname }, roots, weight: 0.5 };
    } else {
      yield { name: siteNameOf(host, url.pathname, sites), roots, weight: 1, isHeldOut: isHeldOutHost(host) };
    }
    seen.add(host);
  }
}

/** Words for a topic, in any language with Latin letters, as a name would spell them. */
function* termExamples(
  dataFolder: string,
  topics: readonly string[],
  fields: readonly LexicalField[],
): Generator<Example> {
  const terms = new Map<string, string[]>();
  const add = (text: string | undefined, labels: readonly string[]): void => {
    const term = fold(text ?? "");
    const roots = new Set(labels.map(rootOf));
    if (TERM.test(term) && roots.size === 1) terms.set(term, [...new Set([...(terms.get(term) ?? []), ...roots])]);
  };
  for (const { source, row, topics: labels } of writtenTexts(fields)) if (source === "terms") add(row.text, labels!);
  for (const { source, row, allowed } of sourceTexts(dataFolder, topics)) {
    if (source === "osm-trades" || source === "iptc") add(row.title, allowed!);
  }
  for (const [term, roots] of terms) {
    const weight = TERM_WEIGHT / term.split(" ").length ** 2;
    // In a name, a word mostly touches another. A rare letter stands for that one.
    const word = term.replace(" ", "");
    for (const name of [`${word}q`, `q${word}`]) yield { name: { name, suffix: "", path: "" }, roots, weight };
  }
}

/** A host's name as the model would be given it if the table lacked the host. */
export function siteNameOf(host: string, path: string, sites: ReadonlyMap<string, ListedSite>): SiteName {
  const get = (above: string): ListedSite | undefined =>
    above !== host && sites.get(above)?.isShared ? sites.get(above) : undefined;
  return nameOf(host, listingOf({ get }, host, siteOf(host)!), path);
}

/** `shop.de` and `shop.fr` stay on one side. */
function isHeldOutHost(host: string): boolean {
  return placeAmong(hashText(siteOf(host)!.split(".")[0]!), 100) < HELD_OUT_PERCENT;
}

function fitNames(examples: readonly Example[], roots: readonly string[]): NameModelState {
  const features = chooseFeatures(examples);
  const reader = new NameReader(features);
  const copy = ({ indices, values }: SparseVector): SparseVector => ({
    indices: indices.slice(),
    values: values.slice(),
  });
  const set = {
    vectors: examples.map(({ name }) => copy(reader.vectorOf(name))),
    classes: examples.map((example) => example.roots.map((root) => roots.indexOf(root))),
    weights: Float32Array.from(examples, ({ weight }) => weight),
    featureCount: FEATURES,
    classCount: roots.length,
  };
  const options = { c: COST, balance: false, tolerance: 0.01, epochs: 8, precision: "int8" } as const;
  const linear = logistic.fit(set, options, { seed: 1 });
  // 37 steps of weight are plenty, and the package then compresses far better.
  for (const [at, weight] of linear.weights.entries()) linear.weights[at] = 7 * Math.round(weight / 7);
  return { roots, features, linear, slope: 1, intercept: 0 };
}

/** Those that come often, and mostly with one root. */
function chooseFeatures(examples: readonly Example[]): Int32Array {
  const tallies = new Map<number, { weight: number; root: string; lead: number }>();
  for (const { name, roots, weight } of examples) {
    visitFeatures(name, (hash) => {
      const tally = tallies.get(hash) ?? { weight: 0, root: roots[0]!, lead: 0 };
      // Boyer and Moore's majority vote.
      tally.lead += tally.root === roots[0] ? weight : -weight;
      if (tally.lead < 0) Object.assign(tally, { root: roots[0], lead: -tally.lead });
      tally.weight += weight;
      tallies.set(hash, tally);
    });
  }
  const ranked = [...tallies].map(([hash, { weight, lead }]) => ({ hash, worth: weight + lead }));
  ranked.sort((a, b) => b.worth - a.worth || a.hash - b.hash);
  return HashIndex.of(new Map(ranked.slice(0, FEATURES).map(({ hash }, row) => [hash, row])), 0.6).slots;
}

/** Platt's scaling of an uncalibrated model, by gradient descent. */
function calibrate(model: NameModel, examples: readonly Example[]): { slope: number; intercept: number } {
  const points = examples.map(({ name, roots }) => {
    const { topic, score } = model.guess(name);
    return { logOdds: Math.log(score / (1 - score)), right: +roots.includes(topic) };
  });
  let [slope, intercept] = [1, 0];
  for (let step = 0; step < 500; step++) {
    let [bySlope, byIntercept] = [0, 0];
    for (const { logOdds, right } of points) {
      const error = (right - 1 / (1 + Math.exp(-slope * logOdds - intercept))) / points.length;
      bySlope += error * logOdds;
      byIntercept += error;
    }
    slope += bySlope;
    intercept += byIntercept;
  }
  return { slope, intercept };
}

function report(model: NameModel, examples: readonly Example[]): void {
  const guesses = examples.map(({ name, roots }) => ({ ...model.guess(name), roots }));
  for (const least of [0, 0.4, 0.5, 0.6, 0.8, 0.9, 0.95]) {
    const given = guesses.filter(({ score }) => score >= least);
    const right = given.filter(({ topic, roots }) => roots.includes(topic));
    const shares = `answers ${(given.length / guesses.length).toFixed(3)}, right ${(right.length / given.length).toFixed(3)}`;
    console.error(`Of ${guesses.length} held-out names, at a score of ${least}: ${shares}`);
  }
}
