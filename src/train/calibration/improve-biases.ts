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
  // In a softmax all biases move at once, and each one's move also shifts the other classes.
  const caution = answers === "one" ? 2 : 1;
  for (const { scores: probabilities, classes } of rows) {
    for (let at = 0; at < biases.length; at++) {
      slopes[at]! += probabilities[at]!;
      curvatures[at]! += caution * probabilities[at]! * (1 - probabilities[at]!);
    }
    const right = sumOver(classes, probabilities);
    for (const at of classes) {
      slopes[at]! -= answers === "several" ? 1 : right > 0 ? probabilities[at]! / right : 1 / classes.length;
    }
  }
  const steps = slopes.map((slope, at) => Math.max(-1, Math.min(1, -slope / curvatures[at]!)));
  for (let at = 0; at < biases.length; at++) biases[at]! += steps[at]!;
  return steps;
}
