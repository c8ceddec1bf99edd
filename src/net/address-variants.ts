import { type Address, isIpHost, withoutWww } from "../core/page/address.js";
import type { FetchErrorCode, FetchFailure, FetchOutcome } from "./fetch-outcome.js";

type Visit = (url: URL) => Promise<FetchOutcome>;

/** The failures that another scheme or name may cure, by how far the request got. */
const PROGRESS = new Map<string, number>([
  ["dns-not-found", 0],
  ["dns-failed", 1],
  ["network-unreachable", 2],
  ["connection-refused", 2],
  ["connect-timeout", 2],
  ["connection-failed", 2],
  ["proxy-refused", 2],
  ["tls-failed", 3],
  ["tls-certificate", 4],
  ["connection-reset", 5],
  ["bad-response", 5],
  ["timeout", 5],
] satisfies [FetchErrorCode, number][]);

/** Visits an address that a person wrote, and its likely other spellings before calling it dead. */
export async function visitVariants({ url, bare }: Address, visit: Visit): Promise<FetchOutcome> {
  let best: FetchFailure | undefined;
  for (const host of bare ? [url, withWww(url)] : [url]) {
    if (!host) break;
    let nameInDoubt = false;
    for (const candidate of bare ? [host, overHttp(host)] : [host]) {
      const outcome = await visit(candidate);
      if (outcome.ok || !PROGRESS.has(outcome.error.code)) {
        return isMissing(outcome) ? ((await visitRespellings(candidate, host === url, visit)) ?? outcome) : outcome;
      }
      if (!best || progressOf(outcome) > progressOf(best)) best = outcome;
      nameInDoubt ||= /^(?:dns|tls)-/.test(outcome.error.code);
      if (outcome.error.code.startsWith("dns-") && !outcome.finalUrl) break; // http has the same name
    }
    if (!nameInDoubt) break;
  }
  return best!;
}

/** After a 4xx: without `www.`, with a trailing slash, and with both. */
async function visitRespellings(url: URL, mayDropWww: boolean, visit: Visit): Promise<FetchOutcome | undefined> {
  const hostname = mayDropWww ? withoutWww(url.hostname) : url.hostname;
  const pathname = url.pathname.endsWith("/") ? url.pathname : `${url.pathname}/`;
  const tried = new Set([url.href]);
  for (const change of [{ hostname }, { pathname }, { hostname, pathname }]) {
    const variant = Object.assign(new URL(url), change);
    if (tried.has(variant.href)) continue;
    tried.add(variant.href);
    const outcome = await visit(variant);
    if (outcome.ok) return outcome;
  }
  return undefined;
}

function isMissing(outcome: FetchOutcome): boolean {
  return !outcome.ok && outcome.status === "error-page" && outcome.httpStatus! < 500;
}

/** Any answer counts for more than none. */
function progressOf(failure: FetchFailure): number {
  return PROGRESS.get(failure.error.code)! + (failure.finalUrl ? PROGRESS.size : 0);
}

function overHttp(url: URL): URL {
  return new URL(`http${url.href.slice("https".length)}`);
}

function withWww(url: URL): URL | undefined {
  if (isIpHost(url.hostname) || url.hostname.startsWith("www.") || !url.hostname.includes(".")) return undefined;
  return Object.assign(new URL(url), { hostname: `www.${url.hostname}` });
}
