import { IS_ENGLISH } from "../../core/features/word-table/sense-codes.js";
import { keyOf, languageSalt, type WordTableState } from "../../core/features/word-table/word-table-state.js";
import { hashText } from "../../core/text/hash.js";
import { ABSENT, HashIndex } from "../../core/text/hash-index.js";

export interface KnownWords {
  /** The language that has the most of them. A list of keywords lacks the function words that tell a page's. */
  readonly language: string;
  /** Those that some language has just so, with no guess at a stem. */
  readonly known: ReadonlySet<string>;
}

/** What the word table holds of some folded words. */
export function knownWords(words: readonly string[], { entries, languages }: WordTableState): KnownWords {
  const table = new HashIndex(entries);
  const salts = languages.map(languageSalt);
  const counts = salts.map(() => 0);
  const known = new Set<string>();
  for (const word of words) {
    const hash = hashText(word);
    for (const [at, salt] of salts.entries()) {
      const entry = table.get(keyOf(salt, hash));
      if (entry === ABSENT) continue;
      known.add(word);
      if (salt !== 0 || entry & IS_ENGLISH) counts[at]!++;
    }
  }
  return { language: languages[counts.indexOf(Math.max(...counts))]!, known };
}
