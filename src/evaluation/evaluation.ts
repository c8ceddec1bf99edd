/** A 95% confidence interval. */
export interface Interval {
  low: number;
  high: number;
}

export interface Scores {
  precision: number;
  recall: number;
  f1: number;
}

export interface ClassScores extends Scores {
  label: string;
  /** Pages that have the label. */
  pages: number;
  /** Pages that were given it. */
  answers: number;
  /** Pages of which both are true. */
  right: number;
}

/** The scores when labels and answers are cut to their first `level` steps. */
export interface LevelScores {
  level: number;
  accuracy: number;
  microF1: number;
  macroF1: number;
}

/** `answer` is null where a label was missed with nothing in its place, and `label` where an answer was one too many. */
export interface ConfusionCell {
  label: string | null;
  answer: string | null;
  pages: number;
}

/** The answers whose scores lie from `from` up to `to`. */
export interface CalibrationBin {
  from: number;
  to: number;
  answers: number;
  meanScore: number;
  /** The share of them that were right. */
  right: number;
}

export interface CalibrationScores {
  /** The expected calibration error: the mean gap between score and share right, over the bins by their size. */
  error: number;
  brier: number;
  /** Of ten equal bins, those that hold an answer. */
  bins: CalibrationBin[];
}

/** What tells a person which page is meant. */
export interface PageName {
  /** The row's place in the input, from 1. */
  row: number;
  id?: string;
  url?: string;
  /** The page's title, or how its text begins. */
  title?: string;
}

export interface Mistake extends PageName {
  labels: string[];
  answer: string;
  score: number;
}

export interface Metrics {
  pages: number;
  /** A page with no address counts as a site of its own. */
  sites: number;
  /** The share of pages whose first topic is one of their labels. */
  accuracy: number;
  /** The share of pages whose topics are all their labels and no other. */
  exactMatch: number;
  /** Whether any page has several labels or several topics. */
  severalLabels: boolean;
  micro: Scores;
  /** The mean over the classes that have a page. */
  macro: Scores;
  intervals: { accuracy: Interval; microF1: Interval };
  /** From the roots down; empty where labels have one level. */
  levels: LevelScores[];
  classes: ClassScores[];
  confusion: ConfusionCell[];
  /** Null where no answer can be judged. */
  calibration: CalibrationScores | null;
  mistakes: Mistake[];
  /** Pages that were read but given no topic, by status. They count as wrong. */
  unanswered: Record<string, number>;
}

export interface Evaluation extends Metrics {
  model: string;
  /** Rows that were not scored, by reason: `unlabelled`, or how reading or fetching ended. */
  leftOut: Record<string, number>;
  /** Labels in the data that the model cannot give. Their pages count as wrong. */
  unknownLabels: string[];
}
