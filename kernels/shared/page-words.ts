/** A page's `PageWords`, as `src/core/page/page-kernel.ts` copies them here. */
import { Bytes, Ints, Units } from "./arrays";

export declare const units: Units;
export declare const hashes: Ints;
export declare const starts: Ints;
export declare const ends: Ints;
export declare const forms: Bytes;
export declare const sections: Bytes;
export declare const blocks: Ints;
/** For each block, one place further on, 1 if it is outside the main content. */
export declare const outsideBlocks: Bytes;

/** 1 or 0. The title and the other fields are not outside. */
export function isOutsideMain(word: i32): i32 {
  return outsideBlocks[blocks[word] + 1];
}

/** The last of the overlapping pairs of an unspaced script that begin with this one. */
export function lastOfRun(first: i32, wordCount: i32): i32 {
  let last = first;
  while (last + 1 < wordCount && starts[last + 1] < ends[last]) last++;
  return last;
}
