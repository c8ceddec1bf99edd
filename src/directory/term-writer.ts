import { SECTIONS } from "../core/page/page.js";
import type { PageWords } from "../core/page/page-words.js";
import { foldedUnit, unitAt } from "../core/text/characters.js";
import { fold } from "../core/text/fold.js";
import { extendHash, hashText, pairHash } from "../core/text/hash.js";
import { ABSENT, HashIndex } from "../core/text/hash-index.js";
import { CHARACTER_PAIR, EMPTY_HASH } from "../core/text/word-codes.js";
import { enlarged } from "../core/typed-arrays.js";
import type { Vocabulary } from "./vocabulary.js";

export interface Terms {
  /** For the text index: a page's tokens, each as often as it counts. */
  terms: string;
  /** The title's tokens, each between spaces. */
  titleTerms: string;
}

/** How often a word counts by where it stands. Repeating it weighs it alike in all three databases. */
const SECTION_COUNTS = Uint8Array.from(
  SECTIONS,
  (section) => ({ title: 5, url: 3, description: 2, heading: 2 })[section as string] ?? 1,
);
const TITLE = SECTIONS.indexOf("title");
/** Past this, repeating a word gains a page nothing. */
const MAX_COUNT = 16;

/** A token's record: its count on the page in halves, its length, and its characters with a space, four to a number. */
const [HALVES, LENGTH, CHARACTERS] = [0, 1, 2];
/** Among many words some share a hash, so a word's entry also holds a few bits of its length and its first letter. */
const CHECK_BITS = 9;
const CHECK_MASK = (1 << CHECK_BITS) - 1;
/** Past either, all is forgotten. An entry has room for the place of a record in twice as many numbers. */
const REMEMBERED_WORDS = 300_000;
const REMEMBERED_NUMBERS = 1 << (30 - CHECK_BITS);

/**
 * Turns pages' words into the index's terms. Most of a page's words were on earlier ones, so their tokens are kept by
 * the words' hashes, and only a new word is made a string and stemmed.
 */
export class TermWriter {
  readonly #vocabulary: Vocabulary;
  #byWord = new HashIndex();
  #byToken = new HashIndex();
  #records = new Int32Array(1 << 16);
  #used = 0;
  /** The records of the page's tokens, in the order in which it has them. */
  #met = new Int32Array(1 << 12);
  #metCount = 0;
  #ofWords = new Int32Array(1 << 12);
  #output = new Uint8Array(1 << 16);

  constructor(vocabulary: Vocabulary) {
    this.#vocabulary = vocabulary;
  }

  termsOf(words: PageWords, language: string): Terms {
    for (let token = 0; token < this.#metCount; token++) this.#records[this.#met[token]! + HALVES] = 0;
    if (this.#byWord.size > REMEMBERED_WORDS || this.#used > REMEMBERED_NUMBERS) {
      [this.#byWord, this.#byToken, this.#used] = [new HashIndex(), new HashIndex(), 0];
    }
    const titleTokens = this.#tally(words, language);
    const titleTerms = ` ${this.#write(titleTokens, 1) || " "}`;
    const terms = this.#write(this.#metCount, MAX_COUNT);
    return { terms, titleTerms };
  }

  /** Says how many of the tokens are the title's. */
  #tally({ count, source, hashes, starts, ends, forms, sections }: PageWords, language: string): number {
    // Mixed again, or the word "es" in English would be "en" in Spanish.
    const salt = pairHash(hashText(language), 0);
    this.#met = enlarged(this.#met, 3 * count);
    this.#metCount = 0;
    const ofWords = enlarged(this.#ofWords, count);
    this.#ofWords = ofWords;
    // In passes of their own, the reads of each table overlap rather than wait for memory one by one.
    for (let word = 0; word < count; word++) ofWords[word] = hashes[word]! ^ salt;
    this.#byWord.getEach(ofWords, count);
    for (let word = 0; word < count; word++) {
      const entry = ofWords[word]!;
      const isKnown = entry !== ABSENT && (entry & CHECK_MASK) === checkOf(source, starts[word]!, ends[word]!);
      ofWords[word] = isKnown
        ? entry >> CHECK_BITS
        : this.#find(hashes[word]! ^ salt, source, starts[word]!, ends[word]!, language);
    }
    let titleTokens = 0;
    for (let word = 0; word < count; word++) {
      const start = starts[word]!;
      const times = SECTION_COUNTS[sections[word]!]!;
      this.#count(ofWords[word]!, 2 * times);
      // One Chinese character can be a whole query.
      if (forms[word] === CHARACTER_PAIR && ends[word] === start + 2) {
        for (let at = start; at < start + 2; at++) {
          const key = extendHash(EMPTY_HASH, foldedUnit(source, at)) ^ salt;
          this.#count(this.#find(key, source, at, at + 1, language), times);
        }
      }
      if (sections[word] === TITLE) titleTokens = this.#metCount;
    }
    return titleTokens;
  }

  #find(key: number, source: string, start: number, end: number, language: string): number {
    const check = checkOf(source, start, end);
    const entry = this.#byWord.get(key);
    if (entry !== ABSENT && (entry & CHECK_MASK) === check) return entry >> CHECK_BITS;
    const record = this.#recordOf(source.slice(start, end), language);
    this.#byWord.set(key, (record << CHECK_BITS) | check);
    return record;
  }

  #count(record: number, halves: number): void {
    const earlier = this.#records[record + HALVES]!;
    this.#records[record + HALVES] = earlier + halves;
    // Adds 1 where `earlier` is 0, without a branch that no processor could predict.
    this.#met[this.#metCount] = record;
    this.#metCount += (earlier - 1) >>> 31;
  }

  /** Writes the record of a word's token, and keeps it unless an earlier word has the same. */
  #recordOf(word: string, language: string): number {
    const token = `${this.#vocabulary.tokenAnew(fold(word), language)} `;
    const record = this.#used;
    const size = CHARACTERS + ((token.length + 3) >> 2);
    const records = enlarged(this.#records, record + size);
    this.#records = records;
    for (let at = 0; at < size; at++) records[record + at] = 0;
    records[record + LENGTH] = token.length;
    let hash = EMPTY_HASH;
    for (let at = 0; at < token.length; at++) {
      const unit = unitAt(token, at);
      records[record + CHARACTERS + (at >> 2)]! |= unit << (8 * (at & 3));
      hash = extendHash(hash, unit);
    }
    const earlier = this.#byToken.get(hash);
    let isSame = earlier !== ABSENT;
    for (let at = LENGTH; isSame && at < size; at++) isSame = records[earlier + at] === records[record + at];
    if (isSame) return earlier;
    this.#byToken.set(hash, record);
    this.#used += size;
    return record;
  }

  /** The page's first `tokens`, each as often as it counts and `most` times at most. */
  #write(tokens: number, most: number): string {
    const records = this.#records;
    let output = new DataView(this.#output.buffer);
    let length = 0;
    for (let token = 0; token < tokens; token++) {
      const record = this.#met[token]!;
      const size = records[record + LENGTH]!;
      const room = length + most * size + 4;
      if (room > this.#output.length) {
        this.#output = enlarged(this.#output, room);
        output = new DataView(this.#output.buffer);
      }
      for (let times = Math.min(most, (records[record + HALVES]! + 1) >> 1); times > 0; times--, length += size) {
        for (let at = 0; at < size; at += 4)
          output.setInt32(length + at, records[record + CHARACTERS + (at >> 2)]!, true);
      }
    }
    return Buffer.from(this.#output.buffer, 0, length).toString("latin1");
  }
}

function checkOf(text: string, start: number, end: number): number {
  return (29 * foldedUnit(text, start) + end - start) & CHECK_MASK;
}
