import type { PageWords } from "../page/page-words.js";
import { fixedFeaturizer } from "./fixed-featurizer.js";
import { phraseMatcher } from "./phrase-matcher.js";

type KeywordsOptions = { readonly keywords: readonly string[] };

/** What a keyword counts in the title, the description or the address, which have no block. */
const HEADLINE_WEIGHT = 3;
/** One use of a keyword gives half its value on a page of this many words, and nearly all of it in a query. */
const HALF_VALUE_WORDS = 100;

/** How much a page is about each keyword as written, from 0 to 1. Uses count ever less, as in BM25. */
export const keywordsFeaturizer = fixedFeaturizer<KeywordsOptions>({ keywords: [] }, ({ keywords }) => {
  const forEachMatch = phraseMatcher(keywords);
  const countsIn = (words: PageWords): Map<number, number> => {
    const counts = new Map<number, number>();
    forEachMatch(words, (keyword, start) => counts.set(keyword, (counts.get(keyword) ?? 0) + weightAt(words, start)));
    return counts;
  };
  return {
    size: keywords.length,
    nameOf: (keyword) => keywords[keyword]!,
    read({ words }, output): void {
      for (const [keyword, count] of [...countsIn(words)].sort((a, b) => a[0] - b[0])) {
        output.push(keyword, count * valueOfUse(count, words));
      }
    },
    attribute({ words }, weightOf, credits): void {
      const counts = countsIn(words);
      forEachMatch(words, (keyword, start, length) => {
        const credit = weightOf(keyword) * weightAt(words, start) * valueOfUse(counts.get(keyword)!, words);
        for (let word = start; word < start + length; word++) credits[word]! += credit / length;
      });
    },
  };
});

function weightAt({ blocks }: PageWords, word: number): number {
  return blocks[word]! < 0 ? HEADLINE_WEIGHT : 1;
}

function valueOfUse(uses: number, words: PageWords): number {
  return 1 / (uses + Math.sqrt(words.count / HALF_VALUE_WORDS));
}
