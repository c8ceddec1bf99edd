import type { FeatureSpace } from "../../core/features/feature-space.js";
import { denseDot, setLength } from "../../core/learners/dense-vector.js";
import { addScaled, dot, featureRange, type SparseVector, scaled } from "../../core/learners/sparse-vector.js";
import { Catalogue } from "../../core/model/catalogue.js";
import type { Head } from "../../core/model/head.js";
import type { KnownBlock } from "./category-features.js";
import type { CategoryProfile, CategoryProfiles } from "./category-profiles.js";
import { kindsOfCategories } from "./category-roles.js";
import type { TeachingPages } from "./teaching-pages.js";

/** What each sort of evidence adds to the log-odds. Those for subjects were fitted on sixteen taxonomies at once. */
const WORTH = {
  concepts: 15.6,
  relatedConcepts: 19,
  relatedToEveryWord: 25,
  fields: 1.15,
  pieces: 3.3,
  nearestTopics: 2.2,
  /** Taken from a category that one root fits: what it borrows is high on all pages near its subject, not only its own. */
  clearRoot: -3.3,
  topic: 3.65,
  namesakeTopic: 2.1,
  /** For a name like a built-in topic's. Those are broad, so such a category has more pages than its narrow neighbours. */
  broadName: 1.2,
  keyword: 1.85,
  keywordAsName: 4,
  conceptsOfName: 2.5,
  kind: 24,
  /** A role's words stand in the menus of all pages, so what they say of a subject counts only this share. */
  subjectOfRole: 0.3,
  /** The score of a category such as Other, which a page must pass to belong to any of the rest. */
  catchAll: 7.5,
};
/** A category with these figures has no bias, and nor has one of unknown words. */
const USUAL = { rootProbability: 0.85, nameLikeness: 0.58 };
/** A category borrows from this many of the built-in topics that are most like it, by their probabilities to this power. */
const NEAREST = { topics: 8, power: 0.6 };
/** A topic that the categories' words have less of than this goes mostly to none of them. */
const LEAST_CLAIM = 0.01;
/** Cosines: from which concepts are related, and from which a built-in topic begins to be a category's namesake. */
const LEAST_LIKENESS = { concepts: 0.3, names: 0.6 };
/** A word whose concepts weigh less, such as `and`, says nothing of a subject. */
const LEAST_WORD_WEIGHT = 0.12;

/** A linear model, with weights feature-major. */
export interface CategoryWeights {
  readonly ofKnown: Float32Array;
  readonly ofKeywords: Float32Array;
  readonly biases: Float32Array;
}

/** A category that is no catch-all, while its weights are made. */
interface Described {
  readonly profile: CategoryProfile;
  /** The vectors of its own texts, the name first, and of those and its parents'. Each has its text's weight. */
  readonly own: readonly SparseVector[];
  readonly all: readonly SparseVector[];
  /**
   * Adds to its weights in a block, which are for the features as they are before the block's own weight. A comparison
   * tells categories apart, but not whether a page belongs to any of them, so a catch-all gets the mean of those.
   */
  add(block: KnownBlock, weights: ArrayLike<number>, worth: number, isComparison?: boolean): void;
  /** Always a comparison. */
  addBias(worth: number): void;
}

/**
 * A linear model made from no pages. A page scores by its likeness to a category's words, by the bundled model's
 * probabilities of the topics and kinds that the category stands for, by what the page calls itself, and by the
 * keywords that stand on it as they were written.
 */
export function categoryWeights({ categories, keywords }: CategoryProfiles, pages: TeachingPages): CategoryWeights {
  const { known, bundled } = pages;
  const width = categories.length;
  const ofKnown = new Float32Array(known.size * width);
  const ofKeywords = new Float32Array(2 * keywords.length * width);
  const biases = Float32Array.from(categories, ({ isCatchAll }) => (isCatchAll ? WORTH.catchAll : 0));
  const placeOfKeyword = new Map(keywords.map((keyword, at) => [keyword, at]));
  const kinds = kindsOfCategories(categories, bundled.content.kinds!);
  const described: Described[] = [];
  const catchAlls = [...categories.keys()].filter((at) => categories[at]!.isCatchAll);
  const describedCount = width - catchAlls.length;
  for (const [at, profile] of categories.entries()) {
    if (profile.isCatchAll) continue;
    const isRole = kinds[at]!.length > 0;
    const asSubject = isRole ? WORTH.subjectOfRole : 1;
    const add: Described["add"] = (block, weights, worth, isComparison) => {
      const { start, weight } = placeOf(block, known);
      const factor = (worth * (block === "name" || block === "kind" ? 1 : asSubject)) / weight;
      for (let feature = 0; feature < weights.length; feature++) {
        if (weights[feature] === 0) continue;
        const [row, change] = [(start + feature) * width, factor * weights[feature]!];
        ofKnown[row + at]! += change;
        if (isComparison) for (const other of catchAlls) ofKnown[row + other]! += change / describedCount;
      }
    };
    const addBias = (worth: number): void => {
      biases[at]! += worth * asSubject;
      for (const other of catchAlls) biases[other]! += (worth * asSubject) / describedCount;
    };
    described.push({ profile, add, addBias, ...vectorsOf(profile, known) });
    add(
      "kind",
      bundled.content.kinds!.classes.map((_, kind) => Number(kinds[at]!.includes(kind))),
      WORTH.kind,
    );
    for (const [keyword, weight] of profile.keywords) {
      const feature = placeOfKeyword.get(keyword)!;
      ofKeywords[feature * width + at] = WORTH.keyword * (isRole ? asSubject : weight);
      ofKeywords[(keywords.length + feature) * width + at] = WORTH.keywordAsName;
    }
  }
  addLikeness(described, known);
  addRelatedConcepts(described, pages);
  addNearestTopics(described, bundled.topics);
  addTopicShares(described, pages);
  return { ofKnown, ofKeywords, biases };
}

function vectorsOf({ texts }: CategoryProfile, known: FeatureSpace): Pick<Described, "own" | "all"> {
  const all = texts.map(({ document, weight }) => {
    const { indices, values } = known.vectorOf(document);
    return scaled({ indices: indices.slice(), values }, weight);
  });
  return { own: all.filter((_, at) => texts[at]!.isOwn), all };
}

function addLikeness(described: readonly Described[], known: FeatureSpace): void {
  for (const { add, own } of described) {
    add("concepts", unit(sumIn(own, "concepts", known)), WORTH.concepts);
    add("name", unit(sumIn(own.slice(0, 1), "concepts", known)), WORTH.conceptsOfName);
  }
  // Any two texts share much of these two blocks, so only what sets a category apart is kept.
  for (const block of ["fields", "pieces"] as const) {
    const parts = centred(described.map(({ all }) => unit(sumIn(all, block, known))));
    for (const [at, part] of parts.entries()) described[at]!.add(block, unit(part), WORTH[block]);
  }
}

/** A label narrows with each word: `Art history` is not all art and all history, but what is near to both. */
function addRelatedConcepts(described: readonly Described[], { known, related }: TeachingPages): void {
  for (const { profile, own, add } of described) {
    const toTexts = related.likenessTo(sumIn(own, "concepts", known));
    add("concepts", weightsAbove(toTexts, LEAST_LIKENESS.concepts), WORTH.relatedConcepts);
    let toEveryWord: Float32Array | undefined;
    for (const word of profile.labelWords) {
      const concepts = sumIn([known.vectorOf(word)], "concepts", known);
      if (denseDot(concepts, concepts) < LEAST_WORD_WEIGHT ** 2) continue;
      const toWord = related.likenessTo(concepts);
      toEveryWord ??= toWord;
      for (let at = 0; at < toWord.length; at++) toEveryWord[at] = Math.min(toEveryWord[at]!, toWord[at]!);
    }
    if (toEveryWord) add("concepts", weightsAbove(toEveryWord, 0), WORTH.relatedToEveryWord, true);
  }
}

/** Makes weights of cosines, in place. */
function weightsAbove(likeness: Float32Array, least: number): Float32Array {
  for (let at = 0; at < likeness.length; at++) likeness[at] = Math.max(0, likeness[at]! - least) ** 2;
  return unit(likeness);
}

/** The bundled model's own weights for the topics nearest to each category. */
function addNearestTopics(described: readonly Described[], topics: Head): void {
  for (const { profile, add, addBias } of described) {
    if (topics.features.vectorOf(profile.whole).indices.length === 0) continue;
    const { probabilities } = topics.predict(profile.whole);
    const nearest = nearestTopics(probabilities, topics);
    let start = 0;
    const blocks = topics.features.blocks.map(({ kind, size, weight }) => {
      const weights = new Float32Array(size);
      for (const { topic, share } of nearest) {
        for (let at = 0; at < size; at++) weights[at]! += share * topics.scorer.weightOf!(start + at, topic);
      }
      start += size;
      return { kind, weight, weights };
    });
    // The weights of unlike topics cancel out, and would leave a category that spans several with a faint voice.
    const pieces = blocks.find(({ kind }) => kind === "pieces")!.weights;
    const worth = WORTH.nearestTopics / Math.sqrt(Math.hypot(...pieces));
    for (const { kind, weight, weights } of blocks) add(kind as KnownBlock, weights, worth * weight, true);
    addBias(WORTH.clearRoot * (Math.max(...probabilities) - USUAL.rootProbability));
  }
}

/** Built-in topics without children, with shares that add up to 1. */
function nearestTopics(probabilities: ArrayLike<number>, { tree }: Head): { topic: number; share: number }[] {
  const { labelOfClass, children } = tree;
  const nearest = Array.from(labelOfClass, (label, topic) => ({ topic, share: probabilities[label]! ** NEAREST.power }))
    .filter(({ topic }) => children[labelOfClass[topic]!]!.length === 0)
    .sort((a, b) => b.share - a.share)
    .slice(0, NEAREST.topics);
  const total = nearest.reduce((sum, { share }) => sum + share, 0);
  return nearest.map(({ topic, share }) => ({ topic, share: share / (total || 1) }));
}

/** Each built-in topic is shared out among the categories whose words it has, and goes to one that has its name. */
function addTopicShares(described: readonly Described[], { known, bundled, reader }: TeachingPages): void {
  const { classes } = bundled.topics.tree;
  const claims = described.map(({ own }) => sharesOfSum(sumIn(own, "topic", known)));
  const totals = classes.map((_, topic) => claims.reduce((sum, claim) => sum + claim[topic]!, LEAST_CLAIM));
  const catalogue = new Catalogue(bundled.content.catalogue);
  const topicNames = classes.map((id) => {
    const { document } = reader.read({ text: catalogue.nameOf(id).split(" > ").at(-1) });
    return sparseOf(meaningOf(known.vectorOf(document), known));
  });
  for (const [at, { own, add, addBias }] of described.entries()) {
    add(
      "topic",
      claims[at]!.map((claim, topic) => claim / totals[topic]!),
      WORTH.topic,
    );
    const name = meaningOf(own[0]!, known);
    const likeness = topicNames.map((other) => dot(name, other));
    const excess = likeness.map((cosine) => Math.max(0, cosine - LEAST_LIKENESS.names));
    add("topic", excess, WORTH.namesakeTopic);
    addBias(WORTH.broadName * (Math.max(...likeness) - USUAL.nameLikeness));
  }
}

/** A name's concepts and its pieces, equally long. By pieces alone, all names of one field come out alike. */
function meaningOf(name: SparseVector, known: FeatureSpace): Float32Array {
  const concepts = setLength(sumIn([name], "concepts", known), Math.SQRT1_2);
  const pieces = setLength(sumIn([name], "pieces", known), Math.SQRT1_2);
  const both = new Float32Array(concepts.length + pieces.length);
  both.set(concepts);
  both.set(pieces, concepts.length);
  return both;
}

function sparseOf(dense: Float32Array): SparseVector {
  const indices: number[] = [];
  for (let at = 0; at < dense.length; at++) if (dense[at] !== 0) indices.push(at);
  return { indices: Int32Array.from(indices), values: Float32Array.from(indices, (at) => dense[at]!) };
}

function placeOf(block: KnownBlock, { blocks }: FeatureSpace): { start: number; size: number; weight: number } {
  const at = blocks.findIndex(({ prefix }) => prefix === block);
  const { size, weight } = blocks[at]!;
  return { start: blocks.slice(0, at).reduce((sum, earlier) => sum + earlier.size, 0), size, weight };
}

/** One block of the sum of some vectors. */
function sumIn(vectors: readonly SparseVector[], block: KnownBlock, known: FeatureSpace): Float32Array {
  const { start, size } = placeOf(block, known);
  const sum = new Float32Array(size);
  for (const vector of vectors) addScaled(sum, featureRange(vector, start, start + size), 1);
  return sum;
}

function centred(parts: readonly Float32Array[]): Float32Array[] {
  // A category of unknown words is like nothing, rather than the opposite of the others.
  const filled = new Set(parts.filter((part) => part.some((value) => value !== 0)));
  const mean = new Float32Array(parts[0]?.length ?? 0);
  for (const part of filled) for (const [axis, value] of part.entries()) mean[axis]! += value / filled.size;
  return parts.map((part) => (filled.has(part) ? part.map((value, axis) => value - mean[axis]!) : part));
}

function sharesOfSum(values: Float32Array): Float32Array {
  const sum = values.reduce((total, value) => total + value, 0);
  return values.map((value) => value / (sum || 1));
}

/** Scales in place. */
function unit(values: Float32Array): Float32Array {
  return setLength(values, 1);
}
