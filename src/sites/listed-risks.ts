import { fitsTopics, strongestRisks } from "../core/model/risks.js";
import type { Result, Risk } from "../core/result.js";
import type { SiteFacts } from "./known-sites.js";

/** From this score on, a page's topic can overrule the table's risk, and the table's topic a page's. */
const OVERRULING_SCORE = 0.8;
const PLAIN_PIRACY = 0.95;

/** The table's risks of a site, but for those that its page belies. A pirate's front page often shows only a search box. */
export function listedRisks(facts: SiteFacts, page?: Pick<Result, "status" | "topics">): Risk[] {
  if (page?.status === "parked") return [];
  const accepted = page?.topics.filter(({ runnerUp }) => !runnerUp) ?? [];
  const isSure = accepted.some(({ score }) => score >= OVERRULING_SCORE);
  return facts.risks.filter((risk) => !isSure || fitsTopics(risk, accepted));
}

export function withListedRisks(result: Result, facts: SiteFacts): Result {
  const listed = listedRisks(facts, result);
  return listed.length > 0 ? { ...result, risks: strongestRisks([...(result.risks ?? []), ...listed]) } : result;
}

/** Words hardly tell a free library from a pirate one, so the table has the last word where it is sure of a site. */
export function isDoubtfulPiracy({ id, score }: Risk): boolean {
  return id === "piracy" && score < PLAIN_PIRACY;
}

export function withoutDoubtfulPiracy(result: Result, { basis, topic, risks }: SiteFacts): Result {
  const isLawful = basis === "list" && risks.length === 0 && (topic?.score ?? 0) >= OVERRULING_SCORE;
  return isLawful && result.risks
    ? { ...result, risks: result.risks.filter((risk) => !isDoubtfulPiracy(risk)) }
    : result;
}
