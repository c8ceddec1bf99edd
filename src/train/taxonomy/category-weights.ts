import type { Document } from "../../core/features/document.js";
import type { FeatureSpace } from "../../core/features/feature-space.js";
import { addScaled, featureRange, type SparseVector, scaled } from "../../core/learners/sparse-vector.js";
import { Catalogue } from "../../core/model/catalogue.js";
import type { Head } from "../../core/model/head.js";
import type { KnownBlock } from "./category-features.js";
import type { CategoryProfile, CategoryProfiles } from "./category-profiles.js";
import { kindsOfCategories } from "./category-roles.js";
import { relatedConcepts } from "./related-concepts.js";
import type { TeachingPages } from "./teaching-pages.js";

/** What each sort of evidence adds to the log-odds. Those for subjects were fitted on eight taxonomies at once. */
const WORTH = {
  concepts: 10,
  relatedConcepts: 40,
  fields: 0.4,
  pieces: 8.3,
  nearestTopics: 0.14,
  topic: 5.4,
  namesakeTopic: 8,
  keyword: 3.3,
  keywordAsName: 4,
  conceptsOfName: 4,
  kind: 24,
  /** A role's words stand in the menus of all pages, so what they say of a subject counts only this share. */
  subjectOfRole: 0.3,
  /** The score of a category such as Other, which a page must pass to belong to any of the rest. */
  catchAll: 9,
};
/** A category borrows from this many of the built-in topics that are most like it. */
const NEAREST_TOPICS = 4;
/** A topic that the categories' words have less of than this goes mostly to none of them. */
const LEAST_CLAIM = 0.01;
/** A built-in topic begins to be a category's namesake where their names are this alike, as a cosine. */
const LEAST_NAME_LIKENESS = 0.7;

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
  /** Adds to its weights in a block, which are for the features as they are before the block's own weight. */
  add(block: KnownBlock, weights: ArrayLike<number>, worth: number): void;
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
  const placeOfKeyword = new Map(keywords.map((keyword, at) => [keyword, at]));
  const kinds = kindsOfCategories(categories, bundled.content.kinds!);
  const described: Described[] = [];
  for (const [at, profile] of categories.entries()) {
    if (profile.isCatchAll) continue;
    const isRole = kinds[at]!.length > 0;
    const asSubject = isRole ? WORTH.subjectOfRole : 1;
    const add: Described["add"] = (block, weights, worth) => {
      const { start, weight } = placeOf(block, known);
      const factor = (worth * (block === "name" || block === "kind" ? 1 : asSubject)) / weight;
      for (let feature = 0; feature < weights.length; feature++) {
        if (weights[feature] !== 0) ofKnown[(start + feature) * width + at]! += factor * weights[feature]!;
      }
    };
    described.push({ profile, add, ...vectorsOf(profile, known) });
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
  addLikeness(described, known, bundled.topics);
  addNearestTopics(described, bundled.topics);
  addTopicShares(described, pages);
  const biases = Float32Array.from(categories, ({ isCatchAll }) => (isCatchAll ? WORTH.catchAll : 0));
  return { ofKnown, ofKeywords, biases };
}

function vectorsOf({ texts }: CategoryProfile, known: FeatureSpace): Pick<Described, "own" | "all"> {
  const all = texts.map(({ document, weight }) => {
    const { indices, values } = known.vectorOf(document);
    return scaled({ indices: indices.slice(), values }, weight);
  });
  return { own: all.filter((_, at) => texts[at]!.isOwn), all };
}

function addLikeness(described: readonly Described[], known: FeatureSpace, topics: Head): void {
  const concepts = described.map(({ own }) => unit(sumIn(own, "concepts", known)));
  for (const [at, related] of relatedConcepts(concepts, topics).entries()) {
    const { add, own } = described[at]!;
    add("concepts", concepts[at]!, WORTH.concepts);
    add("concepts", unit(related), WORTH.relatedConcepts);
    add("name", unit(sumIn(own.slice(0, 1), "concepts", known)), WORTH.conceptsOfName);
  }
  // Any two texts share much of these two blocks, so only what sets a category apart is kept.
  for (const block of ["fields", "pieces"] as const) {
    const parts = centred(described.map(({ all }) => unit(sumIn(all, block, known))));
    for (const [at, part] of parts.entries()) described[at]!.add(block, unit(part), WORTH[block]);
  }
}

/** The bundled model's own weights for the topics nearest to each category. */
function addNearestTopics(described: readonly Described[], topics: Head): void {
  for (const { profile, add } of described) {
    const nearest = nearestTopics(profile.whole, topics);
    let start = 0;
    for (const { kind, size, weight } of topics.features.blocks) {
      const weights = new Float32Array(size);
      for (const { topic, share } of nearest) {
        for (let at = 0; at < size; at++) weights[at]! += share * topics.scorer.weightOf!(start + at, topic);
      }
      add(kind as KnownBlock, weights, WORTH.nearestTopics * weight);
      start += size;
    }
  }
}

/** Built-in topics without children, with shares that add up to 1; none for a text of unknown words. */
function nearestTopics(text: Document, bundled: Head): { topic: number; share: number }[] {
  const { labelOfClass, children } = bundled.tree;
  if (bundled.features.vectorOf(text).indices.length === 0) return [];
  const { probabilities } = bundled.predict(text);
  const nearest = Array.from(labelOfClass, (label, topic) => ({ topic, share: probabilities[label]! }))
    .filter(({ topic }) => children[labelOfClass[topic]!]!.length === 0)
    .sort((a, b) => b.share - a.share)
    .slice(0, NEAREST_TOPICS);
  const total = nearest.reduce((sum, { share }) => sum + share, 0);
  return nearest.map(({ topic, share }) => ({ topic, share: share / (total || 1) }));
}

/** Each built-in topic is shared out among the categories whose words it has, and goes to one that has its name. */
function addTopicShares(described: readonly Described[], { known, bundled, reader }: TeachingPages): void {
  const { classes } = bundled.topics.tree;
  const claims = described.map(({ own }) => sharesOfSum(sumIn(own, "topic", known)));
  const totals = classes.map((_, topic) => claims.reduce((sum, claim) => sum + claim[topic]!, LEAST_CLAIM));
  const piecesOf = (name: SparseVector): Float32Array => unit(sumIn([name], "pieces", known));
  const catalogue = new Catalogue(bundled.content.catalogue);
  const topicNames = classes.map((id) => {
    const { document } = reader.read({ text: catalogue.nameOf(id).split(" > ").at(-1) });
    return piecesOf(known.vectorOf(document));
  });
  for (const [at, { own, add }] of described.entries()) {
    add(
      "topic",
      claims[at]!.map((claim, topic) => claim / totals[topic]!),
      WORTH.topic,
    );
    const name = piecesOf(own[0]!);
    const likeness = topicNames.map((other) => other.reduce((sum, value, axis) => sum + value * name[axis]!, 0));
    const excess = likeness.map((cosine) => Math.max(0, cosine - LEAST_NAME_LIKENESS) / (1 - LEAST_NAME_LIKENESS));
    add("topic", excess, WORTH.namesakeTopic);
  }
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
  let squares = 0;
  for (let at = 0; at < values.length; at++) squares += values[at]! * values[at]!;
  for (let at = 0, factor = 1 / Math.sqrt(squares); squares > 0 && at < values.length; at++) values[at]! *= factor;
  return values;
}
