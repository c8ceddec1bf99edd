import type { CalibrationBin, CalibrationScores } from "./evaluation.js";
import { holds, type Outcome } from "./outcome.js";
import { sumOf } from "./page-marks.js";

const BINS = 10;

/** How well the scores of the accepted topics foretell whether they are right. */
export function calibrationScores(outcomes: readonly Outcome[]): CalibrationScores | null {
  const judged = outcomes.flatMap((outcome) =>
    outcome.answers.flatMap(({ label, score }) =>
      score === undefined ? [] : [{ score, right: holds(label, outcome) ? 1 : 0 }],
    ),
  );
  if (judged.length === 0) return null;
  const bins = Array.from({ length: BINS }, (_, bin): CalibrationBin => {
    const inBin = judged.filter(({ score }) => Math.min(BINS - 1, Math.floor(score * BINS)) === bin);
    const mean = (name: "score" | "right"): number => sumOf(inBin, (answer) => answer[name]) / inBin.length;
    const range = { from: bin / BINS, to: (bin + 1) / BINS };
    return { ...range, answers: inBin.length, meanScore: mean("score"), right: mean("right") };
  }).filter(({ answers }) => answers > 0);
  return {
    error: sumOf(bins, ({ answers, meanScore, right }) => answers * Math.abs(meanScore - right)) / judged.length,
    brier: sumOf(judged, ({ score, right }) => (score - right) ** 2) / judged.length,
    bins,
  };
}
