import { pairHash } from "./hash.js";
import { ABSENT, HashIndex } from "./hash-index.js";
import { WordList } from "./word-list.js";

/** The value of words that only begin a phrase. */
const NO_GROUPS = 0;
/** The high bits of a hash choose a cell of `openings`, and the low five a bit in it. */
const CELL_SHIFT = 20;

/** Finds phrases among word hashes, with no look-up for most words that begin none. */
export class PhraseIndex {
  /** Where the phrase that `groupsAt` last found ends. */
  end = 0;
  private readonly index: HashIndex;
  /** A bit for the first two words of each phrase, or for its only one. Many common words begin some phrase. */
  private readonly openings = new Int32Array(2 ** (32 - CELL_SHIFT));

  /** Each of at most 30 groups is a list of phrases, separated by commas. */
  constructor(groups: readonly string[]) {
    const entries = new Map<number, number>();
    const words = new WordList();
    for (const [group, phrases] of groups.entries()) {
      for (const phrase of phrases.split(",")) {
        words.read(phrase);
        for (let word = 0, hash = 0; word < words.count; word++) {
          hash = word === 0 ? words.hashes[0]! : pairHash(hash, words.hashes[word]!);
          if (word === Math.min(1, words.count - 1)) this.openings[hash >>> CELL_SHIFT]! |= 1 << hash;
          entries.set(hash, (entries.get(hash) ?? NO_GROUPS) | (word === words.count - 1 ? 1 << group : NO_GROUPS));
        }
      }
    }
    this.index = HashIndex.of(entries, 0.25);
  }

  /** A bit for each group that holds the longest phrase from `start` to at most `limit`; 0 where none begins. */
  groupsAt(hashes: Int32Array, start: number, limit: number): number {
    const { openings } = this;
    const first = hashes[start]!;
    const pair = start + 1 < limit ? pairHash(first, hashes[start + 1]!) : first;
    const bits = (openings[first >>> CELL_SHIFT]! >>> first) | (openings[pair >>> CELL_SHIFT]! >>> pair);
    return bits & 1 ? this.search(hashes, start, limit) : NO_GROUPS;
  }

  private search(hashes: Int32Array, start: number, limit: number): number {
    let found = NO_GROUPS;
    let hash = hashes[start]!;
    for (let next = start + 1; ; next++) {
      const groups = this.index.get(hash);
      if (groups === ABSENT) return found;
      if (groups !== NO_GROUPS) {
        found = groups;
        this.end = next;
      }
      if (next >= limit) return found;
      hash = pairHash(hash, hashes[next]!);
    }
  }
}
