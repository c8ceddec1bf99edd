import { onTestFinished } from "vitest";
import type { FetcherOptions } from "../../src/net/fetch-options.js";
import type { FetchOutcome } from "../../src/net/fetch-outcome.js";
import { Fetcher } from "../../src/net/fetcher.js";

/** With `testFetcher`, the one loopback address that plays a private one; the others play the public web. */
export const PRIVATE_HOST = "127.0.0.2";

/** A resolver that knows only these names, and asks nobody. */
export function resolverOf(names: Record<string, string | string[]>) {
  return async (hostname: string) => {
    if (Object.hasOwn(names, hostname)) return [names[hostname]!].flat();
    throw Object.assign(new Error(`${hostname} is unknown`), { code: "ENOTFOUND" });
  };
}

/** A fetcher with no DNS, no proxy and short back-offs, closed when the current test ends. */
export function testFetcher(options: FetcherOptions = {}) {
  const isPrivate = (ip: string) => ip === PRIVATE_HOST;
  const fetcher = new Fetcher({ env: {}, resolve: resolverOf({}), isPrivate, retryDelayMs: 1, ...options });
  onTestFinished(() => fetcher.close());
  return fetcher;
}

/** The body's text, or else the error code. */
export function gist(outcome: FetchOutcome) {
  return outcome.ok ? Buffer.from(outcome.bytes).toString() : outcome.error.code;
}
