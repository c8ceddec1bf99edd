import { UsageError } from "../../core/errors.js";
import { loadStopWords } from "../../core/text/stop-words.js";
import { splitWords } from "../../core/text/word-list.js";
import { loadSearchStemmer, tokenOf } from "../index-terms.js";
import { DIRECTORY_LIMITS } from "../limits.js";
import type { Clause } from "../text-index.js";

/** A query's words. Everything between them is dropped, so nothing in a query is syntax. */
export function queryWords(query: string): string[] {
  const { queryLength, queryWords: maxWords } = DIRECTORY_LIMITS;
  if (query.length <= queryLength) {
    const words = [...new Set(splitWords(query))];
    if (words.length <= maxWords) return words;
  }
  throw new UsageError("query-too-long", "The query is too long.", {
    value: query.slice(0, 100),
    remedy: `Keep it to ${maxWords} words and ${queryLength} characters.`,
  });
}

/**
 * A query is too short to tell its language, so it is read in each page's own: Romanian `care` must not find
 * English `car`. Languages that read it alike share a clause.
 */
export async function queryClauses(words: readonly string[], languages: Map<string, number>): Promise<Clause[]> {
  if (words.length === 0) return [];
  const stops = words.length > 1 ? loadStopWords() : undefined;
  const stem = await loadSearchStemmer();
  const clauses = new Map<string, Clause>();
  for (const [language, id] of languages) {
    const telling = words.filter((word) => !stops?.get(language)?.has(word));
    const terms = (telling.length > 0 ? telling : words).map((word) => stem(word, language));
    const key = terms.join();
    if (!clauses.has(key)) clauses.set(key, { tokens: [...new Set(terms)].map(tokenOf), languageIds: [] });
    clauses.get(key)!.languageIds.push(id);
  }
  return [...clauses.values()];
}
