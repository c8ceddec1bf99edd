/** What `kernels/` and its callers agree on about words. Both compile this file, so it holds only numbers. */

/** The kinds of character. The splitter computes with the numbers of the first three. */
export const SEPARATOR = 1;
export const LETTER = 2;
export const DIGIT = 3;
/** A letter of a script that is written without spaces. */
export const UNSPACED = 4;
/** Belongs to the word before it, but starts none: a vowel sign, or the second half of a surrogate pair. */
export const JOINER = 5;
/** Inside a word but no part of its folded form: an accent, a soft hyphen, Persian's zero-width non-joiner. */
export const SILENT = 6;
/** A letter that folds to several. */
export const LIGATURE = 7;

/** A character's entry holds its kind in the low bits, and the folded unit above them. */
export const KIND_MASK = 7;
export const KIND_BITS = 3;

/** The forms of a word: it has a letter; it is all digits; it is one or two characters of an unspaced script. */
export const SPACED_WORD = 0;
export const NUMBER = 1;
export const CHARACTER_PAIR = 2;

/** 32-bit FNV-1a over UTF-16 units. Model files store these hashes, so they never change. */
export const EMPTY_HASH = -0x7ee3623b;
export const HASH_FACTOR = 0x01000193;
/** The same holds for the factors of `pairHash` and `placeAmong`. */
export const PAIR_FIRST_FACTOR = 0x2c1b3c6d;
export const PAIR_FACTOR = 0x297a2d39;
export const PLACE_FACTOR = -0x61c8864f;
