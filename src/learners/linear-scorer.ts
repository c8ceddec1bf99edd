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

/** One of four signed bytes, the lowest first. */
const byteOf = (four: number, place: number): number => (four << (24 - 8 * place)) >> 24;

/** Adds weights · vector to `sums`, one a class. Four features a sweep make it about twice as fast as one. */
export function addProducts(
  sums: Float64Array,
  weights: Float32Array | Int8Array,
  { indices, values }: SparseVector,
  scales?: Float32Array,
): void {
  const width = sums.length;
  const bytes = weights instanceof Int8Array ? new DataView(weights.buffer, weights.byteOffset) : undefined;
  let at = 0;
  for (; at + 3 < indices.length; at += 4) {
    let a = values[at]!;
    let b = values[at + 1]!;
    let c = values[at + 2]!;
    let d = values[at + 3]!;
    if (scales !== undefined) {
      a *= scales[indices[at]!]!;
      b *= scales[indices[at + 1]!]!;
      c *= scales[indices[at + 2]!]!;
      d *= scales[indices[at + 3]!]!;
    }
    const rowA = indices[at]! * width;
    const rowB = indices[at + 1]! * width;
    const rowC = indices[at + 2]! * width;
    const rowD = indices[at + 3]! * width;
    let k = 0;
    // Bytes are read four at a time, which saves a third. `| 0` spares an index its check for overflow.
    if (bytes !== undefined && Math.max(rowA, rowB, rowC, rowD) + width <= weights.length) {
      for (; k + 3 < width; k += 4) {
        const ofA = bytes.getInt32((rowA + k) | 0, true);
        const ofB = bytes.getInt32((rowB + k) | 0, true);
        const ofC = bytes.getInt32((rowC + k) | 0, true);
        const ofD = bytes.getInt32((rowD + k) | 0, true);
        sums[k]! += a * byteOf(ofA, 0) + b * byteOf(ofB, 0) + (c * byteOf(ofC, 0) + d * byteOf(ofD, 0));
        sums[k + 1]! += a * byteOf(ofA, 1) + b * byteOf(ofB, 1) + (c * byteOf(ofC, 1) + d * byteOf(ofD, 1));
        sums[k + 2]! += a * byteOf(ofA, 2) + b * byteOf(ofB, 2) + (c * byteOf(ofC, 2) + d * byteOf(ofD, 2));
        sums[k + 3]! += a * byteOf(ofA, 3) + b * byteOf(ofB, 3) + (c * byteOf(ofC, 3) + d * byteOf(ofD, 3));
      }
    }
    for (; k < width; k++) {
      const firstTwo = a * weights[(rowA + k) | 0]! + b * weights[(rowB + k) | 0]!;
      sums[k]! += firstTwo + (c * weights[(rowC + k) | 0]! + d * weights[(rowD + k) | 0]!);
    }
  }
  for (; at < indices.length; at++) {
    const value = scales === undefined ? values[at]! : values[at]! * scales[indices[at]!]!;
    const row = indices[at]! * width;
    for (let k = 0; k < width; k++) sums[k]! += value * weights[row + k]!;
  }
}

export function linearScorer({ weights, scales, biases }: LinearState): Required<Omit<Scorer, "printRules">> {
  const sums = new Float64Array(biases.length);
  return {
    score(vector: SparseVector): Float32Array {
      sums.set(biases);
      addProducts(sums, weights, vector, scales);
      return new Float32Array(sums);
    },
    weightOf: (feature: number, classIndex: number): number =>
      weights[feature * biases.length + classIndex]! * (scales?.[feature] ?? 1),
  };
}
