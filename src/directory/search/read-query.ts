import { UsageError } from "../../core/errors.js";
import { hostKey, looksLikeAddress, parseAddress, percentDecode } from "../../core/page/address.js";
import { hashText } from "../../core/text/hash.js";
import { loadStopWords } from "../../core/text/stop-words.js";
import { splitWords } from "../../core/text/word-list.js";
import { DIRECTORY_LIMITS } from "../limits.js";
import { sequenceOf } from "../page-text.js";
import type { Clause, TextQuery } from "../text-index.js";
import type { Vocabulary } from "../vocabulary.js";

/** What a person asked for. Words are folded. */
export interface Query {
  /** Those in quotes too. */
  words: string[];
  /** For each pair of quotes, the hashes of its words. */
  phrases: number[][];
  /** Where the query is an address and nothing else. */
  address: URL | undefined;
}

/** A query as the pages of each language must meet it. */
export interface QueryTerms extends TextQuery {
  tokens: Map<string, readonly string[]>;
}

const QUOTED = /["“”„‟«»＂「」『』]([^"“”„‟«»＂「」『』]*)["“”„‟«»＂「」『』]/g;
/** In a page, the first or last character of a phrase may be half of a pair with its neighbour. */
const LONE_CHARACTER = /^[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Thai}]$/u;

/** Apart from quotes, everything between a query's words is dropped, so nothing in it reaches a database as syntax. */
export function readQuery(text: string, vocabulary: Vocabulary): Query {
  const { queryLength, queryWords } = DIRECTORY_LIMITS;
  const words = text.length <= queryLength && [...new Set(splitWords(text.replace(/\S+/g, asIndexed)))];
  if (!words || words.length > queryWords) {
    throw new UsageError("query-too-long", "The query is too long.", {
      value: text.slice(0, 100),
      remedy: `Keep it to ${queryWords} words and ${queryLength} characters.`,
    });
  }
  const address = isAddress(text.trim()) ? parseAddress(text)!.url : undefined;
  const quoted = address ? [] : Array.from(text.matchAll(QUOTED), ([, phrase]) => phraseOf(phrase!, vocabulary));
  return { words, phrases: quoted.filter((phrase) => phrase.length > 0), address };
}

/**
 * A query is too short to tell its language, so it is read in each page's own: Romanian `care` must not find
 * English `car`. Languages that read it alike share a clause.
 */
export function queryTerms(query: Query, languages: Map<string, number>, vocabulary: Vocabulary): QueryTerms {
  const { words } = query;
  const stops = words.length > 1 && !query.address ? loadStopWords() : undefined;
  const clauses = new Map<string, Clause>();
  const tokens = new Map<string, string[]>();
  for (const [language, id] of words.length > 0 ? languages : []) {
    const telling = words.filter((word) => !stops?.get(language)?.has(word));
    const own = [...new Set((telling.length > 0 ? telling : words).map((word) => vocabulary.token(word, language)))];
    const key = own.join();
    if (!clauses.has(key)) clauses.set(key, { tokens: own, languageIds: [] });
    clauses.get(key)!.languageIds.push(id);
    tokens.set(language, own);
  }
  return { clauses: [...clauses.values()], phrases: query.phrases.map(sequenceOf), tokens };
}

/** Whether the query is an address on a host, or on one above it. */
export function isOnHostOf({ address }: Query, host: string | null): boolean {
  return address !== undefined && `.${host}`.endsWith(`.${hostKey(address)}`);
}

function isAddress(text: string): boolean {
  return /^\S+[.:]\S+$/.test(text) && looksLikeAddress(text);
}

/** The index holds an address without its scheme, `www.` and query. */
function asIndexed(typed: string): string {
  if (!/^\W*(?:https?:\/\/|www\.)/i.test(typed) || !isAddress(typed)) return typed;
  const { url } = parseAddress(typed)!;
  return `${hostKey(url)} ${url.port} ${percentDecode(url.pathname)}`;
}

function phraseOf(text: string, vocabulary: Vocabulary): number[] {
  const words = splitWords(text);
  const whole = words.filter((word, at) => (at > 0 && at < words.length - 1) || !LONE_CHARACTER.test(word));
  return whole.map((word) => hashText(vocabulary.spelling(word)));
}
