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
};

export type Tally = { readonly name: string; readonly count: number };
