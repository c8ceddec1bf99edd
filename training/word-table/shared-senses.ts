import type { Concepts } from "./concepts.js";
import type { FieldIndex } from "./field-index.js";
import type { Likeness, Teaching } from "./nearest-concepts.js";
import { mix, NO_MEANING, NO_SHARES, type Sense, type Shares, strongest } from "./sense.js";

/** For a word or phrase that the training text does not show. */
export const USUAL_RARITY = 6;
/** How much of a concept's fields a word gets that the encoder finds like it. */
const BY_LIKENESS = 0.7;
/** The encoder's vector for a shorter piece of an alphabet is noise. */
const SHORTEST_PIECE = 4;

/** A piece that joins a particle to a word would be matched first, and cut the next word in two. */
export const CHINESE_PARTICLE = /^[的了在是和与與对對为為也都就将將被把不有一这這]|[的了在是和]$/;

/** The senses of English words, and of the word pieces that the encoder knows in any language. */
export class SharedSenses {
  readonly english = new Map<string, Sense>();
  private readonly conceptFields: readonly Shares[];

  constructor(
    private readonly concepts: Concepts,
    private readonly fields: FieldIndex,
    stopWords: ReadonlySet<string>,
    readonly teaching: Teaching,
  ) {
    this.conceptFields = concepts.list.map(({ word }) => fields.fieldsOf(word));
    for (const key of new Set([...concepts.words.keys(), ...fields.terms.keys()]))
      this.english.set(key, this.senseOf(key));
    for (const word of stopWords) if (!fields.terms.has(word)) this.english.set(word, NO_MEANING);
    for (const key of fields.terms.keys()) {
      if (key.includes(" ") && !this.english.has(`${key}s`)) this.english.set(`${key}s`, this.english.get(key)!);
    }
  }

  /** Whether English text uses the word often enough for it to be English on any page. */
  isCommonEnglish(word: string): boolean {
    return (this.concepts.words.get(word)?.frequency ?? 0) >= 30;
  }

  *pieces(): Generator<[string, Sense]> {
    for (const [word, likeness] of this.teaching.pieces) {
      if (this.english.has(word) || (word.length > 1 && CHINESE_PARTICLE.test(word))) continue;
      const isNoise = word.length < SHORTEST_PIECE && word < "\u0600";
      const sense = this.byLikeness(likeness);
      yield [
        word,
        isNoise ? NO_MEANING : { ...sense, rarity: Math.min(sense.rarity, 0.7 * rarityOfPiece(word, likeness)) },
      ];
    }
  }

  byLikeness({ concepts }: Likeness): Sense {
    const nearest = [...concepts];
    return {
      concepts,
      fields: mix(nearest.map(([concept, share]) => [this.conceptFields[concept], BY_LIKENESS * share])),
      rarity: this.concepts.words.get(this.concepts.list[nearest[0]?.[0] ?? -1]?.word ?? "")?.rarity ?? USUAL_RARITY,
    };
  }

  /** The sense of a dictionary's English gloss, such as "real estate agent". */
  ofGloss(words: readonly string[]): Sense | undefined {
    const senses = words.flatMap((word) => this.english.get(word) ?? []).filter((sense) => sense !== NO_MEANING);
    if (senses.length === 0) return words.every((word) => this.english.has(word)) ? NO_MEANING : undefined;
    if (words.length === 1) return senses[0];
    const share = 1 / senses.length;
    return {
      concepts: mix(senses.map(({ concepts }) => [concepts, share])),
      fields: strongest([
        [this.english.get(words.join(" "))?.fields, 1],
        [mix(senses.map(({ fields }) => [fields, share])), 0.7],
      ]),
      rarity: senses.reduce((sum, { rarity }) => sum + rarity * share, 0),
    };
  }

  private senseOf(key: string): Sense {
    // C and R name languages far less often than they are initials.
    if (key.length === 1) return NO_MEANING;
    const concept = key.includes(" ") ? undefined : this.concepts.indexOf(key);
    return {
      concepts: concept === undefined ? NO_SHARES : new Map([[concept, 1]]),
      fields: this.fields.fieldsOf(key),
      rarity: this.concepts.words.get(key)?.rarity ?? USUAL_RARITY,
    };
  }
}

/** On the scale of the inverse document frequency. A page has more Chinese words than the encoder's text suggests. */
export function rarityOfPiece(word: string, { probability }: Likeness): number {
  return Math.max(0, Math.min(9, -Math.log(probability) - (word >= "\u3040" ? 5 : 6.5)));
}
