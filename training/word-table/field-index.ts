import type { LexicalField } from "../../dist/core/model/catalogue.js";
import { fold } from "../../dist/core/text/fold.js";
import type { Stemmer } from "../../dist/core/text/stemmer.js";
import { splitWords } from "../../dist/core/text/word-list.js";
import { NO_SHARES, type Shares, strongest } from "./sense.js";

/** A field's last term counts this much less than its first. */
const RANK_DECAY = 0.4;
/** A word that only shares its stem with a term counts this much. */
const BY_STEM = 0.7;

/** A term as the table knows it: folded words with a space between them, or a run of an unspaced script. */
export function termKey(term: string): string {
  return /^[\u3040-\u9fff]+$/.test(term) ? fold(term) : splitWords(term).join(" ");
}

/** Which fields each term of one language belongs to. */
export class FieldIndex {
  /** Each term's key, and the term as written. */
  readonly terms = new Map<string, string>();
  private readonly byKey = new Map<string, Shares>();
  private readonly byStem = new Map<string, Shares>();

  constructor(
    private readonly language: string,
    fields: readonly LexicalField[],
    topics: readonly string[],
    private readonly stem: Stemmer,
  ) {
    for (const { topic, terms } of fields.filter((field) => field.language === language)) {
      terms.forEach((term, rank) => {
        const key = termKey(term);
        const share: Shares = new Map([[topics.indexOf(topic), 1 - (RANK_DECAY * rank) / terms.length]]);
        this.terms.set(key, term);
        add(this.byKey, key, share);
        if (!key.includes(" ")) add(this.byStem, stem(key, language), share);
      });
    }
  }

  fieldsOf(key: string): Shares {
    if (this.terms.size === 0) return NO_SHARES;
    return strongest([
      [this.byKey.get(key), 1],
      [this.byStem.get(this.stem(key, this.language)), BY_STEM],
    ]);
  }
}

function add(index: Map<string, Shares>, key: string, shares: Shares): void {
  index.set(key, strongest([index.get(key), shares].map((each) => [each, 1])));
}
