import {
  CONNECTS_PHRASE,
  FLAG_BITS,
  LAST_PART,
  NOTION_SHIFT,
  STARTS_PHRASE,
  WEIGHT_STEPS,
} from "../../dist/core/features/word-table/sense-codes.js";
import { keyOf, languageSalt, type WordTableState } from "../../dist/core/features/word-table/word-table-state.js";
import { rootOf } from "../../dist/core/model/label-tree.js";
import { hashText, pairHash } from "../../dist/core/text/hash.js";
import { HashIndex } from "../../dist/core/text/hash-index.js";
import { NO_MEANING, type Sense, type Shares } from "./sense.js";

const MOST_CONCEPTS = 3;
const MOST_FIELDS = 5;
/** A part lighter than this changes no answer. */
const LEAST_WEIGHT = 0.4;
/** Coarser weights let many more words share one stored sense. */
const WEIGHT_GRAIN = 10;
const LONGEST_CONNECTIVE = 3;
const LEAST_STEM_SHARE = 0.65;
const TABLE_LOAD = 0.8;

/** Packs senses as `WordTableState` stores them, each distinct one once. */
export class TablePacker {
  private readonly entries = new Map<number, number>();
  private readonly senses: number[] = [LAST_PART];
  private readonly places = new Map<string, number>([["", 0]]);

  constructor(
    private readonly conceptCount: number,
    private readonly topics: readonly string[],
  ) {}

  /** Keys that were added earlier stay as they are. */
  add(language: string, senses: Iterable<[string, Sense]>, flags = 0): void {
    const salt = languageSalt(language);
    const firstWords: number[] = [];
    for (const [key, sense] of senses) {
      const hashes = key.split(" ").map((word) => hashText(word));
      const place = this.placeOf(sense);
      const isPhrase = hashes.length > 1;
      if (isPhrase && (hashes.length > 2 || place === 0)) continue;
      if (isPhrase) firstWords.push(hashes[0]!);
      const connects = sense === NO_MEANING && key.length <= LONGEST_CONNECTIVE ? CONNECTS_PHRASE : 0;
      const hash = keyOf(salt, isPhrase ? pairHash(hashes[0]!, hashes[1]!) : hashes[0]!);
      if (!this.entries.has(hash)) this.entries.set(hash, (place << FLAG_BITS) | flags | connects);
    }
    for (const hash of firstWords) {
      const entry = this.entries.get(keyOf(salt, hash)) ?? this.entries.get(hash) ?? 0;
      this.entries.set(keyOf(salt, hash), entry | STARTS_PHRASE);
    }
  }

  /** Adds only what the table would not find anyway, to keep it small: a word with its stem's sense needs no key. */
  addSparingly(language: string, senses: ReadonlyMap<string, Sense>): void {
    const isImplied = (word: string, sense: Sense): boolean => {
      if (word.includes(" ") || this.entries.has(hashText(word)) || sense === NO_MEANING) return false;
      for (let length = word.length - 1; length >= Math.max(4, word.length * LEAST_STEM_SHARE); length--) {
        const stem = senses.get(word.slice(0, length));
        if (stem || this.entries.has(hashText(word.slice(0, length))))
          return !!stem && leadingConcept(stem) === leadingConcept(sense);
      }
      return false;
    };
    this.add(
      language,
      [...senses].filter(([word, sense]) => word >= "\u3040" || !isImplied(word, sense)),
    );
  }

  packed(): Pick<WordTableState, "entries" | "senses"> {
    return { entries: HashIndex.of(this.entries, TABLE_LOAD).slots, senses: Uint32Array.from(this.senses) };
  }

  private placeOf({ concepts, fields, rarity }: Sense): number {
    // A word of several roots' fields tells less about each.
    const roots = new Set(
      [...fields].filter(([, share]) => share > 0.25).map(([field]) => rootOf(this.topics[field]!)),
    );
    const parts = [
      ...partsOf(concepts, 0, rarity, MOST_CONCEPTS),
      ...partsOf(fields, this.conceptCount, rarity / Math.sqrt(roots.size || 1), MOST_FIELDS),
    ];
    const name = parts.join();
    if (!this.places.has(name)) {
      this.places.set(name, this.senses.length);
      this.senses.push(...parts.slice(0, -1), parts.at(-1)! | LAST_PART);
    }
    return this.places.get(name)!;
  }
}

function leadingConcept({ concepts }: Sense): number | undefined {
  return [...concepts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

function partsOf(shares: Shares, firstNotion: number, scale: number, most: number): number[] {
  return [...shares]
    .filter(([, share]) => share * scale >= LEAST_WEIGHT)
    .sort((a, b) => b[1] - a[1])
    .slice(0, most)
    .map(([notion, share]) => {
      const steps = Math.min(255, WEIGHT_GRAIN * Math.round((share * scale * WEIGHT_STEPS) / WEIGHT_GRAIN));
      return ((firstNotion + notion) << NOTION_SHIFT) | (steps << 1);
    });
}
