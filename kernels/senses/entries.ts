/** The table from a word's key to its entry. Most look-ups fail, so a Bloom filter answers first. */
import { keepRead } from "../shared/arrays";
import { ABSENT, homeSlot, pairHash, valueIn } from "../shared/hashes";
import { addToFilter, filterCellOf, mayHold } from "../shared/key-filter";
import { entries, entriesLength, wantedKeys, wantedKeysLength } from "./host";

let wantedCount = 0;

/** Takes the keys of a range of the table's slots into the filter, whose cells are in the table's own order. */
export function fillFilter(first: i32, end: i32): void {
  for (let slot = first; slot < end; slot += 2) addToFilter(entries[slot]);
}

export function keyOf(salt: i32, hash: i32): i32 {
  return salt === 0 ? hash : pairHash(hash, salt);
}

export function entryOfKey(key: i32): i32 {
  return mayHold(key) ? valueIn(entries, entriesLength, key) : ABSENT;
}

/** In the language's own words, else in those that all share. */
export function entryOf(salt: i32, hash: i32): i32 {
  const entry = entryOfKey(keyOf(salt, hash));
  return entry !== ABSENT || salt === 0 ? entry : entryOfKey(hash);
}

export function holds(salt: i32, hash: i32): bool {
  return entryOf(salt, hash) !== ABSENT;
}

/** Notes that `entryOf` may soon be asked this. */
export function want(salt: i32, hash: i32): void {
  if (wantedCount + 2 > wantedKeysLength) fetchWanted();
  wantedKeys[wantedCount] = hash;
  wantedKeys[wantedCount + 1] = pairHash(hash, salt);
  wantedCount += 1 + i32(salt !== 0);
}

/** Brings into the cache, all together, what the wanted look-ups will read. The table is far larger than the cache. */
export function fetchWanted(): void {
  const count = wantedCount;
  let read = 0;
  for (let at = 0; at < count; at++) read |= filterCellOf(wantedKeys[at]);
  let passed = 0;
  for (let at = 0; at < count; at++) {
    const key = wantedKeys[at];
    wantedKeys[passed] = homeSlot(key, entriesLength);
    passed += i32(mayHold(key));
  }
  // A search may run on into the next line of the cache.
  for (let at = 0; at < passed; at++) read |= entries[wantedKeys[at]] | entries[wantedKeys[at] + 6];
  keepRead(read);
  wantedCount = 0;
}
