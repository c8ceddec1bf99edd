import { classTotals, rowsByClass, rowWeight, sumOf } from "./class-totals.js";
import type { TrainingSet } from "./learner.js";
import { addScaled, dot, squaredLength } from "./sparse-vector.js";

const MAX_ITERATIONS = 50;
/** The share of the first squared residual at which to stop. */
const TOLERANCE = 1e-4;

/**
 * Gives a function that divides by (1 − shrinkage) · S + shrinkage · (mean variance) · I, where S is the covariance
 * within classes. With thousands of terms S cannot be stored, so conjugate gradients apply it from the rows.
 */
export function covarianceSolver(
  set: TrainingSet,
  means: Float64Array,
  shrinkage: number,
): (target: Float64Array) => Float64Array {
  const classRows = rowsByClass(set);
  const totals = classTotals(set);
  const all = sumOf(totals) || 1;
  let energy = 0;
  for (const row of classRows.flat()) energy += (rowWeight(set, row) * squaredLength(set.vectors[row]!)) / all;
  let trace = energy;
  for (let at = 0; at < means.length; at++) trace -= (totals[at % set.classCount]! * means[at]! ** 2) / all;
  // Where the rows of each class are all alike there is no spread to measure by.
  const ridge = trace > energy * 1e-9 ? (shrinkage * trace) / set.featureCount : 1;
  const projections = new Float64Array(set.vectors.length);

  const multiply = (direction: Float64Array): Float64Array => {
    const product = direction.map((value) => ridge * value);
    classRows.forEach((rows, classIndex) => {
      let mean = 0;
      for (const row of rows) {
        projections[row] = dot(direction, set.vectors[row]!);
        mean += (rowWeight(set, row) * projections[row]!) / totals[classIndex]!;
      }
      for (const row of rows) {
        addScaled(
          product,
          set.vectors[row]!,
          ((1 - shrinkage) * rowWeight(set, row) * (projections[row]! - mean)) / all,
        );
      }
    });
    return product;
  };
  return (target: Float64Array): Float64Array => conjugateGradients(multiply, target);
}

function conjugateGradients(multiply: (direction: Float64Array) => Float64Array, target: Float64Array): Float64Array {
  const solution = new Float64Array(target.length);
  const residual = target.slice();
  const direction = target.slice();
  let squared = innerProduct(residual, residual);
  const goal = squared * TOLERANCE;
  for (let iteration = 0; iteration < MAX_ITERATIONS && squared > goal; iteration++) {
    const product = multiply(direction);
    const step = squared / innerProduct(direction, product);
    for (let at = 0; at < solution.length; at++) {
      solution[at]! += step * direction[at]!;
      residual[at]! -= step * product[at]!;
    }
    const next = innerProduct(residual, residual);
    for (let at = 0; at < direction.length; at++) direction[at] = residual[at]! + (next / squared) * direction[at]!;
    squared = next;
  }
  return solution;
}

function innerProduct(first: Float64Array, second: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < first.length; at++) sum += first[at]! * second[at]!;
  return sum;
}
