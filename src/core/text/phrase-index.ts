import { pairHash } from "./hash.js";
import { ABSENT, HashIndex } from "./hash-index.js";
import { WordList } from "./word-list.js";

/** The value of words that only begin a phrase. */
const NO_GROUPS = 0;

/** Finds phrases among word hashes, with one look-up for a word that begins none. */
export class PhraseIndex {
  /** Where the phrase that `groupsAt` last found ends. */
  end = 0;
  private readonly index: HashIndex;

  /** Each of at most 30 groups is a list of phrases, separated by commas. */
  constructor(groups: readonly string[]) {
    const entries = new Map<number, number>();
    const words = new WordList();
    for (const [group, phrases] of groups.entries()) {
      for (const phrase of phrases.split(",")) {
        words.read(phrase);
        for (let word = 0, hash = 0; word < words.count; word++) {
          hash = word === 0 ? words.hashes[0]! : pairHash(hash, words.hashes[word]!);
          entries.set(hash, (entries.get(hash) ?? NO_GROUPS) | (word === words.count - 1 ? 1 << group : NO_GROUPS));
        }
      }
    }
    this.index = HashIndex.of(entries, 0.25);
  }

  /** A bit for each group that holds the longest phrase from `start` to at most `limit`; 0 where none begins. */
  groupsAt(hashes: Int32Array, start: number, limit: number): number {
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
