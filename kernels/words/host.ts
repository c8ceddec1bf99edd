/** What the caller supplies. */

export declare function characterEntry(unit: i32): i32;
/** Extends a hash by the letters that a ligature folds to. */
export declare function hashExpansion(unit: i32, hash: i32): i32;
