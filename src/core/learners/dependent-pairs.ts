import { rowsByClass, rowWeight, sumOf, weightedRows } from "./class-totals.js";
import type { TrainingSet } from "./learner.js";

/**
 * Up to `limit` pairs of terms, flat and with no term twice, that occur together most beyond what their class explains:
 * conditional mutual information of presence, among the `candidateCount` commonest terms.
 */
export function dependentPairs(set: TrainingSet, candidateCount: number, limit: number): Int32Array {
  const candidates = commonestTerms(set, candidateCount);
  const size = candidates.length;
  const slots = new Int32Array(set.featureCount).fill(-1);
  candidates.forEach((feature, slot) => {
    slots[feature] = slot;
  });
  const information = new Float64Array(size * size);
  const together = new Float64Array(size * size);
  for (const rows of rowsByClass(set)) {
    together.fill(0);
    for (const row of rows) {
      const { indices, values } = set.vectors[row]!;
      const held = indices.map((feature, at) => (values[at]! > 0 ? slots[feature]! : -1)).filter((slot) => slot >= 0);
      const weight = rowWeight(set, row);
      for (let a = 0; a < held.length; a++) {
        for (let b = a; b < held.length; b++) together[held[a]! * size + held[b]!]! += weight;
      }
    }
    const total = sumOf(rows.map((row) => rowWeight(set, row)));
    for (let a = 0; a < size; a++) {
      for (let b = a + 1; b < size; b++) {
        const both = together[a * size + b]!;
        if (both > 0)
          information[a * size + b]! += attraction(both, together[a * size + a]!, together[b * size + b]!, total);
      }
    }
  }
  return Int32Array.from(strongestDisjoint(information, size, limit), (slot) => candidates[slot]!);
}

function commonestTerms(set: TrainingSet, count: number): Int32Array {
  const frequencies = new Int32Array(set.featureCount);
  for (const row of weightedRows(set)) {
    const { indices, values } = set.vectors[row]!;
    for (let at = 0; at < indices.length; at++) if (values[at]! > 0) frequencies[indices[at]!]!++;
  }
  const repeated = Int32Array.from(frequencies.keys()).filter((feature) => frequencies[feature]! > 1);
  repeated.sort((a, b) => frequencies[b]! - frequencies[a]! || a - b);
  return repeated.slice(0, count).sort();
}

/** Mutual information times the number of rows; 0 for terms that avoid each other, as joining cannot help those. */
function attraction(both: number, first: number, second: number, total: number): number {
  if (both * total <= first * second) return 0;
  const cell = (seen: number, rowSum: number, columnSum: number): number =>
    seen > total * 1e-9 ? seen * Math.log((seen * total) / (rowSum * columnSum)) : 0;
  return (
    cell(both, first, second) +
    cell(first - both, first, total - second) +
    cell(second - both, total - first, second) +
    cell(total - first - second + both, total - first, total - second)
  );
}

function strongestDisjoint(information: Float64Array, size: number, limit: number): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < information.length; cell++) if (information[cell]! > 0) cells.push(cell);
  cells.sort((a, b) => information[b]! - information[a]!);
  const taken = new Set<number>();
  for (const cell of cells) {
    if (taken.size >= 2 * limit) break;
    const first = Math.floor(cell / size);
    if (!taken.has(first) && !taken.has(cell % size)) taken.add(first).add(cell % size);
  }
  return [...taken];
}
