import { correctedRisks, risksOfTopics, strongestRisks } from "../core/model/risks.js";
import { hasContent, type Risk } from "../core/result.js";
import { knownSites, type SiteFacts } from "../sites/known-sites.js";
import { listedRisks } from "../sites/listed-risks.js";
import type { ListEntry } from "./host-lists.js";
import type { LookUp } from "./look-up.js";
import { groundsOf, type Verdict } from "./verdict.js";

export interface KnownRisk extends Risk {
  /** The host that offers it, which may lie above the one that was asked about. */
  host: string;
  basis: "correction" | "list" | "directory";
  /** The name of the imported list that has it. */
  list?: string;
  /** For a person to read, such as `the front page`. */
  grounds: string;
}

/** All that an address offers by the directory's lists and pages and by the bundled table, with corrections applied. */
export function knownRisks(known: LookUp, bundled: SiteFacts | undefined): KnownRisk[] {
  const { host, correction, lists, page, site, parent } = known;
  const by = (verdict: Verdict | undefined, owner: string): KnownRisk[] =>
    verdict && verdict.basis !== "few-pages"
      ? risksOf(verdict).map((risk) => ({ ...risk, host: owner, basis: "directory", grounds: groundsOf(verdict) }))
      : [];
  const read = site?.basis === "few-pages" ? undefined : site;
  const isRead = read !== undefined && (hasContent(read) || read.status === "parked");
  const listed = (risks: Risk[], owner: string, list?: string): KnownRisk[] => {
    const grounds = list === undefined ? "the bundled table of sites" : `the list ${list}`;
    return risks.map((risk) => ({ ...risk, host: owner, basis: "list", list, grounds }));
  };
  const risks = [
    ...lists.flatMap((entry) => listed(risksOfList(entry), entry.host, entry.list)),
    ...by(page, host),
    ...by(site, host),
    ...(parent && !isRead && !knownSites().isShared(parent.host) ? by(parent, parent.host) : []),
    ...(bundled ? listed(listedRisks(bundled, read), bundled.host) : []),
  ];
  if (!correction) return strongestRisks(risks);
  const byPerson = { host, basis: "correction", grounds: groundsOf(correction) } as const;
  return correctedRisks(risks, correction.topics).map((risk) => ({ ...byPerson, ...risk }));
}

/** A page that was stored before models told risks has those of its topics, until it is read again. */
export function risksOf({ risks, scores }: Pick<Verdict, "risks" | "scores">): Risk[] {
  return risks ?? risksOfTopics(scores.map(([id, score]) => ({ id, score })));
}

/** A list under `gambling` is one of gambling sites, whether or not it was also given the risk. */
export function risksOfList({ topic, risk }: Pick<ListEntry, "topic" | "risk">): Risk[] {
  const named = risk === null ? [] : [{ id: risk, score: 1 } as Risk];
  return [...named, ...risksOfTopics(topic === null ? [] : [{ id: topic, score: 1 }])];
}
