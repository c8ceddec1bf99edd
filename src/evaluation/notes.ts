import { isAncestorLabel } from "../core/model/label-tree.js";
import type { Comparison } from "./comparison.js";
import type { Evaluation } from "./evaluation.js";
import { counted, figure, listed, pagesScored, tallies } from "./figures.js";
import { sumOf } from "./page-marks.js";

/** What a reader must know before trusting the figures, in the same words on the terminal and in the report. */
export function evaluationNotes(evaluation: Evaluation): string[] {
  const { leftOut, unanswered, unknownLabels, accuracy, pages, confusion } = evaluation;
  const tooBroad = sumOf(confusion, (cell) => (isAncestorLabel(cell.answer ?? "", cell.label ?? "") ? cell.pages : 0));
  const silent = sumOf(Object.values(unanswered), (count) => count);
  const rest = silent < pages ? ` On the rest, accuracy is ${figure((accuracy * pages) / (pages - silent))}.` : "";
  return [
    tallies(leftOut) && `Left out of the scores: ${tallies(leftOut)}.`,
    silent > 0 && `Given no topic, and counted as wrong: ${tallies(unanswered)}.${rest}`,
    tooBroad > 0 &&
      `${counted(tooBroad, "answer")} stopped at a parent of the label, which is right only at its level.`,
    unknownLabels.length > 0 &&
      `The model does not know these labels, which count as missed: ${listed(unknownLabels)}.`,
  ].filter((note): note is string => Boolean(note));
}

export function comparisonNotes({ split, leftOut, pagesOfTrainedSites, failures, candidates }: Comparison): string[] {
  const untested = split === "test" && tallies(candidates[0]!.evaluation.leftOut);
  const shared = `The sites of ${counted(pagesOfTrainedSites, "test page")} have training pages too`;
  const cause = split === "test" ? "" : " (there are too few sites to keep them apart)";
  return [
    tallies(leftOut) && `Left out${split === "test" ? " of training" : ""}: ${tallies(leftOut)}.`,
    untested && `Left out of the test: ${untested}.`,
    pagesOfTrainedSites > 0 && `${shared}${cause}, so expect lower scores on other sites.`,
    ...failures.map(({ name, message }) => `${name} could not be compared: ${message}`),
  ].filter((note): note is string => Boolean(note));
}

export function splitSentence({ split, folds, trainingPages, candidates }: Comparison): string {
  const scored = pagesScored(candidates[0]!.evaluation);
  if (split === "folds") return `${folds} folds of ${scored}.`;
  return `Trained on ${counted(trainingPages, "page")}, and scored on ${split === "test" ? "a test of" : "another"} ${scored}.`;
}
