import { type LinearState, linearScorer } from "../learners/linear-scorer.js";
import { softmax } from "../learners/softmax.js";
import type { SparseVector } from "../learners/sparse-vector.js";
import type { Document } from "./document.js";
import type { FeaturizerReader } from "./featurizer-kind.js";
import type { FeatureState } from "./featurizer-recipe.js";
import { type Resources, wordTableIn } from "./resources.js";
import { withoutSubjectNames } from "./subject-names.js";

/** The kind of a block that holds a trained linear head. It is copied from another model, and never fitted. */
export const SHARES = "shares";

export type SharesState = {
  readonly classes: readonly string[];
  readonly features: FeatureState;
  readonly weights: LinearState;
  /** The scores are multiplied by this before the softmax. */
  readonly scale: number;
  /** The classes that a word in a page's name can be enough for, and those words, folded. Older model files lack it. */
  readonly roles?: { readonly classes: readonly string[]; readonly words: readonly string[] };
};

/** The head's own `features`, loaded. */
interface HeadFeatures {
  vectorOf(document: Document): SparseVector;
  attribute(document: Document, weightOf: (feature: number) => number): Float32Array;
}

type Shares = [classIndex: number, share: number][];

/** Most classes have less than this, and are left out. */
const LEAST_SHARE = 0.002;
/** Less than this decides nothing, and is not worth a second reading. */
const NAMED_SHARE = 0.1;

/** A head's probability of each of its classes, as features for another head. */
export function sharesReader(state: SharesState, features: HeadFeatures, resources: Resources): FeaturizerReader {
  const { classes, weights, scale, roles } = state;
  const roleWords = new Set(roles?.words);
  const scorer = linearScorer(weights);

  function sharesOf(document: Document): Shares {
    const vector = features.vectorOf(document);
    if (vector.indices.length === 0) return [];
    const shares = scorer.score(vector).map((score) => score * scale);
    softmax(shares);
    const kept: [number, number][] = [];
    for (let at = 0; at < shares.length; at++) if (shares[at]! >= LEAST_SHARE) kept.push([at, shares[at]!]);
    return kept;
  }

  /** `Contact lenses` is read again without its name, and is a contact page only if the rest of it says so. */
  function judge(document: Document): { judged: Document; shares: Shares } {
    const shares = sharesOf(document);
    const isNamed = shares.some(([at, share]) => share >= NAMED_SHARE && roles?.classes.includes(classes[at]!));
    const unnamed = isNamed ? withoutSubjectNames(document, roleWords, wordTableIn(resources)) : undefined;
    return unnamed ? { judged: unnamed, shares: sharesOf(unnamed) } : { judged: document, shares };
  }

  return {
    size: classes.length,
    nameOf: (classIndex) => classes[classIndex]!,
    read(document, output): void {
      for (const [classIndex, share] of judge(document).shares) output.push(classIndex, share);
    },
    /** What the classes are worth goes to the words that spoke for them. */
    attribute(document, weightOf, credits): void {
      const { judged, shares } = judge(document);
      const worths = shares.map(([classIndex, share]) => ({
        classIndex,
        worth: share * weightOf(classIndex),
      }));
      const forClasses = features.attribute(judged, (feature) =>
        worths.reduce((sum, { classIndex, worth }) => sum + worth * scorer.weightOf(feature, classIndex), 0),
      );
      const whole = worths.reduce((sum, { worth }) => sum + worth, 0);
      const spoken = forClasses.reduce((sum, credit) => sum + Math.abs(credit), 0);
      if (spoken > 0)
        for (const [word, credit] of forClasses.entries()) credits[word]! += (credit * Math.abs(whole)) / spoken;
    },
  };
}
