import { readFileSync } from "node:fs";
import { WebtaxonError } from "../core/errors.js";
import { Catalogue, type CatalogueState } from "../core/model/catalogue.js";
import { decodeModelFile } from "../core/model/decode-model-file.js";
import { rootOf } from "../core/model/label-tree.js";
import type { ResultOptions } from "../core/model/model.js";
import { HARMFUL_TOPICS } from "../core/model/risks.js";
import { hostKey, isChore, isIpHost, siteOf } from "../core/page/address.js";
import { HAS_PACKAGE_FILES, packageFile } from "../core/platform.js";
import type { Risk, Topic } from "../core/result.js";
import { NameModel, type NameModelState, type SiteName } from "./name-model.js";
import { type SiteEntry, SiteTable, type SiteTableState } from "./site-table.js";

/** The content of `SITES_FILE`, which is laid out as a model file is. */
export type SitesContent = {
  /** As results give it. A new table gets a new name. */
  readonly name: string;
  readonly catalogue: CatalogueState;
  readonly table: SiteTableState;
  readonly names: NameModelState;
};

/** What is known of a site without reading it. */
export interface SiteFacts {
  /** Where the topic comes from, or else the risks. */
  readonly basis: "list" | "name";
  /** The listed host, which may lie above the one that was asked about. */
  readonly host: string;
  readonly topic: { readonly id: string; readonly score: number } | undefined;
  /** Only a list gives these, never a name. */
  readonly risks: readonly Risk[];
}

/** A host as the table sees it. */
export interface Listing {
  /** That of the host, or of the nearest one above it that is not shared. */
  readonly entry: SiteEntry | undefined;
  /** The entry's host, or else the registrable domain or the tenant's host. */
  readonly owner: string;
  readonly isTenant: boolean;
}

export const SITES_FILE = "models/sites.model";

const PRIVATE_NAME = /\.(?:local|localhost|internal|lan|arpa)$/;
/** Below this a guess is more often wrong than right. */
const LEAST_GUESS = 0.5;
/** `bet` and `sex` hide in many words. */
const LEAST_HARMFUL_GUESS = 0.9;
/** Sites of many subjects, whose subdomains and paths name their sections. */
const SPANNING = new Set([
  "news/general",
  "shopping/marketplaces",
  "shopping/classifieds",
  "reference/directories-search",
]);
const LEAST_SECTION_GUESS = 0.8;
/** A subdomain may be a site's shop, its jobs or its mail. */
const INHERITED_SHARE = 0.9;

/** The table of sites, and behind it the model of names. */
export class KnownSites {
  readonly name: string;
  readonly catalogue: Catalogue;
  readonly labels: readonly string[];
  readonly #table: SiteTable;
  readonly #names: NameModel;
  readonly #englishNames: ReadonlyMap<string, string>;

  constructor({ name, catalogue, table, names }: SitesContent) {
    this.name = name;
    this.catalogue = new Catalogue(catalogue);
    this.labels = catalogue.topics.map(({ id }) => id);
    this.#englishNames = new Map(this.labels.map((id) => [id, this.catalogue.nameOf(id)]));
    this.#table = new SiteTable(table);
    this.#names = new NameModel(names);
  }

  /** Undefined where there is nothing to go on. */
  about(url: URL): SiteFacts | undefined {
    const host = hostKey(url);
    if (isIpHost(host) || !host.includes(".") || PRIVATE_NAME.test(host)) return undefined;
    const path = url.pathname;
    // A host with one dot needs no look at the public suffix list.
    const listing = listingOf(this.#table, host, host.indexOf(".") === host.lastIndexOf(".") ? host : siteOf(url));
    const { entry, owner } = listing;
    // Tenants have paths too, as in `medium.com/@ann`.
    if (entry?.isShared && path.length > 1 && !isChore(path)) return this.#guess(host, { name: "", suffix: "", path });
    if (!entry) return this.#guess(host, nameOf(host, listing, path));
    const score = owner === host ? entry.score : rounded(entry.score * INHERITED_SHARE);
    const risks = entry.risks.map((id) => ({ id, score }));
    if (entry.topic === undefined) {
      const guess = this.#guess(host, nameOf(host, listing, path));
      if (risks.length === 0) return guess;
      return { basis: "list", host: owner, topic: undefined, ...guess, risks };
    }
    if (SPANNING.has(entry.topic) && (owner !== host || path.length > 1)) {
      const section = this.#guess(host, { name: host.slice(0, -owner.length), suffix: "", path }, LEAST_SECTION_GUESS);
      const root = section?.topic?.id;
      // A newspaper's story on casinos or on sex makes it no such site.
      if (root && root !== rootOf(entry.topic) && !HARMFUL_TOPICS.includes(root)) return { ...section, risks };
    }
    return { basis: "list", host: owner, topic: { id: entry.topic, score }, risks };
  }

  /** A built-in topic as results give it. */
  topic({ id, score }: Pick<Topic, "id" | "score">, { names, iab }: Pick<ResultOptions, "names" | "iab">): Topic {
    const name = names === undefined ? this.#englishNames.get(id)! : this.catalogue.nameOf(id, names);
    return iab ? { id, name, score, iab: this.catalogue.iabOf(id)! } : { id, name, score };
  }

  /** Whether unrelated tenants have their sites below a host. */
  isShared(host: string): boolean {
    return this.#table.get(host)?.isShared ?? false;
  }

  #guess(host: string, name: SiteName, least = LEAST_GUESS): SiteFacts | undefined {
    const { topic, score } = this.#names.guess(name);
    if (score < (HARMFUL_TOPICS.includes(topic) ? LEAST_HARMFUL_GUESS : least)) return undefined;
    return { basis: "name", host, topic: { id: topic, score: rounded(score) }, risks: [] };
  }
}

let bundled: KnownSites | undefined;

/** Read on first use. */
export function knownSites(): KnownSites {
  if (!HAS_PACKAGE_FILES) {
    throw new WebtaxonError(
      "missing-part",
      `The table of sites is a file that a bundle does not hold (${SITES_FILE}).`,
      {
        value: SITES_FILE,
        remedy: "Run it in Node with webtaxon installed.",
      },
    );
  }
  bundled ??= new KnownSites(
    decodeModelFile(readFileSync(packageFile(SITES_FILE)), SITES_FILE).content as SitesContent,
  );
  return bundled;
}

/** `site` is the host's registrable domain, above which nothing is inherited. */
export function listingOf(table: Pick<SiteTable, "get">, host: string, site: string): Listing {
  for (let owner = host, below = host; ; below = owner, owner = above(owner)) {
    const entry = table.get(owner);
    if (entry?.isShared && owner !== host) return { entry: undefined, owner: below, isTenant: true };
    if (entry) return { entry, owner, isTenant: false };
    if (owner.length <= site.length) return { entry, owner, isTenant: table.get(above(owner))?.isShared ?? false };
  }
}

export function nameOf(host: string, { owner, isTenant }: Listing, path: string): SiteName {
  const suffix = above(owner);
  return { name: host.slice(0, -suffix.length - 1), suffix: isTenant ? "" : suffix, path };
}

function above(host: string): string {
  return host.slice(host.indexOf(".") + 1);
}

function rounded(score: number): number {
  return Math.round(score * 100) / 100;
}
