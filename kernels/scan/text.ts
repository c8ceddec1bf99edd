/** Collects a page's text from its UTF-8 bytes: entities decoded, white space collapsed. */
import { AMPERSAND, HASH_SIGN, LESS_THAN, LINE_FEED, SEMICOLON, SPACE } from "../../src/core/page/ascii-codes";
import { byteAt, equalTo, isDigit, isLetter, sixteenAt, skipBlanks } from "./bytes";
import { decodeEntity } from "./host";
import { text } from "./output";

const NO_BREAK_SPACE = 0xa0;
const REPLACEMENT = 0xfffd;

/** True at the start of a line and after a space, where more space adds nothing. */
let afterSpace = true;

export function clearText(): void {
  text.end = text.start;
  afterSpace = true;
}

let markedEnd: usize = 0;
let markedUnit: u16 = 0;
let markedAfterSpace = true;

/** Notes the end of the text, so that `rewindText` can undo an `endLine`. */
export function markText(): void {
  markedEnd = text.end;
  markedUnit = load<u16>(text.end - 2);
  markedAfterSpace = afterSpace;
}

export function rewindText(): void {
  text.end = markedEnd;
  store<u16>(text.end - 2, markedUnit);
  afterSpace = markedAfterSpace;
}

export function textLength(): i32 {
  return <i32>((text.end - text.start) >> 1);
}

/** Where the text ends, without a space or line feed after it. */
export function textEnd(): i32 {
  return afterSpace ? max(0, textLength() - 1) : textLength();
}

/** Adds the text from `start` to the next `<` after it, and returns where that is. */
export function addUntilTag(start: i32): i32 {
  let at = start;
  if (byteAt(at) === LESS_THAN) addCodePoint(byteAt(at++));
  for (let byte = byteAt(at); byte !== LESS_THAN; byte = byteAt(at)) {
    if (byte >= 0x80) {
      at = addMultibyte(at);
    } else if (byte === AMPERSAND) {
      at = addEntity(at);
    } else if (byte > SPACE) {
      at = addPlainRun(at);
    } else {
      endWord();
      at = skipBlanks(at);
    }
  }
  return at;
}

export function endWord(): void {
  if (!afterSpace) addUnit(SPACE);
  afterSpace = true;
}

/** Ends a line that holds text, and returns where its text ends. */
export function endLine(): i32 {
  endWord();
  store<u16>(text.end - 2, LINE_FEED);
  return textLength() - 1;
}

export function addCodePoint(codePoint: i32): void {
  if (codePoint <= SPACE || codePoint === NO_BREAK_SPACE) {
    endWord();
    return;
  }
  if (codePoint > 0xffff) addUnit(0xd7c0 + (codePoint >> 10));
  addUnit(codePoint > 0xffff ? 0xdc00 + (codePoint & 0x3ff) : codePoint);
  afterSpace = false;
}

function addUnit(unit: i32): void {
  store<u16>(text.end, unit);
  text.end += 2;
}

/** Copies up to sixteen bytes of ASCII words with single spaces between them. The first is no space. */
function addPlainRun(start: i32): i32 {
  const bytes = sixteenAt(start);
  const isControlOrMultibyte = i8x16.lt_s(bytes, i8x16.splat(<i8>SPACE));
  const isMarkup = v128.or(equalTo(bytes, LESS_THAN), equalTo(bytes, AMPERSAND));
  const spaces = i8x16.bitmask(equalTo(bytes, SPACE));
  const count = ctz(i8x16.bitmask(v128.or(isControlOrMultibyte, isMarkup)) | (spaces & (spaces << 1)) | 0x10000);
  v128.store(text.end, i16x8.extend_low_i8x16_u(bytes));
  v128.store(text.end, i16x8.extend_high_i8x16_u(bytes), 16);
  text.end += count << 1;
  afterSpace = ((spaces >> (count - 1)) & 1) !== 0;
  return start + count;
}

function addEntity(start: i32): i32 {
  let end = start + 1;
  if (byteAt(end) === HASH_SIGN) end++;
  while (isLetter(byteAt(end)) || isDigit(byteAt(end))) end++;
  if (byteAt(end) === SEMICOLON) end++;
  const used = decodeEntity(start + 1, end);
  if (used === 0) addCodePoint(AMPERSAND);
  return start + max(used, 1);
}

function addMultibyte(start: i32): i32 {
  const lead = byteAt(start);
  const size = lead < 0xc2 || lead > 0xf4 ? 1 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
  let codePoint = lead & (0x7f >> size);
  let at = start + 1;
  for (; at < start + size && (byteAt(at) & 0xc0) === 0x80; at++) codePoint = (codePoint << 6) | (byteAt(at) & 0x3f);
  const smallest = size === 4 ? 0x10000 : size === 3 ? 0x800 : 0x80;
  const isValid = at === start + size && size > 1 && codePoint >= smallest && codePoint <= 0x10ffff;
  addCodePoint(isValid && codePoint >> 11 !== 0x1b ? codePoint : REPLACEMENT);
  return at;
}
