import type { Kysely } from "kysely";
import type { Tables } from "../directory/tables.js";
import type { Outcome } from "./outcome.js";

export type CrawlTables = {
  /** `plan`, `aim` and `totals` are JSON. `leader` names the run that may write. */
  crawls: { id: number; name: string; plan: string; aim: string; totals: string; leader: string };
  frontier: FrontierRow;
  /**
   * What became of an entry of the frontier, by its id. The highest `standing` is listed first; `counted` is 1 where it
   * counts as a page. `facts` is JSON, and null for what was tried before this table was there.
   */
  crawl_pages: {
    id: number;
    crawl_id: number;
    outcome: Outcome;
    standing: number;
    counted: number;
    facts: string | null;
  };
  /** The editorial links between a crawl's pages, by their ids in the frontier. */
  crawl_links: { crawl_id: number; source: number; target: number; weight: number };
  /** The fingerprints of the contents seen. */
  crawl_prints: { crawl_id: number; print: string };
  /** For each pattern of addresses, how many of its pages were fetched and how many said nothing new. */
  crawl_shapes: { crawl_id: number; shape: string; pages: number; repeats: number; closed: number };
};

/** Every address that a crawl has met, fetched or not. */
export interface FrontierRow {
  id: number;
  crawl_id: number;
  url_hash: string;
  url: string;
  /** For a sitemap, the host that named it. */
  host: string;
  /** A `site` stands for finding out which sitemaps it has; a `sitemap-part` was named by an index. */
  kind: "page" | "site" | "sitemap" | "sitemap-part";
  state: "waiting" | "done" | "failed" | "dropped";
  /** Who gave the address, which settles whether it may be a private one. */
  source: "typed" | "private" | "public";
  depth: number;
  shape: string;
  /** The best score of the links to it. */
  score: number;
  /** The relevance that the pages before it hand down. */
  inherited: number;
  /** What the best hub that links to it adds, and that hub's id. */
  boost: number;
  hub: number;
  /** The lowest is fetched first. */
  cost: number;
  /** Once it is fetched, 1 if it was relevant. */
  relevant: number;
  /** As a hub: the weight of its links that have been tried, and of those that led to a relevant page. */
  tried: number;
  found: number;
}

export type CrawlSql = Kysely<Tables & CrawlTables>;

export function costOf({ score, boost }: Pick<FrontierRow, "score" | "boost">): number {
  return (1 - score) * (1 - boost);
}
