import type { Result } from "../core/result.js";
import type { PageRecord } from "../directory/page-record.js";
import type { Provenance } from "../pipeline/page-loader.js";
import type { Entry } from "./frontier.js";
import type { Outcome, Skipped } from "./outcome.js";
import type { ScoredLink } from "./score-links.js";
import type { Survey } from "./survey-page.js";

/** What a visitor needs to know of an entry. */
export type CrawlTarget = Pick<Entry, "url" | "host" | "kind" | "source">;

export type Findings = PageFindings | SitemapFindings;

export interface PageFindings {
  result: Result;
  /** Absent where there was no page to read. */
  survey?: Survey;
  record?: PageRecord;
  provenance: Provenance;
  isPrivate: boolean;
  noindex: boolean;
  nofollow: boolean;
}

/** A page as the crawl has judged it. */
export interface CrawledPage {
  url: string;
  result: Result;
  outcome: Outcome;
  relevant: boolean;
  /** From 0 to 1: the probability of the topics, or the likeness to the nearest example. */
  relevance: number;
  /** Links between a seed and it. */
  depth: number;
  /** Why a page that was read is not kept. */
  skipped?: Skipped;
}

export interface SitemapFindings {
  links: ScoredLink[];
  sitemaps: string[];
  isPrivate: boolean;
}

/** Fetches and judges entries, here or on a queue's workers. It rejects only when the crawl cannot go on. */
export type Visit = (target: CrawlTarget) => Promise<Findings>;
