import type { Failure, Status } from "../core/result.js";

/** What a server sent. */
export interface Fetched {
  ok: true;
  finalUrl: string;
  httpStatus: number;
  /** The header as sent, with its charset; empty where there is none. */
  contentType: string;
  /** With the content encoding undone. It may be a view of a shared buffer: copy it before a transfer. */
  bytes: Uint8Array;
  /** True where the body was cut at the size limit. */
  truncated: boolean;
  /** Names are lower-case. The headers that describe the transfer, such as `content-encoding`, are as sent. */
  headers: ResponseHeaders;
  /** True where it came from a private, loopback or link-local address. */
  isPrivate: boolean;
  /** True where any step on the way to a page was not known to be on the public web. */
  viaPrivate?: true;
}

export interface FetchFailure {
  ok: false;
  status: Status;
  error: Failure;
  /** The last address that answered, where one did. */
  finalUrl?: string;
  httpStatus?: number;
  viaPrivate?: true;
}

export type FetchOutcome = Fetched | FetchFailure;

export type ResponseHeaders = Record<string, string | string[] | undefined>;

/** Every way to fail besides `http-404` and the like. The codes are stable; docs/fetching.md explains them. */
export const FETCH_ERROR_CODES = [
  "invalid-url",
  "unsupported-scheme",
  "private-address",
  "robots-disallowed",
  "robots-unreachable",
  "dns-not-found",
  "dns-failed",
  "network-unreachable",
  "connection-refused",
  "connect-timeout",
  "connection-failed",
  "connection-reset",
  "tls-certificate",
  "tls-failed",
  "proxy-failed",
  "proxy-refused",
  "timeout",
  "bad-response",
  "bad-encoding",
  "bad-redirect",
  "redirect-loop",
  "too-many-redirects",
  "not-a-page",
  "bot-challenge",
] as const;

export type FetchErrorCode = (typeof FETCH_ERROR_CODES)[number];

export function fetchFailure(
  code: FetchErrorCode,
  message: string,
  answer?: Pick<FetchFailure, "finalUrl" | "httpStatus">,
): FetchFailure {
  const failure: FetchFailure = { ok: false, status: "failed", error: { code, message } };
  return answer?.finalUrl ? { ...failure, finalUrl: answer.finalUrl, httpStatus: answer.httpStatus } : failure;
}

/** Whether Cloudflare, Vercel or AWS WAF says that it answered with a test for robots in place of the page. */
export function isChallenge(headers: ResponseHeaders): boolean {
  const names = ["cf-mitigated", "x-vercel-mitigated", "x-amzn-waf-action"];
  return names.some((name) => /^(?:challenge|captcha)/i.test(headerValue(headers, name)));
}

export function challengeFailure(answer?: Pick<FetchFailure, "finalUrl" | "httpStatus">): FetchFailure {
  return { ...fetchFailure("bot-challenge", "The site answers with a test for robots.", answer), status: "blocked" };
}

/** A header's first value, or the empty string. */
export function headerValue(headers: ResponseHeaders, name: string): string {
  const value = headers[name];
  return (Array.isArray(value) ? value[0] : value) ?? "";
}

/** Of several Content-Type headers, browsers take the last. */
export function contentTypeOf(headers: ResponseHeaders): string {
  const value = headers["content-type"];
  return (Array.isArray(value) ? value.at(-1) : value) ?? "";
}
