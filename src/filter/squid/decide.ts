import type { RiskId } from "../../core/ids.js";
import { lineageOf } from "../../core/model/label-tree.js";
import { risksOfTopics } from "../../core/model/risks.js";
import type { ListEntry } from "../../directory/host-lists.js";
import { type KnownRisk, knownRisks } from "../../directory/known-risks.js";
import type { LookUp } from "../../directory/look-up.js";
import { matchTopics, reasonOf, type Verdict } from "../../directory/verdict.js";
import type { SiteFacts } from "../../sites/known-sites.js";
import { selectedRisks } from "../select.js";
import { SQUID_LIMITS } from "./limits.js";
import type { Answer } from "./protocol.js";

export interface Policy {
  /** Resolved ids. */
  topics: readonly string[];
  risks: readonly RiskId[];
  minScore: number;
  /** The answer for a site whose topic is not known. */
  unknown: "OK" | "ERR";
}

/** An address matches by a risk, or else by a topic. The table's topics count only where the directory has the same. */
export function decide(known: LookUp, policy: Policy, bundled: SiteFacts | undefined, isBuiltIn: boolean): Answer {
  return byRisks(known, policy, bundled) ?? byTopics(known, policy, isBuiltIn ? bundled : undefined);
}

function byRisks(known: LookUp, policy: Policy, bundled: SiteFacts | undefined): Answer | undefined {
  const [risk] = selectedRisks([...knownRisks(known, bundled), ...guessedRisks(known, bundled)], policy);
  return risk && { code: "OK", message: `${risk.host}: offers ${risk.id} ${risk.score.toFixed(2)} (${risk.grounds})` };
}

/** As with topics, a name speaks only for a site that nothing else is known of, and only where it is all but sure. */
function guessedRisks({ host, correction, site }: LookUp, bundled: SiteFacts | undefined): Omit<KnownRisk, "basis">[] {
  if (correction || (site && isSettled(site)) || bundled?.basis !== "name" || !bundled.topic) return [];
  return risksOfTopics([bundled.topic])
    .filter(({ score }) => score >= SQUID_LIMITS.leastNameScore)
    .map((risk) => ({ ...risk, host, grounds: "its name" }));
}

/**
 * A correction settles it. Else an imported list may match, or the very page, or its site, or for want of that the
 * host above it. `bundled` speaks only where none of those has a topic.
 */
function byTopics(known: LookUp, policy: Policy, bundled: SiteFacts | undefined): Answer {
  const { host, correction, lists, page, site, parent } = known;
  const matches = (verdict: Verdict): boolean => matchTopics(verdict, policy.topics, policy.minScore) !== undefined;
  const by = (verdict: Verdict, name = host): Answer => ({
    code: matches(verdict) ? "OK" : "ERR",
    message: `${name}: ${reasonOf(verdict)}`,
  });
  if (correction) return by(correction);
  const listed = lists.flatMap((entry) => byList(entry, policy) ?? []);
  const listedMatch = listed.find(({ code }) => code === "OK");
  if (listedMatch) return listedMatch;
  if (page && matches(page)) return by(page);
  const guessed = bundled && byBundled(bundled, policy);
  if (site?.status === "unsure" && site.topics.length === 0 && bundled?.basis === "list" && guessed) return guessed;
  if (site && isSettled(site)) return by(site);
  if (parent && matches(parent)) return by(parent, parent.host);
  if (guessed?.code === "OK") return guessed;
  if (page && isSettled(page)) return by(page);
  const other = listed[0] ?? guessed;
  if (other) return other;
  const why = site?.checkedAt === undefined ? "not classified yet" : `no topic is known (${site.status})`;
  return { code: policy.unknown, message: `${host}: ${why}` };
}

function byList({ host, list, topic }: ListEntry, policy: Policy): Answer | undefined {
  if (topic === null) return undefined;
  return { code: isAmong(topic, policy) ? "OK" : "ERR", message: `${host}: ${topic} (the list ${list})` };
}

/** Anyone can choose a name, so a guess from one never lets a site through, and blocks only where it is all but sure. */
function byBundled({ basis, host, topic }: SiteFacts, policy: Policy): Answer | undefined {
  if (!topic) return undefined;
  const isMatch = isAmong(topic.id, policy) && topic.score >= policy.minScore;
  if (basis === "name" && !(isMatch && topic.score >= SQUID_LIMITS.leastNameScore)) return undefined;
  const grounds = basis === "name" ? "its name" : "the bundled table of sites";
  return { code: isMatch ? "OK" : "ERR", message: `${host}: ${topic.id} ${topic.score.toFixed(2)} (${grounds})` };
}

function isAmong(topic: string, { topics }: Policy): boolean {
  return lineageOf(topic).some((id) => topics.includes(id));
}

/** Whether the site's front page should be read now. With `needsRisks`, so is one that was read for its topics alone. */
export function isDue({ site, correction }: LookUp, maxAgeMs: number, needsRisks: boolean): boolean {
  if (correction && site?.basis === "correction") return false;
  if (site?.checkedAt === undefined) return true;
  const lacksRisks = needsRisks && site.basis === "front-page" && site.status === "ok" && !site.risks;
  return (
    Date.now() - site.checkedAt >=
    (isSettled(site) && !lacksRisks ? maxAgeMs : Math.min(maxAgeMs, SQUID_LIMITS.retryMs))
  );
}

/** An unsure page has been read, and is in none of the topics. */
function isSettled({ status, topics, basis }: Verdict): boolean {
  return ((topics.length > 0 || status === "unsure") && basis !== "few-pages") || status === "parked";
}
