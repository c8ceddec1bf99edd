/** Turns a JSON string's bytes into UTF-8. `src/sources/lift-pages.ts` is its other side. */

export const FREE_MEMORY: usize = __heap_base;

const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const REPLACEMENT = 0xfffd;

/** Where the output of the latest call ends. */
export let written: usize = 0;

/**
 * Reads from just after an opening quote, and returns where it stopped: at the closing quote, or at what JSON forbids.
 * The input ends with zeros, and both it and the output have 16 bytes to spare.
 */
export function unescapeString(start: usize, output: usize): usize {
  let at = start;
  let to = output;
  for (;;) {
    const bytes = v128.load(at);
    v128.store(to, bytes);
    const marks = v128.or(i8x16.eq(bytes, i8x16.splat(<i8>QUOTE)), i8x16.eq(bytes, i8x16.splat(<i8>BACKSLASH)));
    const plain = ctz(i8x16.bitmask(v128.or(marks, i8x16.lt_u(bytes, i8x16.splat(0x20)))) | 0x10000);
    at += plain;
    to += plain;
    if (plain === 16) continue;
    if (load<u8>(at) !== BACKSLASH) break;
    const byte = escapedByte(load<u8>(at, 1));
    if (byte !== 0) {
      store<u8>(to++, byte);
      at += 2;
      continue;
    }
    let point = escapedUnit(at);
    if (point < 0) break;
    at += 6;
    if ((point & 0xfc00) === 0xd800 && (escapedUnit(at) & 0xfc00) === 0xdc00) {
      point = 0x10000 + ((point & 0x3ff) << 10) + (escapedUnit(at) & 0x3ff);
      at += 6;
    }
    to = writeUtf8(to, point >> 11 === 0xd800 >> 11 ? REPLACEMENT : point);
  }
  written = to;
  return at;
}

/** What a backslash and this letter stand for, or 0. */
function escapedByte(letter: i32): i32 {
  if (letter === QUOTE || letter === BACKSLASH || letter === 0x2f) return letter;
  if (letter === 0x6e) return 10;
  if (letter === 0x74) return 9;
  if (letter === 0x72) return 13;
  if (letter === 0x66) return 12;
  return letter === 0x62 ? 8 : 0;
}

/** The UTF-16 unit of a `\uXXXX`, or -1. */
function escapedUnit(at: usize): i32 {
  if (load<u8>(at) !== BACKSLASH || load<u8>(at, 1) !== 0x75) return -1;
  let unit = 0;
  for (let place: usize = 2; place < 6; place++) {
    const digit = <i32>load<u8>(at + place) - 0x30;
    const letter = (<i32>load<u8>(at + place) | 0x20) - 0x61;
    if (<u32>digit > 9 && <u32>letter > 5) return -1;
    unit = (unit << 4) | (<u32>digit > 9 ? letter + 10 : digit);
  }
  return unit;
}

function writeUtf8(to: usize, point: i32): usize {
  const more = i32(point >= 0x80) + i32(point >= 0x800) + i32(point >= 0x10000);
  store<u8>(to, more === 0 ? point : (0xff80 >> more) | (point >> (6 * more)));
  for (let place = 1; place <= more; place++) store<u8>(to + place, 0x80 | ((point >> (6 * (more - place))) & 0x3f));
  return to + more + 1;
}
