/** The twins of `src/core/text/hash.ts`, and the reading of a `HashIndex`. */
import { HASH_FACTOR, PAIR_FACTOR, PAIR_FIRST_FACTOR, PLACE_FACTOR } from "../../src/core/text/word-codes";
import { Ints } from "./arrays";

export const ABSENT = -1;

export function extendHash(hash: i32, unit: i32): i32 {
  return (hash ^ unit) * HASH_FACTOR;
}

export function pairHash(first: i32, second: i32): i32 {
  const mixed = (first ^ (first >>> 15)) * PAIR_FIRST_FACTOR;
  return (mixed ^ (mixed >>> 12) ^ second) * PAIR_FACTOR;
}

export function placeAmong(hash: i32, count: i32): i32 {
  return <i32>((<u64>(<u32>(hash * PLACE_FACTOR) >> 1) * <u64>count) >> 31);
}

/** Where the search for a hash begins. */
export function homeSlot(hash: i32, slotsLength: i32): i32 {
  return placeAmong(hash, slotsLength >> 1) << 1;
}

export function valueIn(slots: Ints, slotsLength: i32, hash: i32): i32 {
  const home = homeSlot(hash, slotsLength);
  let slot = home;
  do {
    const stored = slots[slot + 1];
    // One branch for both ends of a search, since only that it ends can be foreseen.
    if (i32(stored === 0) | i32(slots[slot] === hash)) return stored - 1;
    slot = slot + 2 < slotsLength ? slot + 2 : 0;
  } while (slot !== home);
  return ABSENT;
}
