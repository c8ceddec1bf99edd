/** A Bloom filter of a large table's keys. It says no from one number in the cache, where the table would search memory. */
import { Ints } from "./arrays";
import { placeAmong } from "./hashes";

export declare const filter: Ints;
export declare const filterLength: i32;

export function addToFilter(key: i32): void {
  filter[placeAmong(key, filterLength)] |= bitsOf(key);
}

export function mayHold(key: i32): bool {
  return (bitsOf(key) & ~filterCellOf(key)) === 0;
}

export function filterCellOf(key: i32): i32 {
  return filter[placeAmong(key, filterLength)];
}

/** With three bits a key and four keys a cell, about one absent key in twenty passes. */
function bitsOf(key: i32): i32 {
  const mixed = key * 0x85ebca6b;
  return (1 << (mixed >>> 27)) | (1 << (mixed >>> 22)) | (1 << (mixed >>> 17));
}
