import { withoutCredentials } from "./credentials.js";
import type { KindId, RiskId } from "./ids.js";
import type { InputRow } from "./row.js";

/**
 * The model accepts topics only for `ok`. `unsure` means that there is text and no topic is likely enough; `top`
 * still gives runners-up. Later releases may add statuses.
 */
export type Status = (typeof STATUSES)[number];

export const STATUSES = [
  "ok",
  "unsure",
  "empty",
  "needs-rendering",
  "blocked",
  "parked",
  "error-page",
  "failed",
] as const;

export interface Topic<Label extends string = string> {
  id: Label;
  name: string;
  /** The probability that the label is right. */
  score: number;
  /** True on a label that `top` added and that the model did not accept. */
  runnerUp?: true;
  /** The topic's ids in the IAB Content Taxonomy 3.1 and 1.0, when asked for. */
  iab?: { v3: string[]; v1: string[] };
}

export interface Risk {
  id: RiskId;
  /** How sure the model or the list is, from 0 to 1. */
  score: number;
}

/** A word, as it stands on the page, that spoke for a topic. */
export interface Evidence<Label extends string = string> {
  text: string;
  section: string;
  topic: Label;
  weight: number;
}

export interface Failure {
  code: string;
  message: string;
}

/** The one result shape of the library, the command line and the HTTP API. `Label` is the type of topics' ids. */
export interface Result<Label extends string = string> {
  id?: string;
  url?: string;
  finalUrl?: string;
  httpStatus?: number;
  status: Status;
  language?: string;
  title?: string;
  /** The accepted labels, best first: at least one when `status` is `ok`, else only a correction's. Then runners-up. */
  topics: Topic<Label>[];
  kind?: { id: KindId; score: number };
  /**
   * What the page offers, the likeliest first; for one that could not be read, what its site is known to offer. Empty
   * where it offers none, and missing where nothing can be said, as with a model of your own labels.
   */
  risks?: Risk[];
  warnings: string[];
  model: string;
  error?: Failure;
  evidence?: Evidence<Label>[];
  /** When asked for, on `ok` and `unsure`: every root's probability by its id, in the order of the model's `labels`. */
  scores?: Record<string, number>;
  /** True where a person's label replaced the model's. */
  corrected?: boolean;
  /** Where the status is not `ok`: what is known of the site from its address alone, as `lookup` gives it. */
  siteTopics?: Topic<Label>[];
}

export const NOT_FETCHED: Readonly<Failure> = {
  code: "not-fetched",
  message: "The row has only an address, and fetching is off.",
};

/** The fields that tie a result to its input. They never hold a password. */
export function identityOf(row: InputRow): Pick<Result, "id" | "url"> {
  const identity: Pick<Result, "id" | "url"> = {};
  if (row.id !== undefined && row.id !== null) identity.id = withoutCredentials(String(row.id));
  if (row.url) identity.url = withoutCredentials(String(row.url));
  return identity;
}

/** The result of a row that gave no page to read. */
export function failedResult(row: InputRow, model: string, error: Failure, status: Status = "failed"): Result {
  const message = withoutCredentials(error.message);
  return Object.assign(identityOf(row), { status, topics: [], warnings: [], model, error: { ...error, message } });
}

/** The status that an HTTP code settles by itself, whatever the body says. */
export function httpFailure(httpStatus: number): { status: Status; error: Failure } | undefined {
  if (httpStatus < 400) return undefined;
  return {
    status: [401, 403, 429, 451].includes(httpStatus) ? "blocked" : "error-page",
    error: { code: `http-${httpStatus}`, message: `The server answered with HTTP ${httpStatus}.` },
  };
}

/** Whether the page itself was read, as opposed to a failure or something in its place. */
export function hasContent({ status }: Pick<Result, "status">): boolean {
  return status === "ok" || status === "unsure";
}

/** Whether the page is the site's own, even if it has no text, as opposed to a parked page, a bot wall or an error. */
export function isSitesOwn(result: Pick<Result, "status">): boolean {
  return hasContent(result) || result.status === "empty" || result.status === "needs-rendering";
}
