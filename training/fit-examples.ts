import type { LinearState } from "../dist/core/learners/linear-scorer.js";
import { logistic } from "../dist/core/learners/logistic.js";
import type { SparseVector } from "../dist/core/learners/sparse-vector.js";
import { hashText } from "../dist/core/text/hash.js";
import { placeAmong } from "../dist/core/text/hash-index.js";

export interface Example {
  readonly vector: SparseVector;
  readonly label: number;
  readonly weight: number;
}

export const FOLDS = [0, 1, 2];

export function foldOf(group: string): number {
  return placeAmong(hashText(group), FOLDS.length);
}

/** A logistic regression on vectors that no recipe makes. */
export function fitExamples(
  examples: readonly Example[],
  featureCount: number,
  classCount: number,
  cost: number,
): LinearState {
  const set = {
    vectors: examples.map(({ vector }) => vector),
    classes: examples.map(({ label }) => [label]),
    weights: Float32Array.from(examples, ({ weight }) => weight),
    featureCount,
    classCount,
  };
  return logistic.fit(set, { c: cost, balance: false, tolerance: 2e-4, epochs: 20, precision: "float32" }, { seed: 0 });
}
