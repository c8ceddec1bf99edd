import { classScores, macroScores, microScores } from "./class-scores.js";
import type { LevelScores } from "./evaluation.js";
import type { Outcome } from "./outcome.js";
import { accuracyMark, ratioOf } from "./page-marks.js";

/** The scores at each level of the labels' hierarchy, or none where there is no hierarchy. */
export function levelScores(outcomes: readonly Outcome[]): LevelScores[] {
  let depth = 1;
  for (const { labels } of outcomes) for (const label of labels) depth = Math.max(depth, label.split("/").length);
  return Array.from({ length: depth > 1 ? depth : 0 }, (_, at) => {
    const cut = outcomes.map((outcome) => atLevel(outcome, at + 1));
    const classes = classScores(cut);
    const accuracy = ratioOf(cut.map(accuracyMark));
    return { level: at + 1, accuracy, microF1: microScores(classes).f1, macroF1: macroScores(classes).f1 };
  });
}

function atLevel(outcome: Outcome, level: number): Outcome {
  const cut = (labels: readonly string[]): string[] => [
    ...new Set(labels.map((label) => label.split("/", level).join("/"))),
  ];
  const answers = cut(outcome.answers.map(({ label }) => label)).map((label) => ({ label, score: undefined }));
  return { ...outcome, labels: cut(outcome.labels), answers };
}
