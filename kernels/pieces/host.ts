/** What the caller supplies. */

/** A unit as the table spells it, or `SKIPPED_UNIT`. */
export declare function pieceUnit(unit: i32): i32;
