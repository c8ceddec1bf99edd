/** Cuts words into the longest known pieces. `src/core/features/word-table/piece-splitter.ts` is its other side. */
import {
  BUCKET_BITS,
  INNER_HASH,
  KEY_FACTOR,
  LONGEST_INNER_PIECE,
  LONGEST_OPENING_PIECE,
  LONGEST_WORD,
  SKIPPED_UNIT,
} from "../../src/core/features/word-table/piece-codes";
import { CHARACTER_PAIR, EMPTY_HASH, HASH_FACTOR, NUMBER } from "../../src/core/text/word-codes";
import { pieceUnit } from "./host";

export const FREE_MEMORY: usize = __heap_base;

/** The answers of `pieceUnit` that have been asked for. */
const SPELLINGS = memory.data(2 << 16);
const WORD = memory.data(2 * LONGEST_WORD);
const PREFIX_HASHES = memory.data(4 * (LONGEST_OPENING_PIECE + 1));

let keys: usize = 0;
let buckets: usize = 0;
let pieces: usize = 0;
let owners: usize = 0;
let count = 0;

export function useArrays(keysAt: usize, bucketsAt: usize, piecesAt: usize, ownersAt: usize): void {
  keys = keysAt;
  buckets = bucketsAt;
  pieces = piecesAt;
  owners = ownersAt;
}

/** Writes each piece and the word that it begins in, and returns their number. It overwrites `hashes`. */
export function split(units: usize, hashes: usize, starts: usize, ends: usize, forms: usize, wordCount: i32): i32 {
  // Most words are one piece. Looked up in a loop of their own, their reads overlap instead of waiting one by one.
  for (let word = 0; word < wordCount; word++) store<i32>(hashes + (word << 2), pieceOf(intAt(hashes, word)));
  count = 0;
  for (let word = 0; word < wordCount; word++) {
    const form = <i32>load<u8>(forms + word);
    if (form === NUMBER) continue;
    const first = word;
    if (intAt(hashes, word) >= 0 && isShortAscii(units, intAt(starts, word), intAt(ends, word))) {
      add(intAt(hashes, word), word);
      continue;
    }
    // The overlapping pairs of an unspaced script are read as the one run that they spell.
    while (form === CHARACTER_PAIR && word + 1 < wordCount && intAt(starts, word + 1) < intAt(ends, word)) word++;
    cutWord(spell(units, intAt(starts, first), intAt(ends, word)), first, word, form !== CHARACTER_PAIR);
  }
  return count;
}

/** Such a word is spelt as it is folded, so its own hash is that of its piece. */
function isShortAscii(units: usize, start: i32, end: i32): bool {
  const at = units + (start << 1);
  const highest = i16x8.splat(0x7f);
  const others = i8x16.narrow_i16x8_s(i16x8.gt_u(v128.load(at), highest), i16x8.gt_u(v128.load(at, 16), highest));
  return end - start <= ctz(i8x16.bitmask(others) | 0x10000);
}

function add(piece: i32, owner: i32): void {
  store<i32>(pieces + (count << 2), piece);
  store<i32>(owners + (count << 2), owner);
  count++;
}

function spell(units: usize, start: i32, end: i32): i32 {
  let length = 0;
  for (let at = start; at < end && length < LONGEST_WORD; at++) {
    const unit = <i32>load<u16>(units + (at << 1));
    if (load<u16>(unit << 1, SPELLINGS) === 0) store<u16>(unit << 1, pieceUnit(unit), SPELLINGS);
    const spelt = <i32>load<u16>(unit << 1, SPELLINGS);
    store<u16>(length << 1, spelt, WORD);
    length += i32(spelt !== SKIPPED_UNIT);
  }
  return length;
}

function cutWord(length: i32, firstWord: i32, lastWord: i32, isSpaced: bool): void {
  for (let start = 0; start < length; ) {
    const opens = isSpaced && start === 0;
    let size = min(length - start, opens ? LONGEST_OPENING_PIECE : LONGEST_INNER_PIECE);
    let hash = opens ? EMPTY_HASH : INNER_HASH;
    for (let at = 0; at < size; at++) {
      hash = (hash ^ <i32>load<u16>((start + at) << 1, WORD)) * HASH_FACTOR;
      store<i32>((at + 1) << 2, hash, PREFIX_HASHES);
    }
    for (; size > 0; size--) {
      const piece = pieceOf(load<i32>(size << 2, PREFIX_HASHES));
      if (piece < 0) continue;
      add(piece, min(firstWord + start, lastWord));
      break;
    }
    start += max(size, 1);
  }
}

/** Compares eight keys at once, since a loop over a bucket ends where no processor can predict. */
function pieceOf(hash: i32): i32 {
  const key = i32x4.splat(hash * KEY_FACTOR);
  const end = intAt(buckets, bucketOf(hash) + 1);
  for (let first = intAt(buckets, bucketOf(hash)); first < end; first += 8) {
    const at = keys + (first << 2);
    const found = i32x4.bitmask(i32x4.eq(key, v128.load(at))) | (i32x4.bitmask(i32x4.eq(key, v128.load(at, 16))) << 4);
    if (found !== 0) return first + ctz(found) < end ? first + ctz(found) : -1;
  }
  return -1;
}

function bucketOf(hash: i32): i32 {
  return (hash * KEY_FACTOR) >>> (32 - BUCKET_BITS);
}

function intAt(array: usize, index: i32): i32 {
  return load<i32>(array + (index << 2));
}
