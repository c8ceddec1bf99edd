import { lineageOf } from "../core/model/label-tree.js";
import { correctedRisks } from "../core/model/risks.js";
import { isIpHost, siteOf } from "../core/page/address.js";
import type { Risk } from "../core/result.js";
import { type Correction, hostLineage, listCorrections } from "../directory/corrections.js";
import { hostsOfLists, listHostLists } from "../directory/host-lists.js";
import { risksOfList } from "../directory/known-risks.js";
import { nameOfKey } from "../directory/page-place.js";
import type { Sql } from "../directory/tables.js";
import type { Site } from "../directory/verdict.js";
import { knownSites } from "../sites/known-sites.js";
import { type FilterSelection, selectedRisks, selectPages, selectSites } from "./select.js";

/** What a filter should block for some topics and risks. */
export interface FilterList {
  /** Hosts that are selected as a whole. */
  sites: ListedSite[];
  /** How many hosts are left out because only a few inner pages speak for them, or because tenants share them. */
  doubtfulSites: number;
  /** Subdomains and pages of `sites` that a person has put outside the selection. */
  exceptions: Correction[];
}

type ListedSite = Pick<Site, "host" | "url"> & {
  risks: Risk[];
  /** Where a host is corrected without its subdomains, only it may be selected, or only they. */
  only?: "host" | "subdomains";
};

export async function filterList(db: Sql, selection: FilterSelection): Promise<FilterList> {
  const sites = new Map<string, ListedSite>();
  const doubtful = new Set<string>();
  const corrections = await listCorrections(db);
  const correctionOf = nearestCorrection(corrections);
  for await (const { host, url, basis, risks } of selectSites(db, selection)) {
    const only = correctionOf(host)?.scope === "host" && !isIpHost(host) ? "host" : undefined;
    if (basis === "correction" || (basis !== "few-pages" && !hasTenants(host)))
      sites.set(host, { host, url, risks, only });
    else doubtful.add(host);
  }
  const added: ListedSite[] = [];
  for (const site of await importedSites(db, selection, corrections)) {
    if (hasTenants(site.host) || knownSites().isShared(site.host)) doubtful.add(site.host);
    else added.push(site);
  }
  // A newer correction of the host alone leaves its site's in force on the subdomains.
  for (const { scope, target: host, topics } of corrections) {
    if (scope === "site" && correctionOf(host)?.scope === "host" && isSelected(topics, [], selection))
      added.push({ host, url: `https://${host}/`, risks: [], only: "subdomains" });
  }
  for (const site of added.sort((a, b) => (a.host < b.host ? -1 : 1))) {
    const earlier = sites.get(site.host);
    sites.set(site.host, earlier ? joined(earlier, site) : site);
  }
  const exceptions = corrections.filter(({ scope, target, topics }) => {
    const covering = sitesCovering(target, sites).filter(({ only }) => scope !== "site" || only !== "host");
    return (
      covering.length > 0 &&
      !isSelected(
        topics,
        covering.flatMap(({ risks }) => risks),
        selection,
      )
    );
  });
  const doubtfulSites = [...doubtful].filter((host) => !sites.has(host)).length;
  return { sites: [...sites.values()], doubtfulSites, exceptions };
}

/** The hosts of the selected lists, as far as corrections leave them selected. */
async function importedSites(db: Sql, selection: FilterSelection, corrections: Correction[]): Promise<ListedSite[]> {
  const ofHost = nearestCorrection(corrections);
  const ofSubdomains = nearestCorrection(corrections.filter(({ scope }) => scope === "site"));
  const sites: ListedSite[] = [];
  for (const list of await listHostLists(db)) {
    const risks = selectedRisks(risksOfList(list), selection);
    if (risks.length === 0 && !isSelected(list.topic === null ? [] : [list.topic], [], selection)) continue;
    const isKeptBy = (correction?: Correction): boolean =>
      !correction || isSelected(correction.topics, risks, selection);
    for (const host of await hostsOfLists(db, [list.id])) {
      const [hasHost, hasSubdomains] = [isKeptBy(ofHost(host)), isKeptBy(ofSubdomains(host))];
      const only = hasHost === hasSubdomains ? undefined : hasHost ? "host" : "subdomains";
      if (hasHost || hasSubdomains) sites.push({ host, url: `https://${host}/`, risks, only });
    }
  }
  return sites;
}

/** What two sources say of one host. */
function joined(first: ListedSite, second: ListedSite): ListedSite {
  return {
    ...first,
    risks: [...first.risks, ...second.risks],
    only: first.only === second.only ? first.only : undefined,
  };
}

/** The selected pages that a list's hosts do not cover, as `urlKey` writes them. */
export async function uncoveredPages(db: Sql, selection: FilterSelection, { sites }: FilterList): Promise<string[]> {
  const byHost = new Map(sites.map((site) => [site.host, site]));
  const keys = new Set<string>();
  for await (const { url_key, host } of selectPages(db, selection)) if (host !== null) keys.add(url_key);
  for (const { scope, target, topics } of await listCorrections(db)) {
    if (scope === "page" && isSelected(topics, [], selection)) keys.add(target);
  }
  return [...keys].filter((key) => nameOfKey(key) === undefined && sitesCovering(key, byHost).length === 0).sort();
}

/** Whether what a person has put under some topics is selected, by those or by the risks that it keeps. */
function isSelected(topics: readonly string[], risks: readonly Risk[], selection: FilterSelection): boolean {
  const kept = correctedRisks(
    risks,
    topics.map((id) => ({ id, score: 1 })),
  );
  return (
    topics.flatMap(lineageOf).some((id) => selection.topics.includes(id)) || selectedRisks(kept, selection).length > 0
  );
}

/** Finds the correction that holds for a whole host. */
function nearestCorrection(corrections: readonly Correction[]): (host: string) => Correction | undefined {
  const ofScope = (wanted: Correction["scope"]): Map<string, Correction> =>
    new Map(corrections.filter(({ scope }) => scope === wanted).map((one) => [one.target, one]));
  const [ofHosts, ofSites] = [ofScope("host"), ofScope("site")];
  return (host) =>
    ofHosts.get(host) ??
    (ofSites.size > 0
      ? hostLineage(host)
          .map((above) => ofSites.get(above))
          .find(Boolean)
      : undefined);
}

/** The listed hosts whose rules match a page or a site. */
function sitesCovering(key: string, sites: ReadonlyMap<string, ListedSite>): ListedSite[] {
  if (nameOfKey(key) !== undefined) return [];
  const own = hostOfKey(key);
  return hostLineage(own)
    .flatMap((host) => sites.get(host) ?? [])
    .filter(({ host, only }) => only !== "host" || host === own);
}

function hostOfKey(key: string): string {
  return key.split(/[/?]/, 1)[0]!.replace(/:\d+$/, "");
}

/** As `github.io` has. Filters apply a host's rule to its subdomains too. */
function hasTenants(host: string): boolean {
  const below = siteOf(`http://tenant.${host}`);
  return below === `tenant.${host}` && host.includes(".");
}
