/** What the splitter in `kernels/pieces` and its callers agree on. Both compile this file, so it holds only numbers. */

/** Stands for a unit that is no part of any piece, such as a soft hyphen. */
export const SKIPPED_UNIT = 1;
/** Marks a unit that a piece spells otherwise than a folded word does. */
export const UNLIKE_FOLDED = 0x10000;
/** Where the hash of a piece that does not open a word begins. Model files depend on it. */
export const INNER_HASH = 0x2f1b5c37;
/** A key is a hash times this, which spreads its high bits. */
export const KEY_FACTOR = -0x61c8864f;
export const KEY_FACTOR_INVERSE = 0xe8b2f51;
/** A key's bucket is this many of its high bits. */
export const BUCKET_BITS = 16;
export const LONGEST_OPENING_PIECE = 24;
export const LONGEST_INNER_PIECE = 12;
/** The rest of a longer word is not read. */
export const LONGEST_WORD = 256;
