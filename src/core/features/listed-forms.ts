import { foldedWord, type PageWords } from "../page/page-words.js";
import { hashText } from "../text/hash.js";
import { loadMatchingStemmer, type Stemmer } from "../text/stemmer.js";
import { loadStopWords } from "../text/stop-words.js";
import type { Document } from "./document.js";

/** The folded words of some lists, by language, with spaces between them. */
export type ListedWords = readonly { readonly language: string; readonly words: string }[];

export interface PageForms {
  readonly language: string | undefined;
  /** For each word, the hash of its listed form, or else its own. */
  readonly hashes: Int32Array;
  /** Hashes that count for nothing alone: Romanian `din` is "from", and not the Turkish for "religion". */
  readonly stopWords?: ReadonlySet<number>;
}

/** A language forgets the forms that it has worked out once it has this many. */
const MAX_CACHED_FORMS = 200_000;
/** The language that is detected for a shorter text is easily a kindred one. */
const FEW_WORDS = 20;
/** How much a word speaks for a language that knows only its stem. */
const KNOWN_BY_STEM = 0.75;
const LONGEST_CUT_ENDING = 3;
const SHORTEST_CUT_WORD = 6;

/** Reads a page's words as the forms in which lists have them, so that a list needs one form of a word only. */
export class ListedForms {
  private readonly languages = new Map<string, LanguageForms>();

  static async open(listed: ListedWords): Promise<ListedForms> {
    return new ListedForms(listed, await loadMatchingStemmer());
  }

  private constructor(
    private readonly listed: ListedWords,
    private readonly stem: Stemmer,
  ) {}

  read(document: Document): PageForms {
    const { words } = document;
    const language = this.languageOf(document);
    if (language === undefined) return { language, hashes: words.hashes };
    const forms = this.formsOf(language);
    const hashes = words.hashes.subarray(0, words.count).map((hash, word) => forms.of(words, word) ?? hash);
    return { language, hashes, stopWords: forms.stopWords };
  }

  /** A short text is read in the language that knows most of its words; in a tie, in the detected one or the first. */
  private languageOf({ language: detected, words }: Document): string | undefined {
    if (detected && words.count >= FEW_WORDS) return detected;
    let best = { language: detected, known: detected ? this.formsOf(detected).countKnown(words) : 0 };
    for (const { language } of this.listed) {
      const known = this.formsOf(language).countKnown(words);
      if (known > best.known) best = { language, known };
    }
    return best.language;
  }

  private formsOf(language: string): LanguageForms {
    if (!this.languages.has(language)) {
      const words = this.listed.find((each) => each.language === language)?.words.split(" ") ?? [];
      const stopWords = loadStopWords().get(language) ?? [];
      this.languages.set(language, new LanguageForms(words, stopWords, (word) => this.stem(word, language)));
    }
    return this.languages.get(language)!;
  }
}

class LanguageForms {
  /** Without those that the lists have. */
  readonly stopWords: ReadonlySet<number>;
  private readonly listed: ReadonlySet<number>;
  private readonly wordsByStem = new Map<string, string[]>();
  private readonly cache = new Map<number, number | undefined>();

  constructor(
    listed: readonly string[],
    stopWords: Iterable<string>,
    private readonly stem: (word: string) => string,
  ) {
    this.listed = new Set(listed.map((word) => hashText(word)));
    this.stopWords = new Set(Array.from(stopWords, (word) => hashText(word)).filter((hash) => !this.listed.has(hash)));
    for (const word of listed) {
      const key = stem(word);
      this.wordsByStem.set(key, [...(this.wordsByStem.get(key) ?? []), word]);
    }
  }

  /** Undefined for a word that is unknown in every form. */
  of(words: PageWords, word: number): number | undefined {
    const hash = words.hashes[word]!;
    if (this.knowsAsSpelt(hash)) return hash;
    if (this.cache.size >= MAX_CACHED_FORMS) this.cache.clear();
    if (!this.cache.has(hash)) this.cache.set(hash, this.nearest(foldedWord(words, word)));
    return this.cache.get(hash);
  }

  countKnown(words: PageWords): number {
    let count = 0;
    for (let word = 0; word < words.count; word++) {
      if (this.of(words, word) !== undefined) count += this.knowsAsSpelt(words.hashes[word]!) ? 1 : KNOWN_BY_STEM;
    }
    return count;
  }

  private knowsAsSpelt(hash: number): boolean {
    return this.listed.has(hash) || this.stopWords.has(hash);
  }

  /** Stems join too much: `universitățile` has the stem of `universitate` and of `univers`. Spelling decides. */
  private nearest(word: string): number | undefined {
    const distanceTo = (other: string): number => {
      let shared = 0;
      while (shared < word.length && word[shared] === other[shared]) shared++;
      return word.length + other.length - 2 * shared;
    };
    const [form] = this.withStemOf(word).toSorted((a, b) => distanceTo(a) - distanceTo(b));
    return form === undefined ? undefined : hashText(form);
  }

  /** The stemmers miss endings that they know by their diacritics, such as that of the Czech `hypotékách`. */
  private withStemOf(word: string): readonly string[] {
    let found = this.wordsByStem.get(this.stem(word));
    const shortest = Math.max(SHORTEST_CUT_WORD, word.length - LONGEST_CUT_ENDING);
    for (let end = word.length - 1; !found && end >= shortest; end--) found = this.wordsByStem.get(word.slice(0, end));
    return found ?? [];
  }
}
