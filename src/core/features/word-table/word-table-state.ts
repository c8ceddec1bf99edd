import { hashText, pairHash } from "../../text/hash.js";
import type { PackedStrings } from "../packed-strings.js";
import type { PieceTableState } from "./piece-table.js";

/**
 * What the bundled model knows about words. A word of any language has a sense: a few weighted notions. A notion is
 * an English concept, such as `mortgag`, or the lexical field of a built-in topic.
 */
export type WordTableState = {
  /** The languages whose words it holds. The first, English, shares its keys with words of no one language. */
  readonly languages: readonly string[];
  /** Pairs of a language that it lacks and the one whose words serve best in its place. */
  readonly relatives: readonly (readonly string[])[];
  /** A `HashIndex` from a word's key to its entry: the place of its sense in `senses`, above the flags. */
  readonly entries: Int32Array;
  /** Runs of parts, each a notion above its weight and the `LAST_PART` flag. Place 0 is the sense of no meaning. */
  readonly senses: Uint32Array;
  /** The concepts come first among the notions, then the fields. */
  readonly conceptCount: number;
  readonly notionNames: PackedStrings;
  /** A file holds one of these two: a vector for each concept if it was made with `general-1`, else the pieces. */
  readonly vectors?: Int8Array;
  readonly pieces?: PieceTableState;
  /** How much a word counts in each of `SECTIONS`, and last outside the main content. */
  readonly sectionWeights: readonly number[];
};

export const STARTS_PHRASE = 1;
/** A short function word, which may stand between the two words of a phrase. */
export const CONNECTS_PHRASE = 2;
/** Among the keys that all languages share, this one is an English word. */
export const IS_ENGLISH = 4;
export const FLAG_BITS = 3;

export const LAST_PART = 1;
export const NOTION_SHIFT = 9;
/** A part's weight is stored in these steps, in eight bits. */
export const WEIGHT_STEP = 1 / 24;

/** What `keyOf` takes for a language; 0 for the shared keys. */
export function languageSalt(language: string): number {
  return language === "en" ? 0 : hashText(language);
}

export function keyOf(salt: number, wordHash: number): number {
  return salt === 0 ? wordHash : pairHash(wordHash, salt);
}
