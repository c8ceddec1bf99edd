import type { CalibrationBin, CalibrationScores } from "./evaluation.js";
import { holds, type Outcome } from "./outcome.js";
import { sumOf } from "./page-marks.js";

const BINS = 10;

/** An answer's score, and whether the answer was right. */
export interface Forecast {
  readonly score: number;
  readonly holds: boolean;
}

/** How well the scores of the accepted topics foretell whether they are right. */
export function calibrationScores(outcomes: readonly Outcome[]): CalibrationScores | null {
  const forecasts = outcomes.flatMap((outcome) =>
    outcome.answers.flatMap(({ label, score }) => (score === undefined ? [] : { score, holds: holds(label, outcome) })),
  );
  if (forecasts.length === 0) return null;
  return {
    error: calibrationError(forecasts),
    brier: sumOf(forecasts, (forecast) => (forecast.score - Number(forecast.holds)) ** 2) / forecasts.length,
    bins: binsOf(forecasts),
  };
}

/** The expected calibration error: the mean gap between score and share right, over ten bins by their size. */
export function calibrationError(forecasts: readonly Forecast[]): number {
  const gaps = sumOf(binsOf(forecasts), ({ answers, meanScore, right }) => answers * Math.abs(meanScore - right));
  return gaps / forecasts.length;
}

function binsOf(forecasts: readonly Forecast[]): CalibrationBin[] {
  return Array.from({ length: BINS }, (_, bin): CalibrationBin => {
    const inBin = forecasts.filter(({ score }) => Math.min(BINS - 1, Math.floor(score * BINS)) === bin);
    const mean = (name: keyof Forecast): number => sumOf(inBin, (forecast) => Number(forecast[name])) / inBin.length;
    const range = { from: bin / BINS, to: (bin + 1) / BINS };
    return { ...range, answers: inBin.length, meanScore: mean("score"), right: mean("holds") };
  }).filter(({ answers }) => answers > 0);
}
