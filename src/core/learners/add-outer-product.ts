import type { SparseVector } from "./sparse-vector.js";

/** Adds `factor` · value · `changes` to the weights of each of a vector's features, four features at a time. */
export function addOuterProduct(
  weights: Float32Array,
  { indices, values }: SparseVector,
  changes: Float64Array,
  factor: number,
): void {
  const width = changes.length;
  let at = 0;
  for (; at + 3 < indices.length; at += 4) {
    const a = factor * values[at]!;
    const b = factor * values[at + 1]!;
    const c = factor * values[at + 2]!;
    const d = factor * values[at + 3]!;
    const rowA = (indices[at]! * width) | 0;
    const rowB = (indices[at + 1]! * width) | 0;
    const rowC = (indices[at + 2]! * width) | 0;
    const rowD = (indices[at + 3]! * width) | 0;
    for (let k = 0; k < width; k++) {
      const change = changes[k]!;
      weights[(rowA + k) | 0]! += a * change;
      weights[(rowB + k) | 0]! += b * change;
      weights[(rowC + k) | 0]! += c * change;
      weights[(rowD + k) | 0]! += d * change;
    }
  }
  for (; at < indices.length; at++) {
    for (let k = 0; k < width; k++) weights[indices[at]! * width + k]! += factor * values[at]! * changes[k]!;
  }
}
