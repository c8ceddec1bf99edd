import { decodeHTMLAttribute } from "entities/decode";
import * as ascii from "./ascii.js";
import { MAX_ATTRIBUTES } from "./limits.js";
import { tagIdOfHash } from "./tags.js";

// V8 folds a module's own constants into hot loops, but loads an imported name at every use.
const { DOUBLE_QUOTE, EQUALS, extendNameHash, findByte, GREATER_THAN, isSpace, SINGLE_QUOTE, SLASH } = ascii;

/** A native search pays for its call only over a longer distance than this. */
const LONG_VALUE = 192;

/** Reads one tag at a time by the HTML standard's rules, keeping only where its attributes lie. */
export class TagReader {
  bytes: Buffer = Buffer.alloc(0);
  private view: DataView = new DataView(new ArrayBuffer(0));
  id = 0;
  selfClosing = false;
  attributeCount = 0;
  readonly names = new Int32Array(MAX_ATTRIBUTES);
  readonly valueStarts = new Int32Array(MAX_ATTRIBUTES);
  readonly valueEnds = new Int32Array(MAX_ATTRIBUTES);

  use(bytes: Buffer): void {
    if (bytes === this.bytes) return;
    this.bytes = bytes;
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  /** Reads the tag whose name begins at `start`. Returns the position after it, or -1 if it never ends. */
  read(start: number): number {
    const { bytes } = this;
    const { length } = bytes;
    let at = start;
    let hash = 0;
    for (; at < length; at++) {
      const byte = bytes[at]!;
      if (byte <= GREATER_THAN && (byte === GREATER_THAN || byte === SLASH || isSpace(byte))) break;
      hash = extendNameHash(hash, byte);
    }
    this.id = tagIdOfHash(hash);
    this.attributeCount = 0;
    this.selfClosing = false;
    return at < length && bytes[at] === GREATER_THAN ? at + 1 : this.readAttributes(at);
  }

  /** The index of the attribute with this name hash, or -1. */
  find(name: number): number {
    for (let index = 0; index < this.attributeCount; index++) if (this.names[index] === name) return index;
    return -1;
  }

  value(name: number, maxBytes: number = this.bytes.length): string | undefined {
    const index = this.find(name);
    if (index < 0) return undefined;
    const start = this.valueStarts[index]!;
    const value = this.bytes.toString("utf8", start, Math.min(this.valueEnds[index]!, start + maxBytes));
    return value.includes("&") ? decodeHTMLAttribute(value) : value;
  }

  private readAttributes(start: number): number {
    const { bytes } = this;
    const { length } = bytes;
    let at = start;
    while (at < length) {
      const byte = bytes[at]!;
      if (byte === GREATER_THAN) return at + 1;
      this.selfClosing = byte === SLASH;
      at = byte === SLASH || isSpace(byte) ? at + 1 : this.readAttribute(at);
    }
    return -1;
  }

  private readAttribute(start: number): number {
    const { bytes } = this;
    const { length } = bytes;
    let name = extendNameHash(0, bytes[start]!);
    let at = start + 1;
    for (; at < length; at++) {
      const byte = bytes[at]!;
      if (byte <= GREATER_THAN && (byte >= EQUALS || byte === SLASH || isSpace(byte))) break;
      name = extendNameHash(name, byte);
    }
    while (at < length && isSpace(bytes[at]!)) at++;
    if (at === length || bytes[at] !== EQUALS) {
      this.keep(name, at, at);
      return at;
    }
    do at++;
    while (at < length && isSpace(bytes[at]!));
    if (at === length) return at;
    const quote = bytes[at]!;
    if (quote === DOUBLE_QUOTE || quote === SINGLE_QUOTE) {
      const end = this.findQuote(quote, at + 1);
      this.keep(name, at + 1, end);
      return end + 1;
    }
    const valueStart = at;
    while (at < length && bytes[at] !== GREATER_THAN && !isSpace(bytes[at]!)) at++;
    this.keep(name, valueStart, at);
    return at;
  }

  /** Values are most of a page's markup, so they are searched four bytes at a time, and long ones natively. */
  private findQuote(quote: number, from: number): number {
    const { view } = this;
    const quotes = Math.imul(quote, 0x01010101);
    const stop = Math.min(from + LONG_VALUE, this.bytes.length - 3);
    let at = from;
    for (; at < stop; at += 4) {
      const differences = view.getInt32(at, true) ^ quotes;
      const zeroBytes = (differences - 0x01010101) & ~differences & 0x80808080;
      if (zeroBytes !== 0) return at + ((31 - Math.clz32(zeroBytes & -zeroBytes)) >> 3);
    }
    return findByte(this.bytes, quote, at);
  }

  private keep(name: number, valueStart: number, valueEnd: number): void {
    if (this.attributeCount === MAX_ATTRIBUTES) return;
    const index = this.attributeCount++;
    this.names[index] = name;
    this.valueStarts[index] = valueStart;
    this.valueEnds[index] = valueEnd;
  }
}
