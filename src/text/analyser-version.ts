/**
 * Models hold hashes of words, so they only work with the analyser that made them.
 * Raise this with any change to how words are split, folded or hashed, and keep the old way for old models.
 */
export const ANALYSER_VERSION = 1;
