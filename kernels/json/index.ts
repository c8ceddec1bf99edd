/** Turns a JSON string's bytes into UTF-8. `src/sources/lift-pages.ts` is its other side. */
import { addressOf, Bytes } from "../shared/arrays";

/** Ends with a line feed or a zero. */
declare const input: Bytes;
declare const output: Bytes;
/** What a backslash and each byte stand for, or 0. */
declare const escapes: Bytes;

const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const REPLACEMENT = 0xfffd;

/** How many bytes the latest call wrote. */
export let written: usize = 0;

/** Reads from just after an opening quote, and returns where it stopped: at the closing quote, or at what JSON forbids. */
export function unescapeString(start: usize): usize {
  let at = addressOf(input) + start;
  let to = addressOf(output);
  for (;;) {
    // In HTML, most runs between two escapes are shorter than this, so the branch below can be foreseen.
    const low = copyAndMark(at, to) | (copyAndMark(at + 16, to + 16) << 16);
    const plain = <usize>ctz(low | ((copyAndMark(at + 32, to + 32) | 0x10000) << 32));
    at += plain;
    to += plain;
    if (plain === 48) continue;
    if (load<u8>(at) !== BACKSLASH) break;
    const byte = escapes[load<u8>(at, 1)];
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
  written = to - addressOf(output);
  return at - addressOf(input);
}

/** Copies sixteen bytes, and gives a bit for each that is a quote, a backslash or a control character. */
function copyAndMark(at: usize, to: usize): u64 {
  const bytes = v128.load(at);
  v128.store(to, bytes);
  const marks = v128.or(i8x16.eq(bytes, i8x16.splat(<i8>QUOTE)), i8x16.eq(bytes, i8x16.splat(<i8>BACKSLASH)));
  return <u32>i8x16.bitmask(v128.or(marks, i8x16.le_u(bytes, i8x16.splat(0x1f))));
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
