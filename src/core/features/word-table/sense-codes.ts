/** What `kernels/senses` and its callers agree on. Both compile this file, so it holds only numbers. */

/** The flags of an entry. */
export const STARTS_PHRASE = 1;
/** A short function word, which may stand between the two words of a phrase. */
export const CONNECTS_PHRASE = 2;
/** Among the keys that all languages share, this one is an English word. */
export const IS_ENGLISH = 4;
export const FLAG_BITS = 3;

export const LAST_PART = 1;
export const NOTION_SHIFT = 9;
/** A part's weight is stored in eight bits, in this many steps a unit. */
export const WEIGHT_STEPS = 24;

export const LONGEST_STEMMED_WORD = 40;
export const SHORTEST_STEM = 4;
/** Korean writes a syllable as one character, and Arabic script leaves out short vowels. */
export const SHORTEST_HANGUL_STEM = 2;
export const SHORTEST_ARABIC_STEM = 3;
export const FIRST_HANGUL = 0xac00;
export const FIRST_ARABIC = 0x600;
export const LAST_ARABIC = 0x6ff;
