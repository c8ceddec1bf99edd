/** Gathers a page's links, one for each address, and writes them as JSON. `src/directory/link-writer.ts` is its other side. */
import { DOUBLE_QUOTE, SPACE } from "../../src/core/page/ascii-codes";
import { addressOf, Bytes, Ints, Longs, Units } from "../shared/arrays";
import { key, NOT_PLAIN, plainKey } from "./plain-key";
import { digest, sha256 } from "./sha256";

/** The page's text. */
declare const text: Units;
/** The links so far. */
declare const kept: Ints;
/** For each, a quick hash of its key. A page has many links twice, and SHA-256 is most of their cost. */
declare const marks: Longs;
/** The 64 characters of Base64 for URLs. */
declare const digits: Bytes;
/** The names of the roles, each ended by zeros at `roleWidth`. */
declare const roleNames: Bytes;
declare const roleWidth: i32;
declare const json: Units;

/** A link in `kept` opens with the three numbers of its address's hash. */
const HASH_NUMBERS = 3;
const ANCHOR_START = 3;
const ANCHOR_END = 4;
const ROLE = 5;
const FIELDS = 6;

const MARK_FACTOR: u64 = ((<u64>0x9e3779b9) << 32) | 0x7f4a7c15;

const COMMA = 0x2c;
const OPENING_BRACKET = 0x5b;
const BACKSLASH = 0x5c;
const CLOSING_BRACKET = 0x5d;

let count = 0;
let written = 0;

/** The first link is the page's own address, which is in `key`. It is not written, and keeps out the others to it. */
export function begin(ownKeyLength: i32): void {
  count = 0;
  addKey(ownKeyLength, 0, 0, 0);
}

/** As `addKey`, or NOT_PLAIN for an address that must be parsed. */
export function addHref(hrefStart: i32, hrefEnd: i32, rootLength: i32, start: i32, end: i32, role: i32): i32 {
  const length = plainKey(hrefStart, hrefEnd, rootLength);
  return length === NOT_PLAIN ? NOT_PLAIN : addKey(length, start, end, role);
}

/** Adds the link to `key`, unless an earlier one there has an anchor, and returns how many links there are. */
export function addKey(length: i32, start: i32, end: i32, role: i32): i32 {
  const mark = markOfKey(length);
  let place = 0;
  while (place < count && marks[place] !== mark) place++;
  const link = FIELDS * place;
  if (place === count) {
    marks[count++] = mark;
    sha256(key, length);
    for (let number = 0; number < HASH_NUMBERS; number++) kept[link + number] = digest[number];
  } else if (kept[link + ANCHOR_START] < kept[link + ANCHOR_END]) return count - 1;
  let first = start;
  let last = end;
  while (first < last && isBlank(text[first])) first++;
  // A limit may have cut a character in half.
  while (first < last && (isBlank(text[last - 1]) || text[last - 1] >> 10 === 0x36)) last--;
  kept[link + ANCHOR_START] = first;
  kept[link + ANCHOR_END] = last;
  kept[link + ROLE] = role;
  return count - 1;
}

/** Returns the length of `json`. */
export function writeJson(): i32 {
  written = 0;
  write(OPENING_BRACKET);
  for (let link = FIELDS; link < FIELDS * count; link += FIELDS) {
    if (link > FIELDS) write(COMMA);
    write(OPENING_BRACKET);
    write(DOUBLE_QUOTE);
    writeHash(link);
    nextString();
    writeAnchor(kept[link + ANCHOR_START], kept[link + ANCHOR_END]);
    nextString();
    for (let at = roleWidth * kept[link + ROLE]; roleNames[at] !== 0; at++) write(roleNames[at]);
    write(DOUBLE_QUOTE);
    write(CLOSING_BRACKET);
  }
  write(CLOSING_BRACKET);
  return written;
}

function markOfKey(length: i32): u64 {
  store<u64>(addressOf(key) + length, 0);
  let mark: u64 = 0;
  for (let at = 0; at < length; at += 8) mark = rotr<u64>((mark ^ load<u64>(addressOf(key) + at)) * MARK_FACTOR, 29);
  return mark;
}

/** As `keyHash` gives it. */
function writeHash(link: i32): void {
  for (let bit = 0; bit < 32 * HASH_NUMBERS; bit += 6) {
    const number = link + (bit >> 5);
    const sixBits = (kept[number] << (bit & 31)) | ((kept[number + 1] >>> 1) >>> (31 - (bit & 31)));
    write(digits[sixBits >>> 26]);
  }
}

function writeAnchor(start: i32, end: i32): void {
  for (let at = start; at < end; at++) {
    const unit = text[at];
    if (unit === DOUBLE_QUOTE || unit === BACKSLASH) write(BACKSLASH);
    write(max<i32>(unit, SPACE));
  }
}

function nextString(): void {
  write(DOUBLE_QUOTE);
  write(COMMA);
  write(DOUBLE_QUOTE);
}

function write(unit: i32): void {
  json[written++] = <u16>unit;
}

/** Controls, and the spaces that pages have. */
function isBlank(unit: i32): bool {
  return (
    unit <= SPACE ||
    unit === 0xa0 ||
    <u32>(unit - 0x2000) <= 10 ||
    unit === 0x202f ||
    unit === 0x3000 ||
    unit === 0xfeff
  );
}
