import { NUMBER, SPACED_WORD } from "../../text/word-codes.js";
import type { WordArrays } from "../../text/word-splitter.js";

/** Fewer words cannot be told from a slogan or a row of labels. */
export const LEAST_STUFFING = 16;
/** A run is judged by this many words from its start. */
export const SAMPLE_WORDS = 120;
/** Shorter words are mostly grammar, which repeats in any text. */
const KEYWORD_LENGTH = 4;
/** "seo" and "bet" are keywords too when they make up much of a text, as "the" never does. */
const REPEATED_LENGTH = 3;
/** A scrolling banner repeats its slogan, but seldom to this many words. */
const LONGEST_TICKER = 30;
const SLOTS = 256;

const keys = new Int32Array(SLOTS);
const counts = new Uint8Array(SLOTS);

export interface Repetition {
  /** The words that are not numbers. */
  readonly total: number;
  readonly numbers: number;
  /** The words that are long enough to be keywords. */
  readonly keywords: number;
  readonly different: number;
  /** How often the commonest word stands. */
  readonly commonest: number;
}

export function measureRepetition({ hashes, starts, ends, forms }: WordArrays, first: number, end: number): Repetition {
  let total = 0;
  let keywords = 0;
  let different = 0;
  let commonest = 0;
  const last = Math.min(end, first + SAMPLE_WORDS);
  counts.fill(0);
  for (let word = first; word < last; word++) {
    if (forms[word] === NUMBER) continue;
    total++;
    const length = forms[word] === SPACED_WORD ? ends[word]! - starts[word]! : KEYWORD_LENGTH;
    if (length >= KEYWORD_LENGTH) keywords++;
    const hash = hashes[word]!;
    let slot = hash >>> 24;
    while (counts[slot] !== 0 && keys[slot] !== hash) slot = (slot + 1) % SLOTS;
    keys[slot] = hash;
    if (counts[slot]!++ === 0) different++;
    if (length >= REPEATED_LENGTH) commonest = Math.max(commonest, counts[slot]!);
  }
  return { total, numbers: last - first - total, keywords, different, commonest };
}

/** A few words over and over. */
export function isMonotonous({ total, different }: Repetition): boolean {
  return 4 * different <= total;
}

/** Monotonous, or with one keyword in every phrase. A schedule or a price list, full of numbers, is neither. */
export function isRepetitive(repetition: Repetition): boolean {
  const { total, numbers, keywords, commonest } = repetition;
  if (total < LEAST_STUFFING || 3 * numbers > total || commonest < 4) return false;
  if (isMonotonous(repetition)) return total >= LONGEST_TICKER;
  // Among many short words, the commonest is likely to be an article.
  return commonest >= 9 && commonest >= total * (5 * keywords >= 3 * total ? 0.3 : 0.4);
}

/** Hardly a word of grammar among the keywords. */
export function lacksGrammar({ total, keywords }: Repetition): boolean {
  return keywords >= LEAST_STUFFING && keywords >= 0.85 * total;
}
