import { lineageOf } from "../core/model/label-tree.js";
import { siteOf } from "../core/page/address.js";
import { type Correction, hostLineage, listCorrections } from "../directory/corrections.js";
import { hostsOfLists, listHostLists } from "../directory/host-lists.js";
import { nameOfKey } from "../directory/page-place.js";
import { type Selection, scanPages, scanSites } from "../directory/scan.js";
import type { Sql } from "../directory/tables.js";
import type { Site } from "../directory/verdict.js";
import { knownSites } from "../sites/known-sites.js";

/** What a filter should block for some topics. */
export interface FilterList {
  /** Hosts that are in the topics as a whole. */
  sites: Pick<Site, "host" | "url">[];
  /** How many hosts are left out because only a few inner pages speak for them, or because tenants share them. */
  doubtfulSites: number;
  /** Subdomains and pages of `sites` that a person has put outside the topics. */
  exceptions: Correction[];
}

export async function filterList(db: Sql, selection: Selection): Promise<FilterList> {
  const sites: FilterList["sites"] = [];
  let doubtfulSites = 0;
  for await (const { host, url, basis } of scanSites(db, selection)) {
    if (basis === "correction" || (basis !== "few-pages" && !hasTenants(host))) sites.push({ host, url });
    else doubtfulSites++;
  }
  const hosts = new Set(sites.map(({ host }) => host));
  const outside = (await listCorrections(db)).filter((correction) => !isWithin(correction, selection));
  const correctedSites = new Set(outside.flatMap(({ scope, target }) => (scope === "site" ? target : [])));
  const correctedHosts = new Set(outside.flatMap(({ scope, target }) => (scope === "host" ? target : [])));
  const lists = (await listHostLists(db)).filter(
    ({ topic }) => topic !== null && isWithin({ topics: [topic] }, selection),
  );
  for (const host of (
    await hostsOfLists(
      db,
      lists.map(({ id }) => id),
    )
  ).sort()) {
    if (hosts.has(host) || correctedHosts.has(host) || (correctedSites.size > 0 && isCovered(host, correctedSites)))
      continue;
    if (hasTenants(host) || knownSites().isShared(host)) {
      doubtfulSites++;
    } else {
      hosts.add(host);
      sites.push({ host, url: `https://${host}/` });
    }
  }
  const exceptions = outside.filter(({ target }) => isCovered(target, hosts));
  return { sites, doubtfulSites, exceptions };
}

/** The pages in the topics that a list's hosts do not cover, as `urlKey` writes them. */
export async function uncoveredPages(db: Sql, selection: Selection, { sites }: FilterList): Promise<string[]> {
  const hosts = new Set(sites.map(({ host }) => host));
  const keys = new Set<string>();
  for await (const { url_key, host } of scanPages(db, selection)) if (host !== null) keys.add(url_key);
  for (const correction of await listCorrections(db)) {
    if (correction.scope === "page" && isWithin(correction, selection)) keys.add(correction.target);
  }
  return [...keys].filter((key) => nameOfKey(key) === undefined && !isCovered(key, hosts)).sort();
}

function isWithin({ topics }: Pick<Correction, "topics">, selection: Selection): boolean {
  return topics.flatMap(lineageOf).some((id) => selection.topics.includes(id));
}

function isCovered(key: string, hosts: ReadonlySet<string>): boolean {
  return nameOfKey(key) === undefined && hostLineage(hostOfKey(key)).some((host) => hosts.has(host));
}

function hostOfKey(key: string): string {
  return key.split(/[/?]/, 1)[0]!.replace(/:\d+$/, "");
}

/** As `github.io` has. Filters apply a host's rule to its subdomains too. */
function hasTenants(host: string): boolean {
  const below = siteOf(`http://tenant.${host}`);
  return below === `tenant.${host}` && host.includes(".");
}
