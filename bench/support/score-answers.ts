import { rootOf } from "../../dist/core/model/label-tree.js";
import { calibrationError, type Forecast } from "../../dist/evaluation/calibration-scores.js";
import type { Result } from "../../dist/index.js";
import type { DataRow } from "./read-rows.js";

export interface Answer {
  readonly row: DataRow;
  /** With `minScore: 0`. */
  readonly forced: Result;
  /** With the default settings. */
  readonly usual: Result;
}

export function answersOf(rows: readonly DataRow[], classify: (row: DataRow, minScore?: number) => Result): Answer[] {
  return rows.map((row) => ({ row, forced: classify(row, 0), usual: classify(row) }));
}

export function share(answers: readonly Answer[], isRight: (answer: Answer) => boolean): number | undefined {
  return answers.length > 0 ? answers.filter(isRight).length / answers.length : undefined;
}

export const isLabelled = ({ row }: Answer): boolean => row.labels.length > 0;
export const isAnswered = ({ usual }: Answer): boolean => usual.status === "ok";

export function hasRightRoot({ row, forced }: Answer): boolean {
  return row.labels.map(rootOf).includes(rootOf(forced.topics[0]?.id ?? ""));
}

export interface TopicFigures {
  readonly root?: number;
  readonly rootNotEnglish?: number;
  readonly exact?: number;
  readonly language?: number;
  readonly calibrationError?: number;
  readonly answered?: number;
  readonly rootWhereAnswered?: number;
}

/** Over the rows that have labels. The first topic is right if it is among them. */
export function topicFigures(answers: readonly Answer[]): TopicFigures {
  const labelled = answers.filter(isLabelled);
  const notIn = (language: string): Answer[] => labelled.filter(({ row }) => row.lang !== language);
  return {
    root: share(labelled, hasRightRoot),
    rootNotEnglish: share(notIn("en"), hasRightRoot),
    exact: share(labelled, ({ row, forced }) => row.labels.includes(forced.topics[0]?.id ?? "")),
    language: share(notIn("und"), ({ row, forced }) => forced.language === row.lang),
    calibrationError: calibrationError(labelled.flatMap(forecastOf)),
    answered: share(labelled, isAnswered),
    rootWhereAnswered: share(labelled.filter(isAnswered), hasRightRoot),
  };
}

/** Of the first topic. A root is right for any of its children. */
function forecastOf({ row, forced }: Answer): Forecast[] {
  return forced.topics
    .slice(0, 1)
    .map(({ id, score }) => ({ score, holds: row.labels.some((label) => `${label}/`.startsWith(`${id}/`)) }));
}
