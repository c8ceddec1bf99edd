import type { PageWords } from "../../page/page-words.js";
import { characterEntry, unitAt } from "../../text/characters.js";
import { foldInto } from "../../text/fold.js";
import { extendHash, pairHash } from "../../text/hash.js";
import { HashFilter } from "../../text/hash-filter.js";
import { ABSENT, HashIndex } from "../../text/hash-index.js";
import { CHARACTER_PAIR, EMPTY_HASH, KIND_BITS, NUMBER } from "../../text/word-codes.js";
import { enlarged } from "../../typed-arrays.js";
import { Findings } from "./findings.js";
import {
  CONNECTS_PHRASE,
  FLAG_BITS,
  IS_ENGLISH,
  keyOf,
  languageSalt,
  STARTS_PHRASE,
  type WordTableState,
} from "./word-table-state.js";

/** With no more words than this, function words cannot tell the language, and the table is asked instead. */
const FEW_WORDS = 12;
const LONGEST_WORD = 40;
const LONGEST_UNSPACED_WORD = 8;
/** A lone Chinese character has many more meanings than a word of two. */
const LONE_CHARACTER_CERTAINTY = 0.4;
/** An unknown word's beginning matches too many shared keys by chance below this length. */
const SHORTEST_SHARED_STEM = 5;
const CHINESE = languageSalt("zh");
const JAPANESE = languageSalt("ja");

/** Looks a page's words up: as they stand, else by their stem and as compounds, and in pairs as phrases. */
export class SenseFinder {
  private readonly entries: HashIndex;
  private readonly salts: ReadonlyMap<string | undefined, number>;
  private readonly filter: HashFilter;
  private readonly findings = new Findings();
  private wordEntries = new Int32Array(1024);
  /** The unknown word whose stem is sought, folded. */
  private readonly units = new Uint16Array(LONGEST_WORD);
  private readonly prefixHashes = new Int32Array(LONGEST_WORD + 1);

  constructor(private readonly state: Pick<WordTableState, "entries" | "languages" | "relatives">) {
    this.entries = new HashIndex(state.entries);
    this.filter = new HashFilter(this.entries);
    const pairs = [...state.languages.map((language) => [language, language]), ...state.relatives];
    this.salts = new Map(pairs.map(([language, standIn]) => [language, languageSalt(standIn!)]));
  }

  /** Valid until the next call. */
  find(words: PageWords, language: string | undefined): Findings {
    const { count, hashes, forms } = words;
    const { findings } = this;
    const salt = this.saltFor(words, language);
    const wordEntries = this.lookUp(words, salt);
    let known = 0;
    let numbers = 0;
    let phraseStart = -1;
    findings.count = 0;
    for (let word = 0; word < count; word++) {
      if (forms[word] === NUMBER) {
        numbers++;
        continue;
      }
      if (forms[word] === CHARACTER_PAIR) {
        let last = word;
        while (last + 1 < count && words.starts[last + 1]! < words.ends[last]!) last++;
        known += this.findInRun(words, word, last, salt === JAPANESE ? JAPANESE : CHINESE);
        word = last;
        continue;
      }
      const entry = wordEntries[word]!;
      if (entry === ABSENT) {
        if (this.findByStem(words, word, salt)) known++;
      } else {
        known++;
        if (entry >> FLAG_BITS !== 0) findings.add(entry >> FLAG_BITS, 1, word, 1);
      }
      if (phraseStart >= 0 && words.blocks[phraseStart] === words.blocks[word]) {
        const phrase = this.entryOf(salt, pairHash(hashes[phraseStart]!, hashes[word]!));
        if (phrase !== ABSENT) findings.add(phrase >> FLAG_BITS, 1, phraseStart, word - phraseStart + 1);
        else if (entry !== ABSENT && entry & CONNECTS_PHRASE) continue;
      }
      phraseStart = entry !== ABSENT && entry & STARTS_PHRASE ? word : -1;
    }
    findings.knownShare = known / (count - numbers || 1);
    return findings;
  }

  /** Each word's entry. The table is far larger than the processor's cache, so all are asked for before any is read. */
  private lookUp({ count, hashes }: PageWords, salt: number): Int32Array {
    const { entries } = this;
    const found = enlarged(this.wordEntries, count);
    this.wordEntries = found;
    found.fill(ABSENT, 0, count);
    // The language's own keys, then the shared ones.
    for (const tried of salt === 0 ? [0] : [salt, 0]) {
      for (let word = 0; word < count; word++)
        if (found[word] === ABSENT) entries.prefetch(keyOf(tried, hashes[word]!));
      for (let word = 0; word < count; word++)
        if (found[word] === ABSENT) found[word] = entries.get(keyOf(tried, hashes[word]!));
    }
    return found;
  }

  private entryOf(salt: number, hash: number): number {
    const entry = this.get(keyOf(salt, hash));
    return entry !== ABSENT || salt === 0 ? entry : this.get(hash);
  }

  private get(key: number): number {
    return this.filter.mayHold(key) ? this.entries.get(key) : ABSENT;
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
        const entry = this.get(keyOf(salt, hash));
        if (entry !== ABSENT) return salt !== 0 || entry & IS_ENGLISH ? sum + 1 : sum;
        const isKnownByStem = !this.holds(0, hash) && this.findByStem(words, word, salt);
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

  private findByStem({ source, starts, ends }: PageWords, word: number, salt: number): boolean {
    const length = foldInto(this.units, source, starts[word]!, ends[word]!);
    return length <= LONGEST_WORD && this.findInUnits(0, length, salt, word);
  }

  /** Takes the longest known beginning for the stem, and what follows it for the rest of a compound. */
  private findInUnits(start: number, end: number, salt: number, word: number): boolean {
    const { units, prefixHashes } = this;
    const shortest = shortestStem(units[start]!);
    prefixHashes[start] = EMPTY_HASH;
    for (let at = start; at < end; at++) prefixHashes[at + 1] = extendHash(prefixHashes[at]!, units[at]!);
    for (let cut = end; cut - start >= shortest; cut--) {
      const hash = prefixHashes[cut]!;
      const entry = cut - start >= SHORTEST_SHARED_STEM ? this.entryOf(salt, hash) : this.get(keyOf(salt, hash));
      if (entry === ABSENT) continue;
      // German and its kin join a compound's words with a letter such as s.
      const isJoined =
        end - cut > 4 && this.holds(salt, this.hashOf(cut + 1, end)) && !this.holds(salt, this.hashOf(cut, end));
      const isCompound = end - cut >= 4 && this.findInUnits(isJoined ? cut + 1 : cut, end, salt, word);
      const certainty = isCompound ? 1 : (cut - start) / (end - start);
      if (certainty < 0.5) return false;
      if (entry >> FLAG_BITS !== 0) this.findings.add(entry >> FLAG_BITS, certainty, word, 1);
      return true;
    }
    return false;
  }

  private hashOf(start: number, end: number): number {
    let hash = EMPTY_HASH;
    for (let at = start; at < end; at++) hash = extendHash(hash, this.units[at]!);
    return hash;
  }

  /** Cuts a run of Chinese or Japanese characters into the longest known words. Returns the pairs that they cover. */
  private findInRun(words: PageWords, first: number, last: number, salt: number): number {
    const { source } = words;
    const start = words.starts[first]!;
    const end = words.ends[last]!;
    let known = 0;
    for (let at = start; at < end; ) {
      let hash = EMPTY_HASH;
      let entry = ABSENT;
      let length = 1;
      for (let next = at; next < Math.min(end, at + LONGEST_UNSPACED_WORD); next++) {
        hash = extendHash(hash, characterEntry(unitAt(source, next)) >> KIND_BITS);
        const longer = this.entryOf(salt, hash);
        if (longer === ABSENT) continue;
        entry = longer;
        length = next - at + 1;
      }
      if (entry !== ABSENT) known += length;
      if (entry >> FLAG_BITS > 0) {
        const word = Math.min(last, first + at - start);
        this.findings.add(entry >> FLAG_BITS, length > 1 ? 1 : LONE_CHARACTER_CERTAINTY, word, Math.max(1, length - 1));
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
