import type { Document } from "../features/document.js";
import { PRICE } from "../features/kind-signals/structure-signals.js";
import type { KindId, TopicId } from "../ids.js";
import type { Scorer } from "../learners/learner.js";
import { type LinearState, linearScorer } from "../learners/linear-scorer.js";
import { argmax, softmax } from "../learners/softmax.js";
import type { SparseVector } from "../learners/sparse-vector.js";
import { isLandingPage } from "../page/landing-page.js";
import { type PageWords, wordsBetween } from "../page/page-words.js";
import type { Leaning } from "./decider.js";
import type { Head } from "./head.js";

/** The topics of front pages that span subjects. */
export const PORTAL_TOPICS: readonly string[] = [
  "news/general",
  "shopping/marketplaces",
  "shopping/classifieds",
] satisfies TopicId[];

/** The classes of each are no portal, and then `PORTAL_TOPICS`. */
export type PortalState = {
  /** Reads `wholeSignals`, and spares most front pages the rest. */
  readonly screen: LinearState;
  /** Reads those and then `spreadSignals`. */
  readonly verdict: LinearState;
};

/** Below this probability of a portal, by the page as a whole, its passages are not scored. */
export const LEAST_SUSPICION = 0.02;
/** A fainter verdict would only make the page's own topic less sure. */
const LEAST_PORTAL = 0.3;
/** Fewer words cannot span subjects. */
export const LEAST_PORTAL_WORDS = 24;
/** A passage is about a headline long, and ends with its block where it can. */
const PASSAGE_WORDS = { least: 6, most: 16 };
const MOST_PASSAGES = 16;
const MOST_PRICED_TEXT = 3000;
const HEADLINE_LENGTH = 30;

/** By its address, or else by its markup. */
export function isFrontPage({ page }: Document, kind: KindId | undefined): boolean {
  if (isLandingPage(page.url)) return true;
  return page.markup.elementCount > 0 && (kind === "home" || (kind === "listing" && page.url === ""));
}

/** Tells a newspaper's or a marketplace's front page from that of a site on the subject of its first item. */
export class PortalJudge {
  readonly #topics: Head;
  readonly #screen: Scorer;
  readonly #verdict: Scorer;

  constructor(state: PortalState, topics: Head) {
    this.#topics = topics;
    this.#screen = linearScorer(state.screen);
    this.#verdict = linearScorer(state.verdict);
  }

  /** For a front page, with its vector and scores from the topic head. The vector is not valid afterwards. */
  judge(document: Document, vector: SparseVector, scores: Float32Array): Leaning | undefined {
    if (document.words.count < LEAST_PORTAL_WORDS) return undefined;
    const whole = wholeSignals(this.#topics, document, vector, scores);
    if (1 - probabilitiesOf(this.#screen, whole)[0]! < LEAST_SUSPICION) return undefined;
    const signals = [...whole, ...spreadSignals(this.#topics, document, scores)];
    const [none = 0, ...ofPortals] = probabilitiesOf(this.#verdict, signals);
    if (1 - none < LEAST_PORTAL) return undefined;
    return (ofClasses, { classes }) => {
      for (const at of ofClasses.keys()) ofClasses[at]! *= none;
      for (const [at, topic] of PORTAL_TOPICS.entries()) ofClasses[classes.indexOf(topic)]! += ofPortals[at]!;
    };
  }
}

export function vectorOfSignals(signals: readonly number[]): SparseVector {
  return { indices: new Int32Array(signals.length).map((_, at) => at), values: new Float32Array(signals) };
}

export function probabilitiesOf(scorer: Scorer, signals: readonly number[]): Float32Array {
  const scores = scorer.score(vectorOfSignals(signals));
  softmax(scores);
  return scores;
}

/** What the page as a whole means, how sure its topic is, and how much of it is prices and linked headlines. */
export function wholeSignals(topics: Head, { page }: Document, vector: SparseVector, scores: Float32Array): number[] {
  const meaning = vector.values.subarray(-topics.features.blocks.at(-1)!.size);
  const roots = rootsOf(topics, scores);
  const best = scores[argmax(scores)]!;
  const lags = PORTAL_TOPICS.map((topic) => (scores[topics.tree.classes.indexOf(topic)]! - best) / 8);
  const prices = page.text.slice(0, MOST_PRICED_TEXT).match(PRICE)?.length ?? 0;
  const headlines = page.links.filter(({ role, start, end }) => role === "main" && end - start >= HEADLINE_LENGTH);
  return [...meaning, ...lags, entropyOf(roots), Math.log1p(prices) / 4, Math.log1p(headlines.length) / 4];
}

/** Which roots the page's passages are in, and how far they disagree with each other and with the whole. */
export function spreadSignals(topics: Head, document: Document, scores: Float32Array): number[] {
  const passages = passagesOf(document.words).map((words) =>
    rootsOf(topics, topics.scorer.score(topics.features.vectorOf({ ...document, words }))),
  );
  const meanOf = (value: (roots: Float32Array) => number): number =>
    passages.reduce((sum, roots) => sum + value(roots), 0) / (passages.length || 1);
  const mean = Float32Array.from(topics.tree.roots, (_, root) => meanOf((roots) => roots[root]!));
  const plainRoots = new Set(passages.filter((roots) => Math.max(...roots) > 0.5).map(argmax));
  return [
    ...mean.map(Math.sqrt),
    2 * (entropyOf(mean) - meanOf(entropyOf)),
    entropyOf(mean),
    Math.max(...mean),
    mean[argmax(rootsOf(topics, scores))]!,
    Math.log1p(plainRoots.size) / 2,
    passages.length / MOST_PASSAGES,
  ];
}

/** Runs of the words of the page's blocks, evenly chosen. */
function passagesOf(words: PageWords): PageWords[] {
  const { count, blocks } = words;
  const ranges: [start: number, end: number][] = [];
  for (let start = blocks.findIndex((block) => block >= 0), end = start + 1; start >= 0 && end <= count; end++) {
    const endsBlock = blocks[end] !== blocks[end - 1];
    if (end - start < (endsBlock ? PASSAGE_WORDS.least : PASSAGE_WORDS.most)) continue;
    ranges.push([start, end]);
    start = end;
  }
  const length = Math.min(ranges.length, MOST_PASSAGES);
  return Array.from({ length }, (_, at) => wordsBetween(words, ...ranges[Math.floor((at * ranges.length) / length)]!));
}

function rootsOf(topics: Head, scores: Float32Array): Float32Array {
  const { probabilities } = topics.decide(scores);
  return new Float32Array(topics.tree.roots.map((root) => probabilities[root]!));
}

/** From 0, where one root is certain, to 1. */
function entropyOf(roots: Float32Array): number {
  return -roots.reduce((sum, share) => sum + (share > 0 ? share * Math.log(share) : 0), 0) / Math.log(roots.length);
}
