import { characterEntry, unitAt } from "../../core/text/characters.js";
import { fold } from "../../core/text/fold.js";
import { hashText } from "../../core/text/hash.js";
import { CHARACTER_PAIR, KIND_BITS, KIND_MASK, LIGATURE, SILENT } from "../../core/text/word-codes.js";
import { WordList } from "../../core/text/word-list.js";
import { DIRECTORY_LIMITS } from "../limits.js";
import { PART_BREAK } from "../page-text.js";
import type { Vocabulary } from "../vocabulary.js";
import type { Query, QueryTerms } from "./read-query.js";
import type { Mark, SearchHit } from "./search-answer.js";

export type Snippet = Required<Pick<SearchHit, "snippet" | "marks">>;

/** A place where a page has one of the query's tokens or phrases. */
interface Occurrence extends Mark {
  of: string | readonly number[];
  /** How many of the query's words that is. */
  worth: number;
}

const { snippetLength } = DIRECTORY_LIMITS;
/** How much of a snippet may come before its first mark, where that is far into its sentence. */
const LEAD = 60;
const SENTENCE_START = /\n|[.!?؟] |[。！？]/g;

const words = new WordList();

/** Cuts from pages the passages that hold the most of a query. */
export class SnippetCutter {
  readonly #query: Query;
  readonly #terms: QueryTerms;
  readonly #vocabulary: Vocabulary;
  /** How the query's words open. Most other words need not be stemmed to know that they are no match. */
  readonly #openings: number[];

  constructor(query: Query, terms: QueryTerms, vocabulary: Vocabulary) {
    this.#query = query;
    this.#terms = terms;
    this.#vocabulary = vocabulary;
    this.#openings = query.words.map((word) => openingAt(word, 0, word.length)!);
  }

  /** Undefined for a text that has none of the query's words. */
  cut(text: string, language: string): Snippet | undefined {
    words.read(text);
    const phrases = this.#phrasesIn(text);
    const found = [...phrases, ...this.#tokensIn(text, language)].sort((a, b) => a.start - b.start);
    // Where a phrase was asked for, its words alone are not what matched.
    const wanted = phrases.length > 0 ? found.filter((one) => !this.#isStrayPhraseWord(text, one)) : found;
    return wanted.length > 0 ? snippetAround(text, wanted, richestRange(text, wanted)) : undefined;
  }

  #tokensIn(text: string, language: string, skipsUnlike = this.#vocabulary.keepsStarts(language)): Occurrence[] {
    const vocabulary = this.#vocabulary;
    const tokens = this.#terms.tokens.get(language) ?? [];
    const found: Occurrence[] = [];
    const consider = (start: number, end: number): void => {
      const token = vocabulary.token(fold(text.slice(start, end)), language);
      if (tokens.includes(token)) found.push({ start, end, of: token, worth: 1 });
    };
    const { count, starts, ends, forms } = words;
    for (let word = 0; word < count; word++) {
      const start = starts[word]!;
      const isPair = forms[word] === CHARACTER_PAIR;
      const opening = skipsUnlike && !isPair ? openingAt(text, start, ends[word]!) : undefined;
      if (opening === undefined || this.#openings.includes(opening)) consider(start, ends[word]!);
      // One Chinese character can be a whole query.
      if (isPair && ends[word] === start + 2) for (const at of [start, start + 1]) consider(at, at + 1);
    }
    // A few forms open otherwise than the rest: "dying" and "die".
    const isMissing = (token: string): boolean => !found.some(({ of }) => of === token);
    return skipsUnlike && tokens.some(isMissing) ? this.#tokensIn(text, language, false) : found;
  }

  #phrasesIn(text: string): Occurrence[] {
    if (this.#query.phrases.length === 0) return [];
    const { count, starts, ends, forms } = words;
    const hashes = words.hashes
      .subarray(0, count)
      .map((hash, word) =>
        forms[word] === CHARACTER_PAIR ? this.#vocabulary.hashOfPair(text, starts[word]!, ends[word]!) : hash,
      );
    const found: Occurrence[] = [];
    for (const phrase of this.#query.phrases) {
      for (let word = hashes.indexOf(phrase[0]!); word >= 0; word = hashes.indexOf(phrase[0]!, word + 1)) {
        if (!phrase.every((hash, at) => hashes[word + at] === hash)) continue;
        const [start, end] = [starts[word]!, ends[word + phrase.length - 1]!];
        if (!text.slice(start, end).includes(PART_BREAK))
          found.push({ start, end, of: phrase, worth: 1 + phrase.length });
      }
    }
    return found;
  }

  #isStrayPhraseWord(text: string, { start, end, of }: Occurrence): boolean {
    if (typeof of !== "string") return false;
    const hash = this.#hashOf(text.slice(start, end));
    return this.#query.phrases.some((phrase) => phrase.includes(hash));
  }

  #hashOf(word: string): number {
    return hashText(this.#vocabulary.spelling(fold(word)));
  }
}

/** A word's first two letters, folded, as one number. Undefined where one of them does not fold to one letter. */
function openingAt(text: string, start: number, end: number): number | undefined {
  let opening = 0;
  for (let at = start; at < Math.min(end, start + 2); at++) {
    const entry = characterEntry(unitAt(text, at));
    if ((entry & KIND_MASK) === LIGATURE || (entry & KIND_MASK) === SILENT) return undefined;
    opening = (opening << 16) | (entry >> KIND_BITS);
  }
  return opening;
}

/** The first stretch that fits in a snippet and holds the most of the query. `found` is in order. */
function richestRange(text: string, found: readonly Occurrence[]): Mark {
  const worthOfAll = [...new Map(found.map(({ of, worth }) => [of, worth])).values()].reduce((sum, one) => sum + one);
  let best = { start: 0, end: 0, worth: 0 };
  let partEnd = -1;
  for (let first = 0; first < found.length && best.worth < worthOfAll; first++) {
    const { start } = found[first]!;
    if (start > partEnd) partEnd = endOfPart(text, start);
    const limit = Math.max(found[first]!.end, Math.min(partEnd, start + snippetLength));
    const met = new Set<Occurrence["of"]>();
    let [end, worth] = [start, 0];
    for (let next = first; next < found.length && found[next]!.end <= limit; next++) {
      if (met.has(found[next]!.of)) continue;
      met.add(found[next]!.of);
      worth += found[next]!.worth;
      end = Math.max(end, found[next]!.end);
    }
    if (worth > best.worth) best = { start, end, worth };
  }
  return best;
}

/** Widens a range to the start of its sentence and to a snippet's length, by whole words. */
function snippetAround(text: string, found: readonly Occurrence[], range: Mark): Snippet {
  const room = Math.max(0, snippetLength - (range.end - range.start));
  const earliest = Math.max(0, range.start - Math.min(room, 2 * LEAD));
  const opening = [...text.slice(earliest, range.start).matchAll(SENTENCE_START)].at(-1);
  const opensSentence = opening !== undefined || earliest === 0;
  const start = opensSentence
    ? earliest + (opening ? opening.index + opening[0].length : 0)
    : words.starts.subarray(0, words.count).find((at) => at >= range.start - Math.min(room, LEAD))!;
  const partEnd = endOfPart(text, range.end);
  const latest = Math.max(range.end, start + snippetLength);
  const end = partEnd <= latest ? partEnd : words.ends.subarray(0, words.count).findLast((at) => at <= latest)!;
  const before = opensSentence ? "" : "…";
  const marks: Mark[] = [];
  for (const one of found) {
    if (one.start < start || one.end > end) continue;
    const mark = { start: one.start - start + before.length, end: one.end - start + before.length };
    const last = marks.at(-1);
    if (last && mark.start <= last.end) last.end = Math.max(last.end, mark.end);
    else marks.push(mark);
  }
  return { snippet: `${before}${text.slice(start, end).replaceAll("\n", " ")}${end < partEnd ? "…" : ""}`, marks };
}

function endOfPart(text: string, from: number): number {
  const end = text.indexOf(PART_BREAK, from);
  return end < 0 ? text.length : end;
}
