import type { PageWords } from "./page-words.js";

/** What parts a title into a page's name and its site's, or a heading into sentences. */
const SEPARATOR = /[\n|:·•»«›<>/–—~.!?()[\]｜。！_]|\s-|-\s/;

/** Whether the words from `start` to `end` are a whole title, heading or line, or a whole part of one. */
export function standsAlone(words: PageWords, start: number, end: number): boolean {
  return isBreakBefore(words, start) && isBreakBefore(words, end);
}

function isBreakBefore({ count, source, starts, ends }: PageWords, word: number): boolean {
  if (word === 0 || word === count) return true;
  return SEPARATOR.test(source.slice(ends[word - 1], Math.min(starts[word]!, ends[word - 1]! + 8)));
}
