import type { Generated, Kysely } from "kysely";

/** Times are milliseconds since 1970, and flags are 0 or 1. */
export interface Tables {
  webtaxon: { name: string; value: string };
  topics: { id: string; name: string; position: number };
  models: { id: string; name: string; first_used_at: number };
  kept_models: { version: number; part: number; model_id: string; kept_at: number; bytes: Uint8Array };
  pages: PageRow;
  page_contents: ContentRow;
  /** With corrections applied, and a row for each ancestor too. */
  page_topics: { page_id: number; topic: string; score: number };
  page_ranks: { page_id: number; ranks: Uint8Array };
  /** `roots` is JSON. `copy` is equal for pages of equal title, text and roots. */
  page_keys: { page_id: number; copy: number; roots: string };
  page_texts: TextRow;
  /** See `similar/sketches.ts`. */
  page_sketches: { block: number; sketches: Uint8Array };
  /** `links` is JSON: the page's `StoredLink`s. `is_indexed` says whether the table below has them too. */
  page_links: { page_id: number; is_indexed: number; links: string };
  links: { page_id: number; target_hash: string; anchor: string; role: string };
  sites: SiteRow;
  site_topics: { host: string; topic: string; score: number; language: string | null };
  corrections: CorrectionRow;
  /** The pages that visitors may see, and the sites as those pages alone show them. */
  public_pages: { id: number };
  public_sites: SiteRow;
  public_site_topics: Tables["site_topics"];
  hidden_sites: { host: string; created_at: number };
  host_lists: {
    id: Generated<number>;
    name: string;
    topic: string | null;
    risk: string | null;
    hosts: number;
    imported_at: number;
  };
  listed_hosts: { host: string; list_id: number };
}

export interface PageRow {
  id: number;
  url_hash: string;
  /** The address as `urlKey` writes it; for a page without one, its id and origin. */
  url_key: string;
  host: string | null;
  is_front: number;
  /** JSON: the model's `Judgement`, which a correction never changes. */
  judgement: string;
  /** JSON: the topics that a person gave the page or its site. */
  correction: string | null;
  /** The best topic's score, or 0 for an unsure page; null where a person has corrected it. */
  certainty: number | null;
  summary: string;
  content_hash: string | null;
  model_id: string;
  checked_at: number;
  /** Whether it came from a private address or with credentials; null where that is not known. */
  is_private: number | null;
}

export interface ContentRow {
  page_id: number;
  format: "html" | "text";
  content_type: string | null;
  title: string | null;
  compressed: Uint8Array;
}

/** The parts of a `PageEntry` that the text index does not hold. */
export interface TextRow {
  page_id: number;
  language: string;
  title_terms: string;
  embedding: Uint8Array | null;
  sequence: Uint8Array;
  passages: string;
}

export interface SiteRow {
  host: string;
  /** The registrable domain. */
  domain: string;
  /** The page that stands for the site. */
  page_id: number | null;
  /** JSON: a `Site`. */
  verdict: string;
}

export interface CorrectionRow {
  id: number;
  scope: "page" | "host" | "site";
  target: string;
  target_hash: string;
  /** JSON: topic ids. */
  topics: string;
  created_at: number;
}

/** A connection or a transaction. */
export type Sql = Kysely<Tables>;
