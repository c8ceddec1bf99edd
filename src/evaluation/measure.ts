import { calibrationScores } from "./calibration-scores.js";
import { classScores, macroScores, microScores } from "./class-scores.js";
import { confusionCells } from "./confusion-cells.js";
import type { Metrics, Mistake } from "./evaluation.js";
import { f1Interval, numberSites, shareInterval } from "./intervals.js";
import { levelScores } from "./level-scores.js";
import { EVALUATION_LIMITS } from "./limits.js";
import { atDepthOfLabels, holds, type Outcome } from "./outcome.js";
import { accuracyMark, microF1Mark, ratioOf } from "./page-marks.js";

/** Every metric, of at least one outcome. */
export function measure(asGiven: readonly Outcome[]): Metrics {
  const outcomes = atDepthOfLabels(asGiven);
  const classes = classScores(outcomes);
  const firstAnswers = outcomes.map(accuracyMark);
  const allAnswers = outcomes.map(microF1Mark);
  return {
    pages: outcomes.length,
    sites: numberSites(outcomes).count,
    accuracy: ratioOf(firstAnswers),
    exactMatch: allAnswers.filter(({ part, whole }) => part === whole).length / outcomes.length,
    severalLabels: outcomes.some(({ labels, answers }) => labels.length > 1 || answers.length > 1),
    micro: microScores(classes),
    macro: macroScores(classes),
    intervals: { accuracy: shareInterval(firstAnswers), microF1: f1Interval(allAnswers) },
    levels: levelScores(outcomes),
    classes,
    confusion: confusionCells(outcomes),
    calibration: calibrationScores(outcomes),
    mistakes: surestMistakes(outcomes, asGiven),
    unanswered: tally(outcomes.filter(({ answers }) => answers.length === 0).map(({ status }) => status)),
  };
}

/** A mistake shows the answer as the model gave it, with its own score. */
function surestMistakes(outcomes: readonly Outcome[], asGiven: readonly Outcome[]): Mistake[] {
  const mistakes = outcomes.flatMap((outcome, at): Mistake[] => {
    const wrong = outcome.answers.find(({ label }) => !holds(label, outcome));
    const given = wrong && asGiven[at]!.answers.find(({ label }) => `${label}/`.startsWith(`${wrong.label}/`));
    return given ? [{ ...outcome.page, labels: [...outcome.labels], answer: given.label, score: given.score! }] : [];
  });
  return mistakes.sort((a, b) => b.score - a.score).slice(0, EVALUATION_LIMITS.mistakes);
}

/** How often each of our own codes, such as statuses, occurs. */
export function tally(codes: readonly string[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const code of codes) counts[code] = (counts[code] ?? 0) + 1;
  return counts;
}
