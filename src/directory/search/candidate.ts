import type { SearchHit } from "./search-answer.js";

/** A page that a search has found and not yet read. */
export interface Candidate {
  /** Null for a site that is known only from a correction. */
  id: number | null;
  /** Known for a site, and where the query is an address. */
  host: string | null;
  /** As in `page_keys`; null without a page. */
  copy: number | null;
  roots: string | null;
  language: string | null;
  matched: SearchHit["matched"];
  relevance: number;
}

/** The best first. Of a page that was found twice, and of a set of copies, only the best stays. */
export function inOrder(candidates: readonly Candidate[]): Candidate[] {
  const seen = new Set<string | number | null>();
  return candidates
    .toSorted((a, b) => b.relevance - a.relevance)
    .filter(({ copy, host }) => !seen.has(copy ?? host) && seen.add(copy ?? host));
}
