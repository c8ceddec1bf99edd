import { calibrate, dampingOf, type OneLabelCalibration, spreadOf } from "../../core/model/calibration.js";
import { improveBiases } from "./improve-biases.js";
import { calibrated, type ScoredRow, sumOver } from "./scored-row.js";

const DAMPINGS = [0, 0.5, 0.8];
/** A damping must lower the loss by this factor to be preferred to none. */
const DAMPING_GAIN = 0.98;
/** The scale is sought within this many powers of e on either side of 1 / the mean spread. */
const SEARCH_WIDTH = 7;
const SEARCH_STEPS = 16;
const BIAS_ROUNDS = 12;
const BIAS_PRIOR = { centre: 0, rows: 4 };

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
  for (let round = 0; round < BIAS_ROUNDS; round++)
    improveBiases(calibrated(rows, calibration), calibration, BIAS_PRIOR);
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
  const at = (power: number): OneLabelCalibration => withScale(start, (Math.exp(power) * rows.length) / spreads, 0);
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
  return withScale(start, at(best).scale, start.damping);
}

/** Spelt out, since a spread object has another shape, for which V8 compiles the loss anew. */
function withScale({ biases }: OneLabelCalibration, scale: number, damping: number): OneLabelCalibration {
  return { answers: "one", scale, damping, biases };
}

/** Log loss. Each row is doubted a little, as in Platt's method, so that a few right answers do not give certainty. */
function lossOf(rows: readonly ScoredRow[], calibration: OneLabelCalibration): number {
  const probabilities = new Float32Array(calibration.biases.length);
  const doubt = 1 / (rows.length + 2);
  return rows.reduce((loss, { scores, classes }) => {
    calibrate(scores, calibration, probabilities);
    const right = sumOver(classes, probabilities);
    return loss - ((1 - doubt) * Math.log(right + 1e-12) + doubt * Math.log(Math.max(0, 1 - right) + 1e-12));
  }, 0);
}
