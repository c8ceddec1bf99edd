import { type LinearState, linearScorer } from "../learners/linear-scorer.js";
import { softmax } from "../learners/softmax.js";
import type { SparseVector } from "../learners/sparse-vector.js";
import type { Document } from "./document.js";
import type { FeaturizerReader } from "./featurizer-kind.js";
import type { FeatureState } from "./featurizer-recipe.js";

/** The kind of a block that holds a trained linear head. It is copied from another model, and never fitted. */
export const SHARES = "shares";

export type SharesState = {
  readonly classes: readonly string[];
  readonly features: FeatureState;
  readonly weights: LinearState;
  /** The scores are multiplied by this before the softmax. */
  readonly scale: number;
};

/** The head's own `features`, loaded. */
interface HeadFeatures {
  vectorOf(document: Document): SparseVector;
  attribute(document: Document, weightOf: (feature: number) => number): Float32Array;
}

/** Most classes have less than this, and are left out. */
const LEAST_SHARE = 0.002;

/** A head's probability of each of its classes, as features for another head. */
export function sharesReader({ classes, weights, scale }: SharesState, features: HeadFeatures): FeaturizerReader {
  const scorer = linearScorer(weights);

  function sharesOf(document: Document): [classIndex: number, share: number][] {
    const vector = features.vectorOf(document);
    if (vector.indices.length === 0) return [];
    const shares = scorer.score(vector).map((score) => score * scale);
    softmax(shares);
    const kept: [number, number][] = [];
    for (let at = 0; at < shares.length; at++) if (shares[at]! >= LEAST_SHARE) kept.push([at, shares[at]!]);
    return kept;
  }

  return {
    size: classes.length,
    nameOf: (classIndex) => classes[classIndex]!,
    read(document, output): void {
      for (const [classIndex, share] of sharesOf(document)) output.push(classIndex, share);
    },
    /** What the classes are worth goes to the words that spoke for them. */
    attribute(document, weightOf, credits): void {
      const worths = sharesOf(document).map(([classIndex, share]) => ({
        classIndex,
        worth: share * weightOf(classIndex),
      }));
      const forClasses = features.attribute(document, (feature) =>
        worths.reduce((sum, { classIndex, worth }) => sum + worth * scorer.weightOf(feature, classIndex), 0),
      );
      const whole = worths.reduce((sum, { worth }) => sum + worth, 0);
      const spoken = forClasses.reduce((sum, credit) => sum + Math.abs(credit), 0);
      if (spoken > 0)
        for (const [word, credit] of forClasses.entries()) credits[word]! += (credit * Math.abs(whole)) / spoken;
    },
  };
}
