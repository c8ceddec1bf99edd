import type { PageWords } from "../page/page-words.js";
import { hashText } from "../text/hash.js";
import { splitWords } from "../text/split-words.js";
import type { BlockReader } from "./block-kind.js";
import { fixedBlock } from "./fixed-block.js";
import { inOneRun } from "./in-one-run.js";

type ListedTermsOptions = { readonly terms: readonly string[] };

/** How often each of the given words or phrases stands on the page. Written rules need no other feature. */
export const listedTermsBlock = fixedBlock<ListedTermsOptions>({ terms: [] }, ({ terms }) => readerOf(terms));

function readerOf(terms: readonly string[]): BlockReader {
  const phrases = terms.map((term) => splitWords(term).map((word) => hashText(word)));
  const byFirstWord = new Map<number | undefined, number[]>();
  for (const [feature, [first]] of phrases.entries()) {
    if (!byFirstWord.get(first)?.push(feature)) byFirstWord.set(first, [feature]);
  }
  const forEachMatch = (words: PageWords, visit: (feature: number, start: number) => void): void => {
    for (let start = 0; start < words.count; start++) {
      for (const feature of byFirstWord.get(words.hashes[start]) ?? []) {
        if (standsAt(phrases[feature]!, words, start)) visit(feature, start);
      }
    }
  };
  return {
    size: terms.length,
    nameOf: (feature) => terms[feature]!,
    read({ words }, output): void {
      const counts = new Map<number, number>();
      forEachMatch(words, (feature) => counts.set(feature, (counts.get(feature) ?? 0) + 1));
      for (const [feature, count] of [...counts].sort((a, b) => a[0] - b[0])) output.push(feature, count);
    },
    attribute({ words }, weightOf, credits): void {
      forEachMatch(words, (feature, start) => {
        const { length } = phrases[feature]!;
        for (let word = start; word < start + length; word++) credits[word]! += weightOf(feature) / length;
      });
    },
  };
}

function standsAt(phrase: readonly number[], words: PageWords, start: number): boolean {
  return phrase.every((hash, at) => words.hashes[start + at] === hash && inOneRun(words, start, start + at));
}
