/** What the caller supplies. */
import { Floats, Ints, Units } from "../shared/arrays";

/** A letter of those that a ligature folds to, or 0 past the last. */
export declare function expandedUnit(unit: i32, at: i32): i32;

/** From `WordTableState`. */
export declare const entries: Ints;
export declare const entriesLength: i32;
export declare const senses: Ints;
export declare const sensesLength: i32;
export declare const sectionWeights: Floats;
export declare const sectionWeightsLength: i32;
export declare const conceptCount: i32;
/** Of each of its languages. */
export declare const salts: Ints;
export declare const saltsLength: i32;
export declare const chineseSalt: i32;
export declare const japaneseSalt: i32;

/** The senses found on a page, in the order of its words: how much each counts, its first word, and how many words. */
export declare const foundSenses: Ints;
export declare const foundWeights: Floats;
export declare const foundWords: Ints;
export declare const foundWordCounts: Ints;
/** What `shareOut` writes. */
export declare const foundShares: Floats;

/** The weight of every notion, and those that the page has. */
export declare const notionWeights: Floats;
export declare const presentNotions: Ints;

/** Room to work in. */
export declare const wordEntries: Ints;
export declare const wantedKeys: Ints;
export declare const wantedKeysLength: i32;
export declare const folded: Units;
export declare const prefixHashes: Ints;
