import { FIELD_BITS, FIELD_MASK, KEY_SHIFT } from "../../src/core/text/spelling-codes";
import { addressOf, Ints, keepRead } from "../shared/arrays";
import { hashes } from "../shared/page-words";
import { counted, repeats, repeatsLength, sample, wordSums, wordSumsLength } from "./host";

/** A word repeated down a list says no more than it did the first few times. */
const MOST_REPEATS: u8 = 3;

/** Sums the weights that a `Spelling` has for the first words of the sample. Returns how many of them counted. */
export function sumWords(size: i32, words: Ints, buckets: Ints, bucketCount: u32): i32 {
  memory.fill(addressOf(wordSums), 0, 4 * wordSumsLength);
  memory.fill(addressOf(repeats), 0, repeatsLength);

  let count = 0;
  for (let at = 0; at < size; at++) {
    const hash = hashes[sample[at]];
    const isCounted = i32(repeats[hash & (repeatsLength - 1)] < MOST_REPEATS);
    repeats[hash & (repeatsLength - 1)] += <u8>isCounted;
    counted[count] = hash;
    count += isCounted;
  }
  let read = 0;
  for (let at = 0; at < count; at++) read |= words[buckets[bucketOf(counted[at], bucketCount)]];
  keepRead(read);
  for (let at = 0; at < count; at++) {
    const bucket = bucketOf(counted[at], bucketCount);
    addWord(counted[at], words, buckets[bucket], buckets[bucket + 1]);
  }
  return count;
}

function bucketOf(hash: i32, bucketCount: u32): i32 {
  return <u32>(hash >>> (32 - KEY_SHIFT)) % bucketCount;
}

/** Adds a word's weight to the sum of each language that has it, comparing sixteen entries at once. */
function addWord(hash: i32, words: Ints, first: i32, end: i32): void {
  const key = i32x4.splat((hash << KEY_SHIFT) >>> KEY_SHIFT);
  for (let start = first; start < end; start += 16) {
    const at = addressOf(words) + 4 * start;
    const equals = i8x16.narrow_i16x8_s(eightEquals(key, at), eightEquals(key, at + 32));
    for (let found = i8x16.bitmask(equals) & ~(-1 << min(end - start, 16)); found !== 0; found &= found - 1) {
      const entry = words[start + ctz(found)];
      wordSums[(entry >> FIELD_BITS) & FIELD_MASK] += entry & FIELD_MASK;
    }
  }
}

function eightEquals(key: v128, at: usize): v128 {
  return i16x8.narrow_i32x4_s(
    i32x4.eq(key, i32x4.shr_u(v128.load(at), KEY_SHIFT)),
    i32x4.eq(key, i32x4.shr_u(v128.load(at, 16), KEY_SHIFT)),
  );
}
