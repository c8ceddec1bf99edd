import type { Document } from "../document.js";
import { OPENING_WORDS, openingOf } from "./opening.js";
import { PieceTable } from "./piece-table.js";
import { LAST_PART, NOTION_SHIFT, WEIGHT_STEPS } from "./sense-codes.js";
import { type SensesKernel, sensesKernel } from "./senses-kernel.js";
import { languageSalt, type WordTableState } from "./word-table-state.js";

/** The notions of a page. Valid until another page is read. */
export interface Notions {
  /** Those that the page has, in ascending order: concepts, then fields. */
  readonly present: Int32Array;
  /** The weight of every notion. */
  readonly weights: Float32Array;
  /** The share of the page's words that the table holds. */
  readonly knownShare: number;
}

/** With no more words than this, function words cannot tell the language, and the table is asked instead. */
const FEW_WORDS = 12;

/** Turns a page's words, in any language that the table holds, into weighted notions. */
export class WordTable {
  readonly notionCount: number;
  readonly pieces: PieceTable | undefined;
  readonly #kernel: SensesKernel;
  readonly #salts: ReadonlyMap<string | undefined, number>;
  /** While attributing: the weight that was given for each of the page's notions. */
  #worths: Float64Array | undefined;
  /** Several featurizers ask about each page in turn. */
  #latest: { words: Document["words"]; notions: Notions } | undefined;

  constructor(readonly state: WordTableState) {
    this.notionCount = state.notionNames.ends.length;
    this.pieces = state.pieces && new PieceTable(state.pieces);
    this.#kernel = sensesKernel(state);
    const pairs = [...state.languages.map((language) => [language, language]), ...state.relatives];
    this.#salts = new Map(pairs.map(([language, standIn]) => [language, languageSalt(standIn!)]));
  }

  notionsOf(document: Document): Notions {
    const { words, language } = document;
    if (this.#latest?.words === words) return this.#latest.notions;
    const kernel = this.#kernel.holding(document);
    const told = this.#salts.get(language) ?? 0;
    const isTold = words.count > FEW_WORDS && language !== undefined;
    const salt = isTold ? told : kernel.bestSalt(Math.min(words.count, 2 * FEW_WORDS), told);
    const knownShare = kernel.findSenses(words.count, salt);
    const present = kernel.arrays.presentNotions.subarray(0, kernel.weighNotions());
    this.#latest = { words, notions: { present, weights: kernel.arrays.notionWeights, knownShare } };
    return this.#latest.notions;
  }

  /** Adds to each word's credit its share of the sum of `weightOf(notion)` times the notion's weight on the page. */
  attribute(document: Document, weightOf: (notion: number) => number, credits: Float32Array): void {
    const { present, weights } = this.notionsOf(document);
    this.#worths ??= new Float64Array(this.notionCount);
    const worths = this.#worths;
    for (const notion of present) worths[notion] = weightOf(notion);
    const kernel = this.#kernel.holding(document);
    const { senses, foundSenses, foundShares, foundWords, foundWordCounts } = kernel.arrays;
    for (let found = 0, count = kernel.shareOut(); found < count; found++) {
      let score = 0;
      for (let place = foundSenses[found]!; place < senses.length; place++) {
        const part = senses[place]!;
        if (weights[part >>> NOTION_SHIFT] !== 0) score += worths[part >>> NOTION_SHIFT]! * ((part >> 1) & 0xff);
        if (part & LAST_PART) break;
      }
      const [word, wordCount] = [foundWords[found]!, foundWordCounts[found]!];
      const credit = (score * foundShares[found]!) / WEIGHT_STEPS / wordCount;
      for (let at = word; at < word + wordCount; at++) credits[at]! += credit;
    }
  }
}

/** Whether the word table can read a text: `nonsense` is in no language at all. */
export type Coverage = "read" | "other-language" | "nonsense";

/** Short runs of random letters are often some language's word, so even nonsense is partly known. */
const LEAST_KNOWN_SHARE = 0.5;

export function coverageOf(knowledge: WordTable, document: Document): Coverage {
  const { language } = document;
  const { pieces, state } = knowledge;
  const { languages } = state.pieces ?? state;
  if (language === undefined ? document.hasUnnamedLanguage : !languages.includes(language)) return "other-language";
  const opening = pieces ? openingOf(document, OPENING_WORDS) : document;
  const { present, knownShare } = knowledge.notionsOf(opening);
  const needed = (language === undefined ? 1 : 0.5) * LEAST_KNOWN_SHARE;
  const isRead = pieces
    ? knownShare >= needed || pieces.counter.knownShare(opening) >= LEAST_KNOWN_SHARE
    : knownShare >= needed && present.length > 0;
  return isRead ? "read" : "nonsense";
}
