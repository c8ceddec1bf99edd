import type { Scorer } from "../learners/learner.js";
import { dot, type SparseVector, unitScale } from "../learners/sparse-vector.js";
import { type Calibration, dampingOf } from "./calibration.js";

/** A corrected page, and how far it moves the log-odds of some classes for a page just like it. */
type Exemplar = {
  /** Of unit length. */
  readonly indices: Int32Array;
  readonly values: Float32Array;
  readonly classes: Int32Array;
  readonly shifts: Float32Array;
};

/** Laid over any learner's scores. It fades with a page's distance from the exemplars, so the rest stays as it was. */
export type Adjustment = {
  readonly exemplars: readonly Exemplar[];
  /** The cosine of two pages is raised to this power: the higher, the nearer a page must be. */
  readonly sharpness: number;
};

/** Tells how alike a vector is to each of some unit vectors, from 0 to 1. */
export function likenessTo(
  others: readonly SparseVector[],
  featureCount: number,
  sharpness: number,
): (vector: SparseVector) => Float32Array {
  const dense = new Float32Array(featureCount);
  return (vector) => {
    const scale = unitScale(vector);
    for (const [at, feature] of vector.indices.entries()) dense[feature] = scale * vector.values[at]!;
    const likeness = Float32Array.from(others, (other) => Math.max(0, dot(dense, other)) ** sharpness);
    for (const feature of vector.indices) dense[feature] = 0;
    return likeness;
  };
}

/** The change of a score that moves its class's log-odds by about 1. */
export function scoreUnit(scores: Float32Array, calibration: Calibration): number {
  const slope =
    calibration.answers === "one"
      ? calibration.scale * dampingOf(scores, calibration.damping)
      : calibration.scoreSlope + calibration.leadSlope;
  return slope > 0 ? 1 / slope : 1;
}

export function adjustedScorer(
  scorer: Scorer,
  { exemplars, sharpness }: Adjustment,
  calibration: Calibration,
  featureCount: number,
): Scorer {
  const likenessOf = likenessTo(exemplars, featureCount, sharpness);
  return {
    weightOf: scorer.weightOf?.bind(scorer),
    score(vector): Float32Array {
      const scores = scorer.score(vector);
      const unit = scoreUnit(scores, calibration);
      for (const [index, likeness] of likenessOf(vector).entries()) {
        const { classes, shifts } = exemplars[index]!;
        for (let at = 0; at < classes.length; at++) scores[classes[at]!]! += unit * likeness * shifts[at]!;
      }
      return scores;
    },
  };
}
