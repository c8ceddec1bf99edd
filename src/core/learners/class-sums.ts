import { rowWeight } from "./class-totals.js";
import type { TrainingSet } from "./learner.js";
import { addScaled, type SparseVector } from "./sparse-vector.js";

/** The weighted sum of each class's rows, feature-major. `prepare` changes a row without copying the whole set. */
export function classSums(set: TrainingSet, prepare?: (vector: SparseVector) => SparseVector): Float64Array {
  const sums = new Float64Array(set.featureCount * set.classCount);
  set.vectors.forEach((vector, row) => {
    const prepared = prepare?.(vector) ?? vector;
    for (const classIndex of set.classes[row]!)
      addScaled(sums, prepared, rowWeight(set, row), set.classCount, classIndex);
  });
  return sums;
}

/** Sums a feature-major table down its features, giving one total a class. */
export function columnTotals(table: Float64Array, classCount: number): Float64Array {
  const totals = new Float64Array(classCount);
  for (let start = 0; start < table.length; start += classCount) {
    for (let k = 0; k < classCount; k++) totals[k]! += table[start + k]!;
  }
  return totals;
}
