import type { FeatureSpace } from "../../core/features/feature-space.js";
import type { FeaturizerPlacement, FeaturizerRecipe } from "../../core/features/featurizer-recipe.js";
import type { LinearState } from "../../core/learners/linear-scorer.js";
import { addScaled } from "../../core/learners/sparse-vector.js";
import type { Head } from "../../core/model/head.js";
import type { CategoryProfile, CategoryProfiles } from "./category-profiles.js";

/** What each kind of evidence counts, chosen on the training pages of the dmoz benchmark. */
const SHARES = { concepts: 1, fields: 0.15, pieces: 0.2, topics: 0.03, keywords: 0.05 };
/** A category borrows from this many of the built-in topics that are most like it. */
const NEAREST_TOPICS = 4;
/** The score of a category such as Other, which a page must pass to belong to any of the rest. */
const CATCH_ALL_SCORE = 0.38;

/** The featurizers that `categoryWeights` gives weights to. Their own weights matter only for learning from pages. */
export function categoryFeaturizers(keywords: readonly string[]): FeaturizerRecipe[] {
  return [
    { kind: "concepts", unitLength: false, weight: 1 },
    { kind: "fields", unitLength: false, weight: 0.3 },
    { kind: "pieces", weight: 0.4 },
    { kind: "keywords", unitLength: false, weight: 0.1, options: { keywords } },
  ];
}

/**
 * A linear model made from no pages. A page scores by its likeness to a category's words, by the bundled model's
 * scores for the topics nearest to the category, and by the keywords that stand on it as they were written.
 */
export function categoryWeights(
  { categories, keywords }: CategoryProfiles,
  space: FeatureSpace,
  bundled: Head,
): LinearState {
  const columns = categories.map(() => new Float32Array(space.size));
  const described = [...categories.keys()].filter((at) => !categories[at]!.isCatchAll);
  for (const at of described) {
    for (const { document, weight } of categories[at]!.texts) addScaled(columns[at]!, space.vectorOf(document), weight);
  }
  const topics = described.map((at) => nearestTopics(categories[at]!, bundled));
  for (const kind of ["concepts", "fields", "pieces"] as const) {
    const { start, size, weight } = placeOf(kind, space);
    const parts = described.map((at) => columns[at]!.subarray(start, start + size));
    // Any two texts share much of these two kinds, so only what sets a category apart is kept.
    if (kind !== "concepts") centre(parts);
    const source = placeOf(kind, bundled.features);
    for (const [at, part] of parts.entries()) {
      setLength(part, SHARES[kind] / weight);
      for (const { topic, share } of topics[at]!) {
        const factor = (SHARES.topics * share * source.weight) / weight;
        for (let feature = 0; feature < size; feature++) {
          part[feature]! += factor * bundled.scorer.weightOf!(source.start + feature, topic);
        }
      }
    }
  }
  const { start, weight } = placeOf("keywords", space);
  const weights = new Float32Array(space.size * categories.length);
  for (const [at, column] of columns.entries()) {
    for (const [feature, keyword] of keywords.entries()) {
      column[start + feature] = (SHARES.keywords * (categories[at]!.keywords.get(keyword) ?? 0)) / weight;
    }
    for (let feature = 0; feature < column.length; feature++) weights[feature * columns.length + at] = column[feature]!;
  }
  const biases = Float32Array.from(categories, ({ isCatchAll }) => (isCatchAll ? CATCH_ALL_SCORE : 0));
  return { kind: "linear", weights, biases };
}

/** Built-in topics without children, with shares that add up to 1; none for a category of unknown words. */
function nearestTopics({ whole }: CategoryProfile, bundled: Head): { topic: number; share: number }[] {
  const { labelOfClass, children } = bundled.tree;
  if (bundled.features.vectorOf(whole).indices.length === 0) return [];
  const { probabilities } = bundled.predict(whole);
  const nearest = Array.from(labelOfClass, (label, topic) => ({ topic, share: probabilities[label]! }))
    .filter(({ topic }) => children[labelOfClass[topic]!]!.length === 0)
    .sort((a, b) => b.share - a.share)
    .slice(0, NEAREST_TOPICS);
  const total = nearest.reduce((sum, { share }) => sum + share, 0);
  return nearest.map(({ topic, share }) => ({ topic, share: share / (total || 1) }));
}

function placeOf(kind: string, { blocks }: FeatureSpace): FeaturizerPlacement & { start: number } {
  const at = blocks.findIndex((featurizer) => featurizer.kind === kind);
  return { ...blocks[at]!, start: blocks.slice(0, at).reduce((sum, { size }) => sum + size, 0) };
}

function centre(parts: readonly Float32Array[]): void {
  for (const part of parts) setLength(part, 1);
  // A category of unknown words is like nothing, rather than the opposite of the others.
  const filled = parts.filter((part) => part.some((value) => value !== 0));
  for (let axis = 0; axis < (filled[0]?.length ?? 0); axis++) {
    const mean = filled.reduce((sum, part) => sum + part[axis]!, 0) / filled.length;
    for (const part of filled) part[axis]! -= mean;
  }
}

function setLength(part: Float32Array, length: number): void {
  const present = Math.sqrt(part.reduce((sum, value) => sum + value * value, 0));
  for (let axis = 0; present > 0 && axis < part.length; axis++) part[axis]! *= length / present;
}
