import { BUCKET_BITS, KEY_FACTOR, KEY_FACTOR_INVERSE } from "../../src/core/features/word-table/piece-codes";
import { addressOf, Ints, keepRead } from "../shared/arrays";
import { addToFilter } from "../shared/key-filter";
import { buckets, keys, keysLength } from "./host";

export function fillFilter(): void {
  for (let piece = 0; piece < keysLength; piece++) addToFilter(keys[piece] * KEY_FACTOR_INVERSE);
}

/** Brings into the cache, all together, what `pieceOf` will read for some hashes. */
export function fetchPieces(hashes: Ints, count: i32): void {
  let read = 0;
  for (let at = 0; at < count; at++) read |= buckets[bucketOf(hashes[at])];
  for (let at = 0; at < count; at++) {
    const first = buckets[bucketOf(hashes[at])];
    read |= keys[first] | keys[first + 7];
  }
  keepRead(read);
}

/** The number of the piece with a hash, or -1. It compares eight keys at once, since a loop's end cannot be foreseen. */
export function pieceOf(hash: i32): i32 {
  const key = hash * KEY_FACTOR;
  const end = buckets[bucketOf(hash) + 1];
  let first = buckets[bucketOf(hash)];
  while (end - first > 8 && <u32>keys[first + 8] <= <u32>key) first += 8;
  const at = addressOf(keys) + 4 * first;
  const wanted = i32x4.splat(key);
  const equals = i16x8.narrow_i32x4_s(i32x4.eq(wanted, v128.load(at)), i32x4.eq(wanted, v128.load(at, 16)));
  const piece = first + ctz(i16x8.bitmask(equals));
  return piece | -i32(piece >= min(first + 8, end));
}

function bucketOf(hash: i32): i32 {
  return (hash * KEY_FACTOR) >>> (32 - BUCKET_BITS);
}
