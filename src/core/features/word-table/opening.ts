import { wordsBetween } from "../../page/page-words.js";
import type { Document } from "../document.js";

/** Enough words to tell a built-in topic: more were measured to cost time and gain nothing. */
export const OPENING_WORDS = 220;

/** Several featurizers ask for one page's opening in turn, and the word table knows a page by its `words`. */
let latest: { whole: Document; opening: Document } | undefined;

/** A document with only its first words, which keep their places. */
export function openingOf(whole: Document, count: number): Document {
  if (whole.words.count <= count) return whole;
  if (latest?.whole === whole && latest.opening.words.count === count) return latest.opening;
  latest = { whole, opening: { ...whole, words: wordsBetween(whole.words, 0, count) } };
  return latest.opening;
}
