export const EVALUATION_LIMITS = {
  /** The most confident ones are kept. */
  mistakes: 30,
  /** Characters kept of a page's id, address, title or opening text. */
  excerpt: 300,
  folds: 100,
  /** Of one comparison, each of which is trained. */
  candidates: 200,
  /** `compare` holds the pages in memory, since every candidate reads them all. */
  comparedBytes: 1_000_000_000,
  /** Rows of a report's confusion matrix; with more classes, those with the most mistakes are drawn. */
  matrixClasses: 120,
  /** A summary deals sites into this many groups, and keeps a count for each group in each line of its tables. */
  siteGroups: 2048,
  summaryLines: 20_000,
} as const;
