import { rootOf } from "../core/model/label-tree.js";
import type { Topic } from "../core/result.js";
import type { InputRow } from "../core/row.js";
import { knownSites } from "../sites/known-sites.js";
import { addressOf, type LookupOptions, type LookupResult, lookUpRow } from "../sites/lookup.js";
import { type KnownRisk, knownRisks } from "./known-risks.js";
import { type LookUp, lookUp } from "./look-up.js";
import type { Sql } from "./tables.js";
import type { Taxonomy } from "./taxonomy.js";
import type { Verdict } from "./verdict.js";

type Answer = Pick<LookupResult, "topics" | "basis" | "host" | "list">;

/** Whether the bundled table of sites speaks a directory's language. One that is still empty has no other. */
export function takesBuiltInTopics(taxonomy: Taxonomy): boolean {
  return taxonomy.ids.length === 0 || knownSites().labels.every((id) => taxonomy.has(rootOf(id)));
}

/** `lookup`, with what a directory holds before the bundled table. */
export function directoryLookup(
  db: Sql,
  taxonomy: Taxonomy,
  options: LookupOptions,
): (row: InputRow) => Promise<LookupResult> {
  const sites = knownSites();
  const isBuiltIn = takesBuiltInTopics(taxonomy);
  const named = (topic: Topic): Topic =>
    isBuiltIn && sites.catalogue.has(topic.id) ? sites.topic(topic, options) : topic;
  return async (row) => {
    const { basis, host, risks: _, ...bundled } = lookUpRow(row, options);
    if (bundled.status === "failed") return bundled;
    const known = (await lookUp(db, String(row.url)))!;
    const fallback = isBuiltIn && bundled.topics.length > 0 ? { topics: bundled.topics, basis, host } : undefined;
    const risks = knownRisks(known, sites.about(addressOf(row)!));
    const answer = storedAnswer(known, taxonomy, basis === "list" ? fallback : undefined) ?? fallback;
    return {
      ...bundled,
      status: answer ? "ok" : "unsure",
      ...(answer ?? (risks[0] && basisOfRisk(risks[0]))),
      topics: answer?.topics.map(named) ?? [],
      ...(risks.length > 0 && { risks: risks.map(({ id, score }) => ({ id, score })) }),
    };
  };
}

/** Where a site has no topic, its likeliest risk says what the answer rests on. */
function basisOfRisk({ basis, host, list }: KnownRisk): Omit<Answer, "topics"> {
  return { basis, host, ...(list !== undefined && { list }) };
}

function storedAnswer(known: LookUp, taxonomy: Taxonomy, inTable: Answer | undefined): Answer | undefined {
  const { host, correction, lists, page, site, parent } = known;
  if (correction) return { topics: correction.topics, basis: "correction", host };
  const entry = lists.find(({ topic }) => topic !== null);
  if (entry) return { topics: [taxonomy.topic(entry.topic!, 1)], basis: "list", host: entry.host, list: entry.list };
  const own = [page, site].find(speaks);
  if (own) return { topics: own.topics, basis: "directory", host };
  if (inTable?.host === host || !parent || !speaks(parent) || knownSites().isShared(parent.host)) return undefined;
  return { topics: parent.topics, basis: "directory", host: parent.host };
}

function speaks(verdict: Verdict | undefined): boolean {
  return verdict !== undefined && verdict.topics.length > 0 && verdict.basis !== "few-pages";
}
