/** Splits UTF-16 text into words and hashes their folded forms. `src/core/text/word-splitter.ts` is its other side. */
import {
  CHARACTER_PAIR,
  DIGIT,
  EMPTY_HASH,
  HASH_FACTOR,
  JOINER,
  KIND_BITS,
  KIND_MASK,
  LETTER,
  LIGATURE,
  NUMBER,
  SEPARATOR,
  SILENT,
  SPACED_WORD,
  UNSPACED,
} from "../../src/core/text/word-codes";
import { characterEntry, hashExpansion } from "./host";

export const FREE_MEMORY: usize = __heap_base;

/** The entries of `characterEntry` that have been asked for. */
const ENTRIES = memory.data(4 << 16);

let units: usize = 0;
let hashes: usize = 0;
let starts: usize = 0;
let ends: usize = 0;
let forms: usize = 0;
let count = 0;

export function useArrays(unitsAt: usize, hashesAt: usize, startsAt: usize, endsAt: usize, formsAt: usize): void {
  units = unitsAt;
  hashes = hashesAt;
  starts = startsAt;
  ends = endsAt;
  forms = formsAt;
}

/** Adds the words of a range to the `earlier` ones until there are `limit`, and returns how many there are. */
export function read(start: i32, end: i32, earlier: i32, limit: i32): i32 {
  count = earlier;
  let at = readPlainWords(start, end, limit);
  while (at < end && count < limit) {
    const kind = entryAt(at) & KIND_MASK;
    if (kind === SEPARATOR || kind === SILENT || kind === JOINER) at++;
    else if (kind === UNSPACED) at = readPairs(at, end, limit);
    else at = readWord(at, end);
    at = readPlainWords(at, end, limit);
  }
  return count;
}

/**
 * Reads on while it meets only known letters, digits and separators, and returns where the first unread word begins.
 * It has no branch at a word's end, which no processor can predict and which would cost more than all the rest.
 */
function readPlainWords(first: i32, end: i32, limit: i32): i32 {
  let word = count;
  let hash = EMPTY_HASH;
  let start = first;
  let form = NUMBER;
  let wasInWord = 0;
  for (let at = first; at < end && word < limit; at++) {
    const entry = load<i32>(unitAt(at) << 2, ENTRIES);
    const kind = entry & KIND_MASK;
    if (<u32>(kind - SEPARATOR) > <u32>(DIGIT - SEPARATOR)) break;
    const inWord = -(kind >> 1);
    write(word, hash, start, at, form);
    word -= wasInWord & ~inWord;
    hash = (extendHash(hash, entry) & inWord) | (EMPTY_HASH & ~inWord);
    start = (start & inWord) | ((at + 1) & ~inWord);
    form = (form | ~inWord) & kind & NUMBER;
    wasInWord = inWord;
  }
  count = word;
  return start;
}

function readWord(start: i32, end: i32): i32 {
  let hash = EMPTY_HASH;
  let form = NUMBER;
  let at = start;
  for (; at < end; at++) {
    const entry = entryAt(at);
    const kind = entry & KIND_MASK;
    if (kind === SEPARATOR || kind === UNSPACED) break;
    if (kind === LIGATURE) hash = hashExpansion(unitAt(at), hash);
    else if (kind !== SILENT) hash = extendHash(hash, entry);
    if (kind === LETTER || kind === LIGATURE) form = SPACED_WORD;
  }
  write(count++, hash, start, at, form);
  return at;
}

function readPairs(start: i32, end: i32, limit: i32): i32 {
  let previous = extendHash(EMPTY_HASH, entryAt(start));
  let at = start + 1;
  for (; at < end && count < limit; at++) {
    const entry = entryAt(at);
    if ((entry & KIND_MASK) !== UNSPACED) break;
    write(count++, extendHash(previous, entry), at - 1, at + 1, CHARACTER_PAIR);
    previous = extendHash(EMPTY_HASH, entry);
  }
  if (at === start + 1) write(count++, previous, start, at, CHARACTER_PAIR);
  return at;
}

function unitAt(at: i32): i32 {
  return load<u16>(units + (at << 1));
}

function entryAt(at: i32): i32 {
  const unit = unitAt(at);
  if (load<i32>(unit << 2, ENTRIES) === 0) store<i32>(unit << 2, characterEntry(unit), ENTRIES);
  return load<i32>(unit << 2, ENTRIES);
}

function extendHash(hash: i32, entry: i32): i32 {
  return (hash ^ (entry >> KIND_BITS)) * HASH_FACTOR;
}

function write(word: i32, hash: i32, start: i32, end: i32, form: i32): void {
  store<i32>(hashes + (word << 2), hash);
  store<i32>(starts + (word << 2), start);
  store<i32>(ends + (word << 2), end);
  store<u8>(forms + word, form);
}
