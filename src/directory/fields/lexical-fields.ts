import type { Amounts } from "../../core/features/weighted-words-featurizer.js";

/** The part of speech of a word that counts whatever its part. */
export const ANY_PART = "any";

/** A subcategory's field. A page's score for it is `prior` plus, for each known word, (weight − penalty) × amount. */
export interface Field {
  /** A topic id. One without a slash stands for a category itself. */
  topic: string;
  name?: string;
  categoryName?: string;
  prior: number;
  penalty: number;
  words: { word: string; part: string; weight: number }[];
  /** How often a naive Bayes model met each word. They are for people to read, and play no part in a score. */
  counts?: { word: string; part: string; count: number }[];
}

/** What the tables' weights were made for, which no person need edit. */
export interface FieldScoring {
  amounts: Amounts;
  /** Whether a word stands for all its forms. A trained model's words do not, so that the tables give its answers. */
  joinsForms?: boolean;
  /** As in a model's recipe and calibration. */
  flat: boolean;
  giveWay: number;
  scale: number;
  damping: number;
  biases: [topic: string, bias: number][];
}

export interface LexicalFields {
  fields: Field[];
  scoring: FieldScoring;
}
