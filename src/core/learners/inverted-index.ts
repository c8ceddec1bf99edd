import type { SparseVector } from "./sparse-vector.js";

/** The rows that hold feature f, ascending, and its values there, lie from `starts[f]` up to `starts[f + 1]`. */
export type InvertedIndex = { readonly starts: Int32Array; readonly rows: Int32Array; readonly values: Float32Array };

export function invertedIndex(vectors: readonly SparseVector[], featureCount: number): InvertedIndex {
  const starts = new Int32Array(featureCount + 1);
  for (const { indices } of vectors) for (let at = 0; at < indices.length; at++) starts[indices[at]! + 1]!++;
  for (let feature = 0; feature < featureCount; feature++) starts[feature + 1]! += starts[feature]!;
  const rows = new Int32Array(starts[featureCount]!);
  const values = new Float32Array(rows.length);
  const ends = starts.slice();
  vectors.forEach((vector, row) => {
    for (let at = 0; at < vector.indices.length; at++) {
      const position = ends[vector.indices[at]!]!++;
      rows[position] = row;
      values[position] = vector.values[at]!;
    }
  });
  return { starts, rows, values };
}

export function rowsHolding({ starts, rows }: InvertedIndex, feature: number): Int32Array {
  return rows.subarray(starts[feature]!, starts[feature + 1]!);
}
