import type { Random } from "./random.js";
import type { SparseVector } from "./sparse-vector.js";

export interface TreeRow {
  readonly vector: SparseVector;
  readonly classes: readonly number[];
  readonly weight: number;
  /** Whether the row is one of those that decide how far to prune. */
  readonly heldOut: boolean;
}

export interface RowSource {
  /** Called once a pass, and must give the same rows each time. No row is kept, so they may come from a disk. */
  rows(): Iterable<TreeRow>;
  readonly featureCount: number;
  readonly classCount: number;
}

/** The thresholds of feature f, ascending, lie in `values` from `starts[f]` up to `starts[f + 1]`. */
export interface Cuts {
  readonly starts: Int32Array;
  readonly values: Float32Array;
}

export interface Survey {
  readonly cuts: Cuts;
  readonly meanWeight: number;
  readonly heldOutRows: number;
}

/** One pass that samples each feature's values (by reservoir) to find where it may be cut. */
export function surveyRows(source: RowSource, sampleSize: number, random: Random): Survey {
  const seen = new Int32Array(source.featureCount);
  const samples = new Float32Array(source.featureCount * sampleSize);
  let rows = 0;
  let heldOutRows = 0;
  let totalWeight = 0;
  for (const { vector, weight, heldOut } of source.rows()) {
    rows++;
    totalWeight += weight;
    if (heldOut) heldOutRows++;
    for (let at = 0; at < vector.indices.length; at++) {
      const feature = vector.indices[at]!;
      const before = seen[feature]!++;
      const slot = before < sampleSize ? before : random.below(before + 1);
      if (slot < sampleSize) samples[feature * sampleSize + slot] = vector.values[at]!;
    }
  }
  const starts = new Int32Array(source.featureCount + 1);
  const values: number[] = [];
  seen.forEach((count, feature) => {
    const sample = samples.subarray(feature * sampleSize, feature * sampleSize + Math.min(count, sampleSize));
    values.push(...cutsBetween(sample));
    starts[feature + 1] = values.length;
  });
  return { cuts: { starts, values: Float32Array.from(values) }, meanWeight: totalWeight / rows || 1, heldOutRows };
}

/** Midpoints, to the few digits that a rule prints. The cut just above 0 is 0 itself: "the term is there". */
function cutsBetween(sample: Float32Array): Set<number> {
  const distinct = [...new Set([0, ...sample])].sort((a, b) => a - b);
  return new Set(
    distinct.slice(1).map((above, at) => (distinct[at] === 0 ? 0 : printable((distinct[at]! + above) / 2))),
  );
}

export function printable(cut: number): number {
  return Number(cut.toPrecision(4));
}
