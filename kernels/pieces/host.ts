/** What the caller supplies. */
import { Floats, Ints, Units } from "../shared/arrays";

/** A unit as the table spells it, or `SKIPPED_UNIT`, with the flag `UNLIKE_FOLDED`. */
export declare function pieceUnit(unit: i32): i32;
/** The answers of `pieceUnit` that have been asked for. */
export declare const spellings: Ints;

/** From `PieceIndex` and `PieceWeighting`. */
export declare const keys: Ints;
export declare const keysLength: i32;
export declare const buckets: Ints;
export declare const sectionWeights: Floats;
export declare const sectionWeightsLength: i32;
export declare const openingGain: f32;
export declare const openingWords: f32;

/** The pieces of a page, in no order: each one's number, its weight, the word that it begins in and its units. */
export declare const pieces: Ints;
export declare const pieceWeights: Floats;
export declare const owners: Ints;
export declare const sizes: Ints;

/** What is left to cut of the words: a range of `spelt`, its first and last word, and the piece that may begin it. */
export declare const leftStarts: Ints;
export declare const leftEnds: Ints;
export declare const leftWords: Ints;
export declare const leftLastWords: Ints;
export declare const likelyHashes: Ints;
export declare const likelySizes: Ints;

/** Room to work in. */
export declare const wordWeights: Floats;
export declare const spelt: Units;
export declare const prefixHashes: Ints;
