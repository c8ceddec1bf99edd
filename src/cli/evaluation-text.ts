import type { Comparison } from "../evaluation/comparison.js";
import { mixUps } from "../evaluation/confusion-cells.js";
import type { Evaluation, Scores } from "../evaluation/evaluation.js";
import { figure, MEASURE_NAMES, megabytes, pagesScored, range, seconds, whole } from "../evaluation/figures.js";
import { comparisonNotes, evaluationNotes, splitSentence } from "../evaluation/notes.js";
import { terminalText } from "../runs/output/text-format.js";
import { headedLines, paragraphs, textTable } from "./text-table.js";

const CONFUSIONS_SHOWN = 5;

/** The long table comes first, so that the headline figures are what stays on the screen. */
export function evaluationText(evaluation: Evaluation): string {
  const { classes, micro, macro, levels, intervals, calibration, severalLabels } = evaluation;
  const scores = ({ precision, recall, f1 }: Scores): string[] => [precision, recall, f1].map(figure);
  const byClass = textTable(
    ["class", "precision", "recall", "F1", "pages"],
    [
      ...classes.filter(({ pages }) => pages > 0).map((own) => [own.label, ...scores(own), whole(own.pages)]),
      ["(micro average)", ...scores(micro), ""],
      ["(macro average)", ...scores(macro), ""],
    ],
  );
  const levelRows = levels.map(({ level, accuracy, microF1, macroF1 }) => [
    String(level),
    ...[accuracy, microF1, macroF1].map(figure),
  ]);
  const confusions = mixUps(evaluation.confusion)
    .slice(0, CONFUSIONS_SHOWN)
    .map(({ label, answer, pages }) => [`${label} → ${answer}`, whole(pages)]);
  const headline = headedLines([
    ["Model", evaluation.model],
    ["Scored", pagesScored(evaluation)],
    ["Accuracy", `${figure(evaluation.accuracy)}  (95%: ${range(intervals.accuracy)})`],
    ["Micro-F1", `${figure(micro.f1)}  (95%: ${range(intervals.microF1)})`],
    ["Macro-F1", figure(macro.f1)],
    ["Exact match", severalLabels && figure(evaluation.exactMatch)],
    ["Calibration", calibration && `error ${figure(calibration.error)}, Brier score ${figure(calibration.brier)}`],
  ]);
  return paragraphs([
    byClass,
    levels.length > 0 ? textTable(["level", "accuracy", "micro-F1", "macro-F1"], levelRows) : [],
    confusions.length > 0 ? textTable(["label → taken for", "pages"], confusions) : [],
    headline,
    evaluationNotes(evaluation).map(terminalText),
  ]);
}

export function comparisonText(comparison: Comparison): string {
  const { candidates, measure } = comparison;
  const isTied = (at: number): boolean => at > 0 && candidates[at]!.behindBest.low <= 0;
  const rows = candidates.map(({ name, evaluation, trainingSeconds, pagesPerSecond, modelBytes }, at) => [
    isTied(at) ? `${name} *` : name,
    ...[evaluation.accuracy, evaluation.micro.f1, evaluation.macro.f1].map(figure),
    range(evaluation.intervals[measure]),
    seconds(trainingSeconds),
    whole(pagesPerSecond),
    megabytes(modelBytes),
  ]);
  const interval = `${MEASURE_NAMES[measure]}, 95%`;
  const notes = [
    ...(candidates.some((_candidate, at) => isTied(at)) ? ["* Its gap to the best may be chance."] : []),
    `${splitSentence(comparison)} Times are CPU time.`,
    ...comparisonNotes(comparison),
    ...evaluationNotes(candidates[0]!.evaluation),
  ];
  return paragraphs([
    textTable(["", "accuracy", "micro-F1", "macro-F1", interval, "training", "pages/s", "size"], rows),
    notes.map(terminalText),
  ]);
}
