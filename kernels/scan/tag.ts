/** Reads one tag at a time by the HTML standard's rules, keeping only where its attributes lie. */
import { DOUBLE_QUOTE, EQUALS, GREATER_THAN, SINGLE_QUOTE, SLASH } from "../../src/core/page/ascii-codes";
import { MAX_ATTRIBUTES } from "../../src/core/page/limits";
import { ATTRIBUTE_FIELDS } from "../../src/core/page/scan-protocol";
import { byteAt, extendNameHash, findByte, isSpace, length } from "./bytes";
import { tagIdOf } from "./names";

const ATTRIBUTE_BYTES = 4 * ATTRIBUTE_FIELDS;
/** The number of attributes, and then the fields of each. */
export const ATTRIBUTES = memory.data(4 + MAX_ATTRIBUTES * ATTRIBUTE_BYTES);

export let id = 0;
export let selfClosing = false;

export function attributeCount(): i32 {
  return load<i32>(ATTRIBUTES);
}

export function nameOf(attribute: i32): i32 {
  return load<i32>(attribute * ATTRIBUTE_BYTES, ATTRIBUTES + 4);
}

export function startOf(attribute: i32): i32 {
  return load<i32>(attribute * ATTRIBUTE_BYTES, ATTRIBUTES + 8);
}

export function endOf(attribute: i32): i32 {
  return load<i32>(attribute * ATTRIBUTE_BYTES, ATTRIBUTES + 12);
}

/** The first attribute with this name hash, or -1. */
export function findAttribute(name: i32): i32 {
  for (let attribute = 0; attribute < attributeCount(); attribute++) if (nameOf(attribute) === name) return attribute;
  return -1;
}

/** Reads the tag whose name begins at `start`. Returns the position after it, or -1 if it never ends. */
export function readTag(start: i32): i32 {
  const end = length;
  let at = start;
  let hash = 0;
  for (; at < end; at++) {
    const byte = byteAt(at);
    if (byte <= GREATER_THAN && (byte === GREATER_THAN || byte === SLASH || isSpace(byte))) break;
    hash = extendNameHash(hash, byte);
  }
  id = tagIdOf(hash);
  store<i32>(ATTRIBUTES, 0);
  selfClosing = false;
  while (at < end) {
    const byte = byteAt(at);
    if (byte === GREATER_THAN) return at + 1;
    selfClosing = byte === SLASH;
    at = byte === SLASH || isSpace(byte) ? at + 1 : readAttribute(at, end);
  }
  return -1;
}

function readAttribute(start: i32, end: i32): i32 {
  let name = extendNameHash(0, byteAt(start));
  let at = start + 1;
  for (; at < end; at++) {
    const byte = byteAt(at);
    if (byte <= GREATER_THAN && (byte >= EQUALS || byte === SLASH || isSpace(byte))) break;
    name = extendNameHash(name, byte);
  }
  while (isSpace(byteAt(at))) at++;
  if (byteAt(at) !== EQUALS) {
    keep(name, at, at);
    return at;
  }
  do at++;
  while (isSpace(byteAt(at)));
  const quote = byteAt(at);
  if (quote === DOUBLE_QUOTE || quote === SINGLE_QUOTE) {
    const closing = findByte(quote, at + 1);
    keep(name, at + 1, closing);
    return closing + 1;
  }
  const valueStart = at;
  while (at < end && byteAt(at) !== GREATER_THAN && !isSpace(byteAt(at))) at++;
  keep(name, valueStart, at);
  return at;
}

function keep(name: i32, valueStart: i32, valueEnd: i32): void {
  const count = attributeCount();
  if (count === MAX_ATTRIBUTES) return;
  store<i32>(ATTRIBUTES, count + 1);
  store<i32>(count * ATTRIBUTE_BYTES, name, ATTRIBUTES + 4);
  store<i32>(count * ATTRIBUTE_BYTES, valueStart, ATTRIBUTES + 8);
  store<i32>(count * ATTRIBUTE_BYTES, valueEnd, ATTRIBUTES + 12);
}
