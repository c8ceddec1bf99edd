import { type Calibration, calibrate } from "../core/model/calibration.js";
import type { Validation } from "../core/model/head.js";
import type { Recipe } from "../core/model/recipe.js";
import { type ScoredRow, sumOver } from "./calibration/scored-row.js";

export interface Trial {
  readonly recipe: Recipe;
  readonly calibration: Calibration;
  readonly validation: Validation | null;
  readonly brier?: number;
}

/** A later candidate must beat an earlier one by this much, since less is likely to be chance. */
const LEAST_GAIN = 0.003;
/** Accuracies on some hundred rows differ by this much by chance alone. */
const CLOSE_CALL = 0.015;
const LEAST_BRIER_GAIN = 0.005;

interface Measured {
  readonly validation: Validation | null;
  readonly brier?: number;
}

/** By the validation score; in a close call by the Brier score, where both have one, which varies far less. */
export function isBetterTrial(later: Measured, earlier: Measured): boolean {
  if (!later.validation || !earlier.validation) return false;
  const gain = later.validation.score - earlier.validation.score;
  if (later.brier === undefined || earlier.brier === undefined || Math.abs(gain) > CLOSE_CALL) return gain > LEAST_GAIN;
  return earlier.brier - later.brier > LEAST_BRIER_GAIN;
}

/** The earliest among near equals. */
export function bestTrial<One extends Measured>(trials: readonly One[]): One {
  return trials.reduce((best, trial) => (isBetterTrial(trial, best) ? trial : best));
}

/** The best, and those that it does not lead by both measures: more rows might change the choice among them. */
export function contendersOf<One extends Measured>(trials: readonly One[]): One[] {
  const best = bestTrial(trials);
  const isBehind = ({ validation, brier = 0 }: Measured): boolean =>
    (best.validation?.score ?? 0) - (validation?.score ?? 0) > LEAST_GAIN &&
    brier - (best.brier ?? 0) > LEAST_BRIER_GAIN;
  return trials.filter((trial) => !isBehind(trial));
}

/** The mean squared gap between the probabilities and the truth. Of one label, a row's right classes count as one. */
export function brierScore(rows: readonly ScoredRow[], calibration: Calibration): number {
  const probabilities = new Float32Array(calibration.biases.length);
  return rows.reduce((sum, row) => sum + squaredGap(row, calibration, probabilities), 0) / rows.length;
}

function squaredGap({ scores, classes }: ScoredRow, calibration: Calibration, probabilities: Float32Array): number {
  calibrate(scores, calibration, probabilities);
  const isOne = calibration.answers === "one";
  let sum = isOne ? (1 - sumOver(classes, probabilities)) ** 2 : 0;
  for (let at = 0; at < classes.length; at++)
    probabilities[classes[at]!] = isOne ? 0 : 1 - probabilities[classes[at]!]!;
  for (let at = 0; at < probabilities.length; at++) sum += probabilities[at]! * probabilities[at]!;
  return sum;
}
