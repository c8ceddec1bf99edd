/** Sums weights by key, in a hash table that is small enough for the cache. */
import { PLACE_FACTOR } from "../../src/core/text/word-codes";
import { addressOf, Floats, Ints } from "./arrays";

/** Eight for each key. A slot holds 1 more than a place among the distinct keys. */
export declare const tallySlots: Ints;
/** In the order in which they first came. */
export declare const distinctKeys: Ints;
export declare const totals: Floats;
/** For each key that was given, its place among the distinct ones. */
export declare const places: Ints;

/** Returns how many of the keys are distinct. */
export function tally(keys: Ints, weights: Floats, count: i32): i32 {
  const shift = clz(count) - 2;
  const mask = -1 >>> shift;
  memory.fill(addressOf(tallySlots), 0, 4 * (mask + 1));
  let distinct = 0;
  for (let at = 0; at < count; at++) {
    const key = keys[at];
    let slot = (key * PLACE_FACTOR) >>> shift;
    while (i32(tallySlots[slot] !== 0) & i32(distinctKeys[tallySlots[slot] - 1] !== key)) slot = (slot + 1) & mask;
    // A new key and a known one take the same steps, since no processor can foresee which comes.
    const isNew = i32(tallySlots[slot] === 0);
    const place = tallySlots[slot] - 1 + isNew * (distinct + 1);
    totals[distinct] = 0;
    distinctKeys[place] = key;
    totals[place] += weights[at];
    tallySlots[slot] = place + 1;
    places[at] = place;
    distinct += isNew;
  }
  return distinct;
}
