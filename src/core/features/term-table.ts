import { foldedWord, type PageWords } from "../page/page-words.js";
import { hashText } from "../text/hash.js";
import { ABSENT, HashIndex } from "../text/hash-index.js";
import { loadStemmer, type Stemmer, type StemmerName } from "../text/stemmer.js";

/** The term of a word that counts for nothing. */
export const NO_TERM = 0;

/** A loaded model forgets the stems that it has worked out once it has this many. */
const MAX_CACHED_STEMS = 200_000;

export type TermOptions = {
  /** The language of the stemmer and of the stop list, as an ISO 639-1 code. */
  readonly language: string;
  readonly stemmer: StemmerName;
  readonly keepStopWords: boolean;
  /** If false, a loaded model stems only the forms that it met in training, and never loads the stemmer. */
  readonly stemNewForms: boolean;
};

/** From the hash of a word as written to the hash of its term. Each form is stemmed once. */
export class TermTable {
  private cache = new HashIndex();

  /** `stored` comes from a model file; without it the table is for training. */
  static async open(options: TermOptions, stored?: Int32Array): Promise<TermTable> {
    const stems = options.stemmer !== "none" && (!stored || options.stemNewForms);
    const known = new HashIndex(stored);
    if (!stored && !options.keepStopWords) {
      const { loadStopWords } = await import("../text/stop-words.js");
      for (const word of loadStopWords().get(options.language) ?? []) known.set(hashText(word), NO_TERM);
    }
    return new TermTable(options, known, stems ? await loadStemmer(options.stemmer) : undefined, !stored);
  }

  private constructor(
    private readonly options: TermOptions,
    private readonly known: HashIndex,
    private readonly stemmer: Stemmer | undefined,
    private readonly isTraining: boolean,
  ) {}

  termOf(words: PageWords, word: number): number {
    const form = words.hashes[word]!;
    let term = this.known.get(form);
    if (term !== ABSENT) return term;
    if (!this.stemmer) return form;
    term = this.cache.get(form);
    if (term !== ABSENT) return term;
    term = hashText(this.nameOf(words, word));
    if (this.cache.size >= MAX_CACHED_STEMS) this.cache = new HashIndex();
    if (term !== ABSENT) (this.isTraining ? this.known : this.cache).set(form, term);
    return term;
  }

  nameOf(words: PageWords, word: number): string {
    const folded = foldedWord(words, word);
    return this.stemmer ? this.stemmer(folded, this.options.language) : folded;
  }

  /** The stop words, and the forms of the wanted terms. */
  stored(isWanted: (term: number) => boolean): Int32Array {
    const kept = new Map<number, number>();
    this.known.forEach((form, term) => {
      const isImplied = term === form && !this.options.stemNewForms;
      if (term === NO_TERM || (!isImplied && (isWanted(term) || isWanted(form)))) kept.set(form, term);
    });
    return HashIndex.of(kept).slots;
  }
}
