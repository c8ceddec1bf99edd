import type { PageWords } from "../page/page-words.js";
import { hashText } from "../text/hash.js";
import { NUMBER } from "../text/word-codes.js";

/** A range of a page's words. */
export interface Sentence {
  readonly first: number;
  readonly end: number;
}

/** Short forms that stand before a name or a number. Stored models depend on this list and on the rules below. */
const ABBREVIATIONS = new Set(
  [
    "mr mrs ms dr prof st mt jr vs fig vol pp jan feb aug sept oct nov dec approx",
    "dl dna dra conf ing sf str bd bl nr jud alin tel aprox",
    "sr sra srta av avda pag num ee",
    "mgr mudr judr phdr sv ul tzv napr tj odst",
  ].flatMap((line) => line.split(" ").map((word) => hashText(word))),
);

/** Bars and bullets part the items of a menu that is written on one line. */
const CERTAIN_END = /[!?…؟।۔]["'”’»)\]]{0,3}\s|[。！？|•]/;
const FULL_STOP = /\.["'”’»)\]]{0,3}\s/;
const LOWER_CASE_OR_DIGIT = /[\p{Ll}\p{Nd}]/u;
/** Before a lower-case word or a number, a full stop after at most this many letters is taken for an abbreviation's. */
const SHORT_WORD = 4;

/** Every word is in one sentence, and no sentence spans two blocks, or two fields such as title and description. */
export function splitSentences(words: PageWords): Sentence[] {
  const sentences: Sentence[] = [];
  for (let first = 0, end = 1; end <= words.count; end++) {
    if (end < words.count && !startsSentence(words, end)) continue;
    sentences.push({ first, end });
    first = end;
  }
  return sentences;
}

function startsSentence(words: PageWords, word: number): boolean {
  const { blocks, sections, source, starts, ends } = words;
  const last = word - 1;
  if (blocks[word] !== blocks[last] || (blocks[word]! < 0 && sections[word] !== sections[last])) return true;
  const gap = source.slice(ends[last], starts[word]);
  if (gap === " ") return false;
  return CERTAIN_END.test(gap) || (FULL_STOP.test(gap) && !(gap.startsWith(".") && isShortForm(words, last)));
}

/** Whether the full stop after a word belongs to it: an initial, an abbreviation, or an ordinal as in "5. května". */
function isShortForm({ source, hashes, starts, ends, forms }: PageWords, word: number): boolean {
  const length = ends[word]! - starts[word]!;
  const isInitial = length === 1 && forms[word] !== NUMBER && !/['’-]/.test(source.charAt(starts[word]! - 1));
  if (isInitial || ABBREVIATIONS.has(hashes[word]!)) return true;
  return length <= SHORT_WORD && LOWER_CASE_OR_DIGIT.test(source.charAt(starts[word + 1]!));
}
