import type { Evaluation, Interval } from "./evaluation.js";

export interface Candidate {
  /** `default`, a learner's name, or `preset` and a preset's name, each with the options that it was given. */
  name: string;
  /** On the held-out pages; with folds, on those of all folds together. */
  evaluation: Evaluation;
  /** How far it is behind the best, by the comparison's measure. With `low` at 0 or below, the gap may be chance. */
  behindBest: Interval;
  /** CPU seconds from pages to a model; with folds, the mean. */
  trainingSeconds: number;
  /** Pages classified in a CPU second. */
  pagesPerSecond: number;
  modelBytes: number;
}

export interface Comparison {
  /** `test` pages were given, three tenths were held out, or there were folds. */
  split: "test" | "holdout" | "folds";
  /** How many models each candidate trained. */
  folds: number;
  /** The rows that each model was given; with folds, the mean. */
  trainingPages: number;
  /** Test pages whose site also has a training page. They flatter every candidate. */
  pagesOfTrainedSites: number;
  /** Rows that took no part, by reason. */
  leftOut: Record<string, number>;
  /** What the candidates are ranked by. */
  measure: "accuracy" | "microF1";
  /** Best first. */
  candidates: Candidate[];
  /** Candidates that could not be trained on these pages. */
  failures: { name: string; code: string; message: string }[];
}
