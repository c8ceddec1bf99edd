import type { RiskId } from "../core/ids.js";
import type { Risk } from "../core/result.js";
import { correctedJudgement, type Scores } from "../directory/judgement.js";
import { knownRisks, risksOf } from "../directory/known-risks.js";
import { type Selection, scanPages, scanSites } from "../directory/scan.js";
import type { PageRow, Sql } from "../directory/tables.js";
import type { Site } from "../directory/verdict.js";
import { knownSites } from "../sites/known-sites.js";

/** What is in one of the topics, or offers one of the risks. With neither, everything. */
export interface FilterSelection extends Selection {
  risks: readonly RiskId[];
}

const EVERYTHING: Selection = { topics: [], minScore: 0 };

/** No index holds risks, so with any of those every page is looked at. */
export async function* selectPages(db: Sql, selection: FilterSelection): AsyncGenerator<PageRow> {
  if (selection.risks.length === 0) return yield* scanPages(db, selection);
  for await (const row of scanPages(db, EVERYTHING)) {
    const { result, scores } = correctedJudgement(row);
    if (isInTopics(scores, selection) || selectedRisks(risksOf({ ...result, scores }), selection).length > 0) yield row;
  }
}

/** Each site has the risks that the bundled table knows of it too, since a bot wall hides them from the model. */
export async function* selectSites(db: Sql, selection: FilterSelection): AsyncGenerator<Site & { risks: Risk[] }> {
  const byRisks = selection.risks.length > 0;
  for await (const site of scanSites(db, byRisks ? EVERYTHING : selection)) {
    const address = URL.parse(`http://${site.host}`);
    const correction = site.basis === "correction" ? site : undefined;
    const known = { host: site.host, site, correction, lists: [] };
    const found =
      site.basis === "few-pages" ? risksOf(site) : knownRisks(known, address ? knownSites().about(address) : undefined);
    const risks = found.map(({ id, score }) => ({ id, score }));
    if (!byRisks || isInTopics(site.scores, selection) || selectedRisks(risks, selection).length > 0)
      yield { ...site, risks };
  }
}

export function selectedRisks<Found extends Risk>(
  found: readonly Found[],
  { risks, minScore }: Pick<FilterSelection, "risks" | "minScore">,
): Found[] {
  return found.filter(({ id, score }) => score >= minScore && risks.includes(id));
}

function isInTopics(scores: Scores, { topics, minScore }: Selection): boolean {
  return scores.some(([id, score]) => score >= minScore && topics.includes(id));
}
