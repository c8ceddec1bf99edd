/** The `urlKey` of an address that starts from a host or from the root, and that the URL standard leaves as it is. */
import { AMPERSAND, DASH, HASH_SIGN, QUESTION_MARK, SLASH } from "../../src/core/page/ascii-codes";
import { Bytes } from "../shared/arrays";

/** The page, as UTF-8. */
declare const html: Bytes;
/** For each byte, 1 if it stays as it is in a path or a query. */
declare const plainBytes: Bytes;
/** The key of the host that the page's addresses start from. */
declare const root: Bytes;
export declare const key: Bytes;
/** Texts, each ended by a zero. */
declare const https: Bytes;
declare const http: Bytes;
declare const slashes: Bytes;
declare const www: Bytes;
declare const punycode: Bytes;
declare const escapedAmpersand: Bytes;
declare const escapedSpace: Bytes;

export const NOT_PLAIN = -1;

const PERCENT = 0x25;
const DOT = 0x2e;

let at = 0;
let end = 0;
let length = 0;

/** Writes `key`, and returns its length. It is no longer than the address and the root together. */
export function plainKey(hrefStart: i32, hrefEnd: i32, rootLength: i32): i32 {
  at = hrefStart;
  end = hrefEnd;
  length = 0;
  if (skips(https) || skips(http) || (rootLength > 0 && skips(slashes))) {
    if (!copyHost()) return NOT_PLAIN;
  } else if (rootLength > 0 && isAt(at, SLASH)) {
    for (; length < rootLength; length++) key[length] = root[length];
  } else return NOT_PLAIN;
  if (!copyUntil(QUESTION_MARK)) return NOT_PLAIN;
  while (key[length - 1] === SLASH) length--;
  const pathEnd = length;
  if (!copyUntil(HASH_SIGN)) return NOT_PLAIN;
  // An empty query is none.
  return length === pathEnd + 1 ? pathEnd : length;
}

/** Two or more labels in lower case, the last of which is no number. A name in Punycode may be refused. */
function copyHost(): bool {
  if (skips(www) && standsAt(www)) return false;
  for (let labels = 1; !standsAt(punycode); labels++) {
    const start = at;
    for (; at < end && (isLetter(html[at]) || isDigit(html[at]) || html[at] === DASH); at++) key[length++] = html[at];
    if (at === start) return false;
    if (!isAt(at, DOT)) return labels > 1 && isLetter(html[start]) && (at === end || endsHost(html[at]));
    key[length++] = html[at++];
  }
  return false;
}

/** Copies up to a byte or the fragment, and says whether all of that was plain. */
function copyUntil(last: i32): bool {
  for (; at < end && html[at] !== last && html[at] !== HASH_SIGN; at++) {
    const byte = html[at];
    key[length++] = byte;
    if (plainBytes[byte]) continue;
    if (byte === AMPERSAND && standsAt(escapedAmpersand)) at += 4;
    // A step such as `..` leads elsewhere.
    else if (byte === DOT ? html[at - 1] === SLASH : byte !== PERCENT || !isKeptEscape()) return false;
  }
  return true;
}

/** Of a space, or of a byte outside ASCII in capitals. Other escapes may be written anew. */
function isKeptEscape(): bool {
  if (standsAt(escapedSpace)) return true;
  return at + 2 < end && html[at + 1] >= 0x38 && isCapitalHex(html[at + 1]) && isCapitalHex(html[at + 2]);
}

function isAt(place: i32, byte: i32): bool {
  return place < end && html[place] === byte;
}

function standsAt(text: Bytes): bool {
  for (let offset = 0; text[offset] !== 0; offset++) if (!isAt(at + offset, text[offset])) return false;
  return true;
}

function skips(text: Bytes): bool {
  if (!standsAt(text)) return false;
  for (let offset = 0; text[offset] !== 0; offset++) at++;
  return true;
}

function endsHost(byte: i32): bool {
  return byte === SLASH || byte === QUESTION_MARK || byte === HASH_SIGN;
}

function isLetter(byte: i32): bool {
  return <u32>(byte - 0x61) < 26;
}

function isDigit(byte: i32): bool {
  return <u32>(byte - 0x30) < 10;
}

function isCapitalHex(byte: i32): bool {
  return isDigit(byte) || <u32>(byte - 0x41) < 6;
}
