import { hashText, pairHash } from "../../text/hash.js";
import type { PackedStrings } from "../packed-strings.js";
import type { PieceTableState } from "./piece-table.js";
import {
  FIRST_ARABIC,
  FIRST_HANGUL,
  LAST_ARABIC,
  SHORTEST_ARABIC_STEM,
  SHORTEST_HANGUL_STEM,
  SHORTEST_STEM,
} from "./sense-codes.js";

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

/** What `keyOf` takes for a language; 0 for the shared keys. */
export function languageSalt(language: string): number {
  return language === "en" ? 0 : hashText(language);
}

export function keyOf(salt: number, wordHash: number): number {
  return salt === 0 ? wordHash : pairHash(wordHash, salt);
}

/** An unknown word is not looked up by a shorter beginning. */
export function shortestStem(firstUnit: number): number {
  if (firstUnit >= FIRST_HANGUL) return SHORTEST_HANGUL_STEM;
  return firstUnit >= FIRST_ARABIC && firstUnit <= LAST_ARABIC ? SHORTEST_ARABIC_STEM : SHORTEST_STEM;
}
