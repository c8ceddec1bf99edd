import { LESS_THAN, LOWER_CASE_BIT, NAME_HASH_FACTOR, SPACE } from "../../src/core/page/ascii-codes";
import { PAGE_AT } from "../../src/core/page/scan-protocol";

/** Bytes after the page that may be read. They are all `<`, at which text and white space end. */
export const PADDING = 64;

export let length = 0;

export function usePage(byteCount: i32): void {
  length = byteCount;
  memory.fill(PAGE_AT + byteCount, <u8>LESS_THAN, PADDING);
}

export function byteAt(at: i32): i32 {
  return load<u8>(at, PAGE_AT);
}

export function sixteenAt(at: i32): v128 {
  return v128.load(at, PAGE_AT);
}

/** Marks the bytes that equal `byte`. */
export function equalTo(bytes: v128, byte: i32): v128 {
  return i8x16.eq(bytes, i8x16.splat(<i8>byte));
}

/** Tab, line feed, form feed, carriage return or space. */
export function isSpace(byte: i32): bool {
  return byte <= SPACE && ((<u64>0x100003600 >> <u64>byte) & 1) !== 0;
}

export function isLetter(byte: i32): bool {
  return <u32>((byte | LOWER_CASE_BIT) - 0x61) < 26;
}

export function isDigit(byte: i32): bool {
  return <u32>(byte - 0x30) < 10;
}

/** One step of `nameHash`. */
export function extendNameHash(hash: i32, byte: i32): i32 {
  return hash * NAME_HASH_FACTOR + (byte | LOWER_CASE_BIT);
}

export function hashOfName(name: string): i32 {
  let hash = 0;
  for (let at = 0; at < name.length; at++) hash = extendNameHash(hash, name.charCodeAt(at));
  return hash;
}

export function lowerCaseAt(at: i32): i32 {
  const byte = byteAt(at);
  return isLetter(byte) ? byte | LOWER_CASE_BIT : byte;
}

/** Whether the lower-case `text` stands at `at`, in either case, and before `end`. */
export function standsAt(at: i32, end: i32, text: string): bool {
  if (at + text.length > end) return false;
  for (let offset = 0; offset < text.length; offset++) {
    if (lowerCaseAt(at + offset) !== text.charCodeAt(offset)) return false;
  }
  return true;
}

/** The position of the next `byte`, or the page's length where there is none. */
export function findByte(byte: i32, from: i32): i32 {
  for (let at = from; at < length; at += 16) {
    const found = i8x16.bitmask(equalTo(sixteenAt(at), byte));
    if (found !== 0) return min(at + ctz(found), length);
  }
  return length;
}

/** The position of the next byte that is neither a space nor a control character. */
export function skipBlanks(from: i32): i32 {
  let at = from;
  let found = 0;
  for (; found === 0; at += 16) found = i8x16.bitmask(i8x16.gt_u(sixteenAt(at), i8x16.splat(<i8>SPACE)));
  return at - 16 + ctz(found);
}
