import { foldedWord, type PageWords } from "../../page/page-words.js";
import { characterEntry, KIND_BITS } from "../../text/characters.js";
import { EMPTY_HASH, extendHash, hashText, pairHash } from "../../text/hash.js";
import { ABSENT, HashIndex } from "../../text/hash-index.js";
import { CHARACTER_PAIR, NUMBER } from "../../text/word-list.js";
import {
  CONNECTS_PHRASE,
  FLAG_BITS,
  IS_ENGLISH,
  type KnowledgeState,
  keyOf,
  languageSalt,
  STARTS_PHRASE,
} from "./knowledge-state.js";

/** Receives each sense found: its place, how surely it is meant, and the words that gave it. */
export interface SenseSink {
  add(sense: number, certainty: number, word: number, wordCount: number): void;
}

/** With no more words than this, function words cannot tell the language, and the table is asked instead. */
const FEW_WORDS = 12;
const LONGEST_WORD = 40;
const LONGEST_UNSPACED_WORD = 8;
/** A lone Chinese character has many more meanings than a word of two. */
const LONE_CHARACTER_CERTAINTY = 0.4;
/** An unknown word's beginning matches too many shared keys by chance below this length. */
const SHORTEST_SHARED_STEM = 5;
const DISCARD: SenseSink = { add(): void {} };
const CHINESE = languageSalt("zh");
const JAPANESE = languageSalt("ja");

/** Looks a page's words up: as they stand, else by their stem and as compounds, and in pairs as phrases. */
export class SenseFinder {
  private readonly entries: HashIndex;
  private readonly salts: ReadonlyMap<string | undefined, number>;
  private readonly prefixHashes = new Int32Array(LONGEST_WORD + 1);

  constructor(private readonly state: Pick<KnowledgeState, "entries" | "languages" | "relatives">) {
    this.entries = new HashIndex(state.entries);
    const pairs = [...state.languages.map((language) => [language, language]), ...state.relatives];
    this.salts = new Map(pairs.map(([language, standIn]) => [language, languageSalt(standIn!)]));
  }

  /** Returns the share of the words that the table knows, numbers apart. */
  find(words: PageWords, language: string | undefined, sink: SenseSink): number {
    const { count, hashes, forms } = words;
    const salt = this.saltFor(words, language);
    let known = 0;
    let numbers = 0;
    let phraseStart = -1;
    for (let word = 0; word < count; word++) this.prefetch(salt, hashes[word]!);
    for (let word = 1; word < count; word++) this.prefetch(salt, pairHash(hashes[word - 1]!, hashes[word]!));
    for (let word = 0; word < count; word++) {
      if (forms[word] === NUMBER) {
        numbers++;
        continue;
      }
      if (forms[word] === CHARACTER_PAIR) {
        let last = word;
        while (last + 1 < count && words.starts[last + 1]! < words.ends[last]!) last++;
        known += this.findInRun(words, word, last, salt === JAPANESE ? JAPANESE : CHINESE, sink);
        word = last;
        continue;
      }
      const entry = this.entryOf(salt, hashes[word]!);
      if (entry === ABSENT) {
        if (this.findByStem(foldedWord(words, word), salt, word, sink)) known++;
      } else {
        known++;
        if (entry >> FLAG_BITS !== 0) sink.add(entry >> FLAG_BITS, 1, word, 1);
      }
      if (phraseStart >= 0 && words.blocks[phraseStart] === words.blocks[word]) {
        const phrase = this.entryOf(salt, pairHash(hashes[phraseStart]!, hashes[word]!));
        if (phrase !== ABSENT) sink.add(phrase >> FLAG_BITS, 1, phraseStart, word - phraseStart + 1);
        else if (entry !== ABSENT && entry & CONNECTS_PHRASE) continue;
      }
      phraseStart = entry !== ABSENT && entry & STARTS_PHRASE ? word : -1;
    }
    return known / (count - numbers || 1);
  }

  private entryOf(salt: number, hash: number): number {
    const entry = this.entries.get(keyOf(salt, hash));
    return entry !== ABSENT || salt === 0 ? entry : this.entries.get(hash);
  }

  /** The table is far larger than the processor's cache, so waiting for memory is most of a look-up. */
  private prefetch(salt: number, hash: number): void {
    this.entries.prefetch(hash);
    if (salt !== 0) this.entries.prefetch(keyOf(salt, hash));
  }

  private holds(salt: number, hash: number): boolean {
    return this.entryOf(salt, hash) !== ABSENT;
  }

  private saltFor(words: PageWords, language: string | undefined): number {
    const told = this.salts.get(language);
    if (words.count > FEW_WORDS && language !== undefined) return told ?? 0;
    const sample = words.hashes.subarray(0, 2 * FEW_WORDS);
    const knownIn = (salt: number): number =>
      sample.reduce((sum, hash, word) => {
        const entry = this.entries.get(keyOf(salt, hash));
        if (entry !== ABSENT) return salt !== 0 || entry & IS_ENGLISH ? sum + 1 : sum;
        const isKnownByStem = !this.holds(0, hash) && this.findByStem(foldedWord(words, word), salt, word, DISCARD);
        return isKnownByStem ? sum + 0.5 : sum;
      }, 0);
    let best = told ?? 0;
    let most = knownIn(best);
    for (const salt of this.state.languages.map(languageSalt)) {
      const known = knownIn(salt);
      if (known > most) [best, most] = [salt, known];
    }
    return best;
  }

  /** Takes the longest known beginning for the stem, and what follows it for the rest of a compound. */
  private findByStem(folded: string, salt: number, word: number, sink: SenseSink): boolean {
    const shortest = shortestStem(folded.charCodeAt(0));
    if (folded.length < shortest || folded.length > LONGEST_WORD) return false;
    const { prefixHashes, entries } = this;
    prefixHashes[0] = EMPTY_HASH;
    for (let at = 0; at < folded.length; at++)
      prefixHashes[at + 1] = extendHash(prefixHashes[at]!, folded.charCodeAt(at));
    for (let length = shortest; length < folded.length; length++) this.prefetch(salt, prefixHashes[length]!);
    for (let length = folded.length; length >= shortest; length--) {
      const hash = prefixHashes[length]!;
      const entry = length >= SHORTEST_SHARED_STEM ? this.entryOf(salt, hash) : entries.get(keyOf(salt, hash));
      if (entry === ABSENT) continue;
      const rest = folded.slice(length);
      // German and its kin join a compound's words with a letter such as s.
      const isJoined =
        rest.length > 4 && this.holds(salt, hashText(rest.slice(1))) && !this.holds(salt, hashText(rest));
      const isCompound = rest.length >= 4 && this.findByStem(isJoined ? rest.slice(1) : rest, salt, word, sink);
      const certainty = isCompound ? 1 : length / folded.length;
      if (certainty < 0.5) return false;
      if (entry >> FLAG_BITS !== 0) sink.add(entry >> FLAG_BITS, certainty, word, 1);
      return true;
    }
    return false;
  }

  /** Cuts a run of Chinese or Japanese characters into the longest known words. Returns the pairs that they cover. */
  private findInRun(words: PageWords, first: number, last: number, salt: number, sink: SenseSink): number {
    const { source } = words;
    const start = words.starts[first]!;
    const end = words.ends[last]!;
    let known = 0;
    for (let at = start; at < end; ) {
      let hash = EMPTY_HASH;
      let entry = ABSENT;
      let length = 1;
      for (let next = at; next < Math.min(end, at + LONGEST_UNSPACED_WORD); next++) {
        hash = extendHash(hash, characterEntry(source.charCodeAt(next)) >> KIND_BITS);
        const longer = this.entryOf(salt, hash);
        if (longer === ABSENT) continue;
        entry = longer;
        length = next - at + 1;
      }
      if (entry !== ABSENT) known += length;
      if (entry >> FLAG_BITS > 0) {
        const word = Math.min(last, first + at - start);
        sink.add(entry >> FLAG_BITS, length > 1 ? 1 : LONE_CHARACTER_CERTAINTY, word, Math.max(1, length - 1));
      }
      at += length;
    }
    return Math.min(known, last - first + 1);
  }
}

/** Korean writes a syllable as one character, and Arabic script leaves out short vowels. */
export function shortestStem(firstUnit: number): number {
  if (firstUnit >= 0xac00) return 2;
  return firstUnit >= 0x600 && firstUnit <= 0x6ff ? 3 : 4;
}
