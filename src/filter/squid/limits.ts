import { FILTER_MIN_SCORE } from "../../directory/limits.js";

export const SQUID_DEFAULTS = {
  minScore: FILTER_MIN_SCORE,
  /** A site is classified again after this many days. */
  maxAgeDays: 30,
} as const;

export const SQUID_LIMITS = {
  /** Squid holds a visitor's request until it has its answer, so a database that takes longer has failed. */
  answerMs: 5_000,
  /** How often to try again to open a database that has failed. */
  reopenMs: 2_000,
  openQuestions: 1_000,
  /** Sites being classified or waiting for it. One more is passed over until it is asked for again. */
  waitingSites: 1_000,
  requests: 8,
  /** How soon a site that gave no topic is tried again. */
  retryMs: 3_600_000,
  /** A guess from a name blocks only from this score on, whatever the least score is. */
  leastNameScore: 0.95,
  allowedAddresses: 1_000_000,
  messageLength: 500,
} as const;
