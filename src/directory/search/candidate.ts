import type { SearchHit } from "./search-answer.js";

/** A page that a search has found and not yet read. */
export interface Candidate {
  /** Null for a site that is known only from a correction. */
  id: number | null;
  host: string | null;
  /** Equal for pages of equal title and text. */
  copy: string | null;
  language: string | null;
  matched: SearchHit["matched"];
  relevance: number;
}

/** The best first. Of a page that was found twice, and of a set of copies, only the best stays. */
export function inOrder(candidates: readonly Candidate[]): Candidate[] {
  const seen = new Set<string | number | null>();
  return candidates
    .toSorted((a, b) => b.relevance - a.relevance)
    .filter(({ copy, id, host }) => !seen.has(copy ?? id ?? host) && seen.add(copy ?? id ?? host));
}
