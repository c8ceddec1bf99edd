import type { PageWords } from "../page/page-words.js";
import type { FeaturizerOutput } from "./featurizer-kind.js";
import { fixedFeaturizer } from "./fixed-featurizer.js";
import { type PageName, pageNames } from "./page-names.js";
import { phraseMatcher } from "./phrase-matcher.js";

export type KeywordsOptions = {
  readonly keywords: readonly string[];
  /** Adds a second feature for each keyword: whether it is one of the page's names. Older model files lack it. */
  readonly withNames?: boolean;
};

/** What a keyword counts in the title, the description or the address, which have no block. */
const HEADLINE_WEIGHT = 3;
/** One use of a keyword gives half its value on a page of this many words, and nearly all of it in a query. */
const HALF_VALUE_WORDS = 100;

/** How much a page is about each keyword as written, from 0 to 1. Uses count ever less, as in BM25. */
export const keywordsFeaturizer = fixedFeaturizer<KeywordsOptions>({ keywords: [], withNames: false }, (options) => {
  const { keywords, withNames } = options;
  const finder = new KeywordFinder(keywords);
  return {
    size: keywords.length * (withNames ? 2 : 1),
    nameOf: (feature) => keywords[feature] ?? `${keywords[feature - keywords.length]}@name`,
    read: (document, output) => finder.write(document.words, withNames ? pageNames(document) : [], output),
    attribute: (document, weightOf, credits) =>
      finder.attribute(document.words, withNames ? pageNames(document) : [], weightOf, credits),
  };
});

/** Of a page's words it reads only the hashes, blocks and sections, so training need keep no more to try other keywords. */
export class KeywordFinder {
  readonly #forEachMatch: ReturnType<typeof phraseMatcher>;
  readonly #size: number;

  constructor(keywords: readonly string[]) {
    this.#forEachMatch = phraseMatcher(keywords);
    this.#size = keywords.length;
  }

  write(words: PageWords, names: readonly PageName[], output: FeaturizerOutput): void {
    for (const [feature, count] of [...this.#countsIn(words, names)].sort((a, b) => a[0] - b[0])) {
      output.push(feature, feature < this.#size ? count * valueOfUse(count, words) : 1);
    }
  }

  attribute(
    words: PageWords,
    names: readonly PageName[],
    weightOf: (feature: number) => number,
    credits: Float32Array,
  ): void {
    const counts = this.#countsIn(words, names);
    this.#forEachMatch(words, (keyword, start, length) => {
      let credit = weightOf(keyword) * weightAt(words, start) * valueOfUse(counts.get(keyword)!, words);
      if (isName(names, start, length)) credit += weightOf(this.#size + keyword) / counts.get(this.#size + keyword)!;
      for (let word = start; word < start + length; word++) credits[word]! += credit / length;
    });
  }

  #countsIn(words: PageWords, names: readonly PageName[]): Map<number, number> {
    const counts = new Map<number, number>();
    const count = (feature: number, uses: number): unknown => counts.set(feature, (counts.get(feature) ?? 0) + uses);
    this.#forEachMatch(words, (keyword, start, length) => {
      count(keyword, weightAt(words, start));
      if (isName(names, start, length)) count(this.#size + keyword, 1);
    });
    return counts;
  }
}

function isName(names: readonly PageName[], first: number, length: number): boolean {
  return names.some(({ start, end }) => start === first && end === first + length);
}

function weightAt({ blocks }: PageWords, word: number): number {
  return blocks[word]! < 0 ? HEADLINE_WEIGHT : 1;
}

function valueOfUse(uses: number, words: PageWords): number {
  return 1 / (uses + Math.sqrt(words.count / HALF_VALUE_WORDS));
}
