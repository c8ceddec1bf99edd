import { calibrate, dampingOf, type OneLabelCalibration, spreadOf } from "../../core/model/calibration.js";

/** A learner's scores for a row that it was not trained on, and the classes that would be right. */
export interface ScoredRow {
  readonly scores: Float32Array;
  readonly classes: readonly number[];
}

const DAMPINGS = [0, 0.5, 0.8];
/** A damping must lower the loss by this factor to be preferred to none. */
const DAMPING_GAIN = 0.98;
/** The scale is sought within this many powers of e on either side of 1 / the mean spread. */
const SEARCH_WIDTH = 7;
const SEARCH_STEPS = 16;
const BIAS_ROUNDS = 12;
/** Holds a class's bias near 0 as firmly as about this many rows would. */
const BIAS_PRIOR = 4;

/** Temperature scaling: Guo and others, "On Calibration of Modern Neural Networks" (2017). */
export function fitOneLabelCalibration(
  rows: readonly ScoredRow[],
  classCount: number,
  withBiases: boolean = false,
): OneLabelCalibration {
  const fits = DAMPINGS.map((damping) => {
    const calibration = withBestScale(rows, {
      answers: "one",
      scale: 1,
      damping,
      biases: new Float32Array(classCount),
    });
    return { calibration, loss: lossOf(rows, calibration) / (damping === 0 ? 1 : DAMPING_GAIN) };
  });
  const { calibration } = fits.reduce((best, fit) => (fit.loss < best.loss ? fit : best));
  if (!withBiases) return calibration;
  for (let round = 0; round < BIAS_ROUNDS; round++) improveBiases(rows, calibration);
  return withBestScale(rows, calibration);
}

/** Golden-section search over the logarithm of the scale. */
function withBestScale(given: readonly ScoredRow[], start: OneLabelCalibration): OneLabelCalibration {
  // Damped once here, and not at every step.
  const rows = given.map(({ scores, classes }) => {
    const factor = dampingOf(scores, start.damping);
    return { scores: factor === 1 ? scores : scores.map((score) => score * factor), classes };
  });
  const spreads = rows.reduce((sum, { scores }) => sum + spreadOf(scores), 0);
  if (!(spreads > 0)) return start;
  const at = (power: number): OneLabelCalibration => ({
    ...start,
    damping: 0,
    scale: (Math.exp(power) * rows.length) / spreads,
  });
  const golden = (Math.sqrt(5) - 1) / 2;
  let [from, to] = [-SEARCH_WIDTH, SEARCH_WIDTH];
  let best = from + golden * (to - from);
  let bestLoss = lossOf(rows, at(best));
  for (let step = 0; step < SEARCH_STEPS; step++) {
    const probe = to + golden * (from - to);
    const loss = lossOf(rows, at(probe));
    if (loss < bestLoss) [to, best, bestLoss] = [best, probe, loss];
    else [from, to] = [to, probe];
  }
  return { ...start, scale: at(best).scale };
}

/** Log loss. Each row is doubted a little, as in Platt's method, so that a few right answers do not give certainty. */
function lossOf(rows: readonly ScoredRow[], calibration: OneLabelCalibration): number {
  const probabilities = new Float32Array(calibration.biases.length);
  const doubt = 1 / (rows.length + 2);
  let loss = 0;
  for (const { scores, classes } of rows) {
    calibrate(scores, calibration, probabilities);
    const right = sumOver(classes, probabilities);
    loss -= (1 - doubt) * Math.log(right + 1e-12) + doubt * Math.log(Math.max(0, 1 - right) + 1e-12);
  }
  return loss;
}

/** One cautious Newton step for each bias. */
function improveBiases(rows: readonly ScoredRow[], calibration: OneLabelCalibration): void {
  const { biases } = calibration;
  const probabilities = new Float32Array(biases.length);
  const slopes = Float64Array.from(biases, (bias) => BIAS_PRIOR * bias);
  const curvatures = new Float64Array(biases.length).fill(BIAS_PRIOR);
  for (const { scores, classes } of rows) {
    calibrate(scores, calibration, probabilities);
    for (const [at, probability] of probabilities.entries()) {
      slopes[at]! += probability;
      curvatures[at]! += 2 * probability * (1 - probability);
    }
    const right = sumOver(classes, probabilities);
    for (const at of classes) slopes[at]! -= right > 0 ? probabilities[at]! / right : 1 / classes.length;
  }
  for (let at = 0; at < biases.length; at++) biases[at]! -= Math.max(-1, Math.min(1, slopes[at]! / curvatures[at]!));
}

function sumOver(classes: readonly number[], probabilities: Float32Array): number {
  return classes.reduce((sum, classIndex) => sum + probabilities[classIndex]!, 0);
}
