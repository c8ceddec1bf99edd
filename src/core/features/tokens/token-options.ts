export const WEIGHTINGS = ["counts", "binary", "tfidf", "tfidf-plus-one", "joachims", "contrast"] as const;
export type Weighting = (typeof WEIGHTINGS)[number];

export const SELECTIONS = ["chi-square", "information-gain", "tfidf"] as const;
export type Selection = (typeof SELECTIONS)[number];

/** What every block of tokens can be told. */
export type TokenOptions = {
  /** A token must stand on this many training pages to become a feature. */
  readonly minPages: number;
  readonly weighting: Weighting;
  /** Whether a count above 1 becomes 1 + log(count). */
  readonly sublinear: boolean;
  /** Keeps only each class's `perClass` best tokens by this measure. */
  readonly select: Selection | null;
  readonly perClass: number;
  /** Joins the tokens into at most this many features, by how they spread over the classes. */
  readonly clusters: number | null;
};

export const TOKEN_DEFAULTS: TokenOptions = {
  minPages: 2,
  weighting: "tfidf-plus-one",
  sublinear: true,
  select: null,
  perClass: 500,
  clusters: null,
};
