import type { LookUp } from "../../directory/look-up.js";
import { matchTopics, reasonOf, type Verdict } from "../../directory/verdict.js";
import { SQUID_LIMITS } from "./limits.js";
import type { Answer } from "./protocol.js";

export interface Policy {
  /** Resolved ids. */
  topics: readonly string[];
  minScore: number;
  /** The answer for a site whose topic is not known. */
  unknown: "OK" | "ERR";
}

/** A correction settles it; else the very page may match, or its site, or for want of that the host above it. */
export function decide({ host, correction, page, site, parent }: LookUp, policy: Policy): Answer {
  const matches = (verdict: Verdict): boolean => matchTopics(verdict, policy.topics, policy.minScore) !== undefined;
  const by = (verdict: Verdict, name = host): Answer => ({
    code: matches(verdict) ? "OK" : "ERR",
    message: `${name}: ${reasonOf(verdict)}`,
  });
  if (correction) return by(correction);
  if (page && matches(page)) return by(page);
  if (site && isSettled(site)) return by(site);
  if (parent && matches(parent)) return by(parent, parent.host);
  if (page && isSettled(page)) return by(page);
  const why = site?.checkedAt === undefined ? "not classified yet" : `no topic is known (${site.status})`;
  return { code: policy.unknown, message: `${host}: ${why}` };
}

/** Whether the site's front page should be read now. */
export function isDue({ site, correction }: LookUp, maxAgeMs: number): boolean {
  if (correction && site?.basis === "correction") return false;
  if (site?.checkedAt === undefined) return true;
  return Date.now() - site.checkedAt >= (isSettled(site) ? maxAgeMs : Math.min(maxAgeMs, SQUID_LIMITS.retryMs));
}

/** An unsure page has been read, and is in none of the topics. */
function isSettled({ status, topics, basis }: Verdict): boolean {
  return ((topics.length > 0 || status === "unsure") && basis !== "few-pages") || status === "parked";
}
