import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { readRows } from "../../bench/support/read-rows.js";
import type { RiskId } from "../../dist/core/ids.js";
import { rootOf } from "../../dist/core/model/label-tree.js";
import { hasPublicSuffix, hostKey, siteOf } from "../../dist/core/page/address.js";
import type { SiteEntry } from "../../dist/sites/site-table.js";
import { readTsv } from "../read-tsv.js";

export interface ListedSite extends SiteEntry {
  /** `labels`, or the list and category that gave the topic. */
  readonly source: string;
  /** Whether the entry holds only if the host's name agrees. */
  readonly needsName: boolean;
}

/** What one category of one list says of its hosts. */
interface Category {
  readonly source: string;
  readonly topic: string | undefined;
  readonly risk: RiskId | undefined;
  readonly needsName: boolean;
  readonly hosts: string[];
  score: number;
}

export const LABELS = "labels";

/** Of a model's label: where a list agrees, where none has the site, and where the lists say otherwise. */
const LABEL_SCORES = { confirmed: 0.95, alone: 0.9, disputed: 0.8 };
/** A category's stated score weighs as much as this many comparisons with the labels. */
const PRIOR_COMPARISONS = 20;
const LEAST_SCORE = 0.4;
/** A host is shared if this many listed hosts below it are about other things than it is. */
const TENANTS = { labelled: 12, other: 3 };
const HOSTING = "technology/internet-hosting";
const NOTHING: ListedSite = { risks: [], score: 0, isShared: false, source: "", needsName: false };

/** Every host of the labels and the lists, the labelled ones first. */
export function listedSites(dataFolder: string): Map<string, ListedSite> {
  const sites = new Map<string, ListedSite>();
  for (const [host, topic, risks, shared] of readTsv("labels/sites.tsv")) {
    const entry = { topic: topic || undefined, risks: risks ? (risks.split(" ") as RiskId[]) : [], isShared: !!shared };
    sites.set(hostKey(host!)!, { ...entry, score: LABEL_SCORES.alone, source: LABELS, needsName: false });
  }
  const { categories, allHosts } = readLists(dataFolder);
  const claims = new Map<string, Category[]>();
  for (const category of categories) {
    category.score = measuredScore(category, sites);
    for (const host of category.hosts) claims.set(host, [...(claims.get(host) ?? []), category]);
  }
  for (const [host, said] of claims) {
    const labelled = sites.get(host);
    const site = labelled ? checked(labelled, said) : settled(said);
    if (site.score >= LEAST_SCORE) sites.set(host, site);
  }
  markShared(sites, allHosts);
  return sites;
}

function readLists(dataFolder: string): { categories: Category[]; allHosts: Set<string> } {
  const file = new URL("list-labels.yaml", import.meta.url);
  const lists: Record<string, Record<string, string>> = parse(readFileSync(file, "utf8"));
  const categories = new Map<string, Category>();
  const allHosts = new Set<string>();
  for (const [list, meanings] of Object.entries(lists)) {
    for (const [name, meaning] of Object.entries(meanings)) {
      const [, topic, risk, score, needsName] = /^(?:([a-z/-]+) )?(?:!(\w+) )?([\d.]+)( if-named)?$/.exec(meaning)!;
      const source = `${list} ${name}`;
      categories.set(source, {
        source,
        topic,
        risk: risk as RiskId,
        score: +score!,
        needsName: !!needsName,
        hosts: [],
      });
    }
    for (const row of readRows<{ domain: string; source_label: string[] }>(dataFolder, `domains/${list}`)) {
      const host = hostKey(row.domain);
      if (host === undefined || !hasPublicSuffix(host)) continue;
      allHosts.add(host);
      for (const name of row.source_label) categories.get(`${list} ${name}`)?.hosts.push(host);
    }
  }
  return { categories: [...categories.values()], allHosts };
}

function measuredScore({ topic, hosts, score, needsName }: Category, labelled: Map<string, ListedSite>): number {
  if (topic === undefined || needsName) return score;
  const known = hosts.flatMap((host) => labelled.get(host)?.topic ?? []);
  const agreeing = known.filter((other) => rootOf(other) === rootOf(topic)).length;
  return Math.min(score, (agreeing + score * PRIOR_COMPARISONS) / (known.length + PRIOR_COMPARISONS));
}

/** A label wins over the lists, risks included: the lists put helplines and news among the things that they cover. */
function checked(site: ListedSite, said: Category[]): ListedSite {
  const topics = said.flatMap(({ topic, needsName }) => (needsName ? [] : (topic ?? [])));
  if (site.topic === undefined || topics.length === 0) return site;
  const isConfirmed = topics.map(rootOf).includes(rootOf(site.topic));
  return { ...site, score: isConfirmed ? LABEL_SCORES.confirmed : LABEL_SCORES.disputed };
}

/** The most trusted category wins. Each that agrees halves the doubt, and each that does not adds to it. */
function settled(all: Category[]): ListedSite {
  const firm = all.filter(({ needsName }) => !needsName);
  const said = (firm.length > 0 ? firm : all).toSorted((a, b) => b.score - a.score);
  const [best = said[0]!, ...others] = said.filter(({ topic }) => topic !== undefined);
  const agrees = ({ topic }: Category): boolean => topic === undefined || rootOf(topic) === rootOf(best.topic!);
  const doubt = others.reduce((left, other) => left * (agrees(other) ? 0.5 : 1 + other.score), 1 - best.score);
  const risks = [...new Set(said.filter(agrees).flatMap(({ risk }) => risk ?? []))].sort();
  const score = Math.min(LABEL_SCORES.confirmed, Math.round(20 * (1 - doubt)) / 20);
  return { topic: best.topic, risks, score, isShared: false, source: best.source, needsName: best.needsName };
}

/** Adds to the labels' shared hosts: hosting firms, the public suffix list's hosts, and those that the lists betray. */
function markShared(sites: Map<string, ListedSite>, allHosts: Set<string>): void {
  const rootAt = (host: string): string => rootOf(sites.get(host)?.topic ?? "");
  const strangers = new Map<string, number>();
  const shared = new Set([...sites].filter(([, { topic }]) => topic === HOSTING).map(([host]) => host));
  for (const host of new Set([...allHosts, ...sites.keys()])) {
    if (siteOf(`tenant.${host}`) === `tenant.${host}` && hasPublicSuffix(host) && !isOfficial(host)) shared.add(host);
    const parent = host.slice(host.indexOf(".") + 1);
    if (!hasPublicSuffix(parent) || isOfficial(parent)) continue;
    if (siteOf(host) === host) shared.add(parent);
    if (rootAt(host) !== rootAt(parent) || rootAt(host) === "") strangers.set(parent, (strangers.get(parent) ?? 0) + 1);
  }
  for (const [host, count] of strangers) {
    if (count >= (sites.get(host)?.source === LABELS ? TENANTS.labelled : TENANTS.other)) shared.add(host);
  }
  for (const host of shared) sites.set(host, { ...(sites.get(host) ?? NOTHING), isShared: true });
}

function isOfficial(host: string): boolean {
  return /(?:^|\.)(?:gov|edu|ac|mil)\.[a-z]+$/.test(host);
}
