/** What a model was trained on. It holds no time or path, so that the same pages give the same file. */
export type TrainingSummary = {
  readonly pages: number;
  readonly seed: number;
  readonly preset: string | null;
  /** Pages by label, in the labels' order. */
  readonly classes: readonly Tally[];
  /** Rows that taught nothing, by reason: a status such as `parked`, or `duplicate` or `unlabelled`. */
  readonly leftOut: readonly Tally[];
  /** Labels all of whose rows were left out. */
  readonly lostLabels: readonly string[];
  /** How many of `pages` were cut at a size limit, if any were. */
  readonly truncated?: number;
  /** By which evaluation knows the labelled pages again. Rule files and older models have none. */
  readonly pageKeys?: Float64Array;
  readonly taxonomy?: TaxonomySummary;
};

export type TaxonomySummary = {
  readonly keywords: number;
  /** Of `pages`, those that came without a category. */
  readonly unlabelled: number;
  /** Words that the word table lacks, and that therefore count only as they are written. */
  readonly unknownWords: readonly string[];
};

export type Tally = { readonly name: string; readonly count: number };
