export const DIRECTORY_LIMITS = {
  /** A database server that has not answered by then is unreachable. */
  connectMs: 10_000,
  /** How long a writer waits for another to finish. */
  lockMs: 120_000,
  /** A statement that has waited this long makes us ask, on a new connection, whether the server still answers. */
  patienceMs: 3_000,
  /** No statement takes this long: its connection has been lost on the way. */
  statementMs: 300_000,
  /** After a database has been given up, the work that queued behind it fails at once for this long. */
  pauseMs: 2_000,
  /** Connections to a database server. */
  connections: 6,
  /** Pages written in one transaction. */
  pagesPerWrite: 100,
  /** Pages that come in a stream share a transaction until it pauses for this long. */
  lullMs: 20,
  /** Values, and bytes of them, in one statement. MariaDB refuses 16 MB, and binary values travel as hex. */
  statementValues: 4_000,
  statementBytes: 2_000_000,
  /** A page that compresses to more is stored cut short. */
  contentBytes: 4_000_000,
  /** Words indexed of a page's main content, and of the rest of it. */
  mainWords: 5_000,
  otherWords: 500,
  linksPerPage: 300,
  neighboursPerRelation: 50,
  anchorLength: 100,
  summaryLength: 240,
  snippetLength: 220,
  /** Of each part of the text that snippets are cut from. */
  passagesLength: 100_000,
  labelLength: 255,
  /** Without a front page, a site is judged by this many of its newest pages. */
  pagesPerVerdict: 50,
  queryLength: 1_000,
  queryWords: 64,
  /** Rows of one answer, and how far into a search's hits paging goes. */
  pageSize: 1_000,
  searchDepth: 10_000,
  similarPages: 100,
  /** A model learns this many pages of a corrected site, and this many in all: each costs time on every page. */
  pagesPerCorrection: 3,
  learnedPages: 1_000,
  /** The largest weight in the lexical fields: sums of larger ones would overflow. */
  fieldWeight: 1e9,
  /** Adapted models kept for rolling back. */
  keptModels: 5,
} as const;

/** The least score at which a topic blocks a site, in exported lists and in the Squid helper alike. */
export const FILTER_MIN_SCORE = 0.5;

const FILTER_FORMATS = ["hosts", "adblock", "ut1"] as const;
export const EXPORT_FORMATS = ["csv", "jsonl", ...FILTER_FORMATS] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];
