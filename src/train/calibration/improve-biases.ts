import type { Calibration } from "../../core/model/calibration.js";
import { type ScoredRow, sumOver } from "./scored-row.js";

/** Holds each bias near `centre`, as firmly as about so many rows would. */
interface BiasPrior {
  readonly centre: number;
  readonly rows: number;
}

/** Takes one cautious Newton step for each bias, and returns the steps. The rows' scores are their probabilities. */
export function improveBiases(
  rows: readonly ScoredRow[],
  { answers, biases }: Pick<Calibration, "answers" | "biases">,
  prior: BiasPrior,
): Float64Array {
  const slopes = Float64Array.from(biases, (bias) => prior.rows * (bias - prior.centre));
  const curvatures = new Float64Array(biases.length).fill(prior.rows);
  rows.forEach((row) => void addRow(row, answers === "one", slopes, curvatures));
  const steps = slopes.map((slope, at) => Math.max(-1, Math.min(1, -slope / curvatures[at]!)));
  for (let at = 0; at < biases.length; at++) biases[at]! += steps[at]!;
  return steps;
}

function addRow(row: ScoredRow, isSoftmax: boolean, slopes: Float64Array, curvatures: Float64Array): void {
  const { scores: probabilities, classes } = row;
  // In a softmax all biases move at once, and each one's move also shifts the other classes.
  const caution = isSoftmax ? 2 : 1;
  for (let at = 0; at < slopes.length; at++) {
    slopes[at]! += probabilities[at]!;
    curvatures[at]! += caution * probabilities[at]! * (1 - probabilities[at]!);
  }
  const right = sumOver(classes, probabilities);
  for (const at of classes) slopes[at]! -= !isSoftmax ? 1 : right > 0 ? probabilities[at]! / right : 1 / classes.length;
}
