import { withoutCredentials } from "../core/credentials.js";
import { hostKey, parseAddress } from "../core/page/address.js";
import { keyHash } from "../directory/page-place.js";
import { cleanUrl, crawlKey } from "./clean-url.js";
import type { SitemapFindings } from "./findings.js";
import type { Entry, Lead } from "./frontier.js";
import type { Scope } from "./scope.js";
import { linkScore, type ScoredLink } from "./score-links.js";
import type { CrawlPlan } from "./stored-crawl.js";
import type { TrapWatch } from "./trap-watch.js";
import { isWorthFetching, urlShape } from "./url-shape.js";

/** Above every link's score. */
const SEED_SCORE = 2;
/** A site's sitemaps are read before links that promise nothing, and after those that promise much. */
const SITEMAP_SCORE = { least: 0.15, perRelevance: 0.25 };
/** Sitemaps list all that a site has, so a page found there inherits less than a linked one. */
const SITEMAP_INHERITANCE = 0.5;

/** The page or sitemap that links were found on. */
interface Origin {
  depth: number;
  isPrivate: boolean;
  /** What it hands down to its links. */
  relevance: number;
  /** Scales its links' scores. */
  worth: number;
}

export function seedLead(seed: string): Lead {
  const url = cleanUrl(parseAddress(seed)!.url);
  return {
    ...pageLead(url),
    url: withoutCredentials(seed),
    source: "typed",
    depth: 0,
    score: SEED_SCORE,
    inherited: 0,
  };
}

export function pageLead(url: URL): Pick<Lead, "key" | "url" | "host" | "kind" | "shape"> {
  return { key: crawlKey(url), url: url.href, host: hostKey(url), kind: "page", shape: keyHash(urlShape(url)) };
}

/** Turns what was found into what may be fetched, within a crawl's limits. */
export class Leads {
  constructor(
    private readonly plan: CrawlPlan,
    private readonly scope: Scope,
    private readonly traps: TrapWatch,
  ) {}

  ofLinks(links: readonly ScoredLink[], origin: Origin): Lead[] {
    const { languages } = this.plan;
    if (!this.goesBeyond(origin)) return [];
    return links.flatMap((link) => {
      if (link.nofollow || (link.language && languages.length > 0 && !languages.includes(link.language))) return [];
      const url = parseAddress(link.url)?.url;
      if (!url || !isWorthFetching(url) || !this.scope.includes(url)) return [];
      const lead = { ...pageLead(url), key: link.key, source: sourceOf(origin), depth: origin.depth + 1 };
      const score = origin.worth * linkScore(link, origin.relevance);
      return this.traps.isClosed(lead.shape) ? [] : [{ ...lead, score, inherited: origin.relevance }];
    });
  }

  /** The task of finding the sitemaps of a page's site. */
  ofSite(page: URL, origin: Origin): Lead[] {
    if (!this.plan.sitemaps || !this.goesBeyond(origin)) return [];
    const score = SITEMAP_SCORE.least + SITEMAP_SCORE.perRelevance * origin.relevance;
    const inherited = SITEMAP_INHERITANCE * origin.relevance;
    const place = { key: `site ${page.host}`, url: page.origin, host: hostKey(page), shape: keyHash("sitemap") };
    return [{ ...place, kind: "site", source: sourceOf(origin), depth: origin.depth, score, inherited }];
  }

  ofSitemap({ id: _, ...entry }: Entry, { links, sitemaps, isPrivate }: SitemapFindings): Lead[] {
    const origin = { depth: entry.depth, isPrivate, relevance: entry.inherited, worth: 1 };
    const kind: Lead["kind"] = entry.kind === "site" ? "sitemap" : "sitemap-part";
    // An index may not list indexes, which also keeps a chain of them from going on for ever.
    const files = entry.kind === "sitemap-part" ? [] : sitemaps.map(withoutCredentials);
    return [
      ...files.map((url) => ({ ...entry, key: `sitemap ${entry.host} ${url}`, url, kind, source: sourceOf(origin) })),
      ...this.ofLinks(links, origin),
    ];
  }

  private goesBeyond({ depth }: Origin): boolean {
    return this.plan.maxDepth === null || depth < this.plan.maxDepth;
  }
}

export function sourceOf({ isPrivate }: Pick<Origin, "isPrivate">): Lead["source"] {
  return isPrivate ? "private" : "public";
}
