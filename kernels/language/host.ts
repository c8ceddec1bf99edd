/** What the caller supplies. */
import { Bytes, Ints } from "../shared/arrays";

export declare const urlSection: i32;
/** For every sixteen units, 1 more than the place of their script in `SCRIPTS`. */
export declare const scriptsOfUnits: Bytes;

/** The words that the language is told by, as places among the page's words. */
export declare const sample: Ints;
/** How many of them are in each script, the Latin ones first. */
export declare const scriptCounts: Ints;
export declare const scriptCountsLength: i32;
/** The sum of their weights in each language. */
export declare const wordSums: Ints;
export declare const wordSumsLength: i32;

/** Room to work in. */
export declare const otherWords: Ints;
export declare const counted: Ints;
export declare const repeats: Bytes;
export declare const repeatsLength: i32;
