import type { TrainingSet } from "./learner.js";

export function rowWeight(set: TrainingSet, row: number): number {
  return set.weights?.[row] ?? 1;
}

/** The summed weight of each class's rows. */
export function classTotals(set: TrainingSet): Float64Array {
  const totals = new Float64Array(set.classCount);
  set.classes.forEach((classes, row) => {
    for (const classIndex of classes) totals[classIndex]! += rowWeight(set, row);
  });
  return totals;
}

/** For each class, the factor that brings its total to the mean of the classes that have rows. */
export function balancingFactors(set: TrainingSet): Float64Array {
  const totals = classTotals(set);
  const mean = sumOf(totals) / totals.filter((total) => total > 0).length;
  return totals.map((total) => (total > 0 ? mean / total : 0));
}

/** The rows that count for anything. */
export function weightedRows(set: TrainingSet): Int32Array {
  return Int32Array.from(set.vectors.keys()).filter((row) => rowWeight(set, row) > 0);
}

export function sumOf(values: ArrayLike<number>): number {
  let sum = 0;
  for (let at = 0; at < values.length; at++) sum += values[at]!;
  return sum;
}

/** Scores too small to outweigh any evidence, so that the largest class answers where there is none. */
export function faintPriors(set: TrainingSet): Float32Array {
  const totals = classTotals(set);
  const all = sumOf(totals) || 1;
  return Float32Array.from(totals, (total) => (1e-6 * total) / all);
}

export function rowsByClass(set: TrainingSet): number[][] {
  const rows = Array.from({ length: set.classCount }, (): number[] => []);
  weightedRows(set).forEach((row) => {
    for (const classIndex of set.classes[row]!) rows[classIndex]!.push(row);
  });
  return rows;
}
