import { type Calibration, calibrate } from "../../core/model/calibration.js";

/** A learner's scores for a row that it was not trained on, and the classes that would be right. */
export interface ScoredRow {
  readonly scores: Float32Array;
  readonly classes: readonly number[];
}

/** The rows with their probabilities for scores. */
export function calibrated(rows: readonly ScoredRow[], calibration: Calibration): ScoredRow[] {
  const width = calibration.biases.length;
  const all = new Float32Array(rows.length * width);
  return rows.map(({ scores, classes }, row) => {
    const probabilities = all.subarray(row * width, (row + 1) * width);
    calibrate(scores, calibration, probabilities);
    return { scores: probabilities, classes };
  });
}

export function sumOver(classes: readonly number[], probabilities: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < classes.length; at++) sum += probabilities[classes[at]!]!;
  return sum;
}
