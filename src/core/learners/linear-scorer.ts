import { ByteRows } from "./byte-rows.js";
import type { Scorer } from "./learner.js";
import type { SparseVector } from "./sparse-vector.js";

/** Weights are feature-major (`feature * classCount + class`), so a word's weights lie side by side in memory. */
export type LinearState = {
  readonly kind: "linear";
  readonly weights: Float32Array | Int8Array;
  /** One factor a feature, where the weights are bytes. */
  readonly scales?: Float32Array;
  readonly biases: Float32Array;
};

/** Adds weights · vector to `sums`, one a class. Four features a sweep make it about twice as fast as one. */
export function addProducts(sums: Float64Array, weights: Float32Array, { indices, values }: SparseVector): void {
  const width = sums.length;
  let at = 0;
  for (; at + 3 < indices.length; at += 4) {
    const a = values[at]!;
    const b = values[at + 1]!;
    const c = values[at + 2]!;
    const d = values[at + 3]!;
    const rowA = indices[at]! * width;
    const rowB = indices[at + 1]! * width;
    const rowC = indices[at + 2]! * width;
    const rowD = indices[at + 3]! * width;
    // `| 0` spares an index its check for overflow.
    for (let k = 0; k < width; k++) {
      const firstTwo = a * weights[(rowA + k) | 0]! + b * weights[(rowB + k) | 0]!;
      sums[k]! += firstTwo + (c * weights[(rowC + k) | 0]! + d * weights[(rowD + k) | 0]!);
    }
  }
  for (; at < indices.length; at++) {
    const value = values[at]!;
    const row = indices[at]! * width;
    for (let k = 0; k < width; k++) sums[k]! += value * weights[row + k]!;
  }
}

export function linearScorer({ weights, scales, biases }: LinearState): Required<Omit<Scorer, "printRules">> {
  return {
    score: weights instanceof Int8Array ? scoreByBytes(weights, biases, scales) : scoreByFloats(weights, biases),
    weightOf: (feature: number, classIndex: number): number =>
      weights[feature * biases.length + classIndex]! * (scales?.[feature] ?? 1),
  };
}

function scoreByFloats(weights: Float32Array, biases: Float32Array): Scorer["score"] {
  const sums = new Float64Array(biases.length);
  return (vector) => {
    sums.set(biases);
    addProducts(sums, weights, vector);
    return new Float32Array(sums);
  };
}

function scoreByBytes(weights: Int8Array, biases: Float32Array, scales?: Float32Array): Scorer["score"] {
  const rows = new ByteRows(weights, biases.length, scales);
  return (vector) => {
    const scores = rows.times(vector).slice();
    for (let k = 0; k < scores.length; k++) scores[k]! += biases[k]!;
    return scores;
  };
}
