import { DecodingMode, EntityDecoder, htmlDecodeTree } from "entities/decode";
import * as ascii from "./ascii.js";

// V8 folds a module's own constants into hot loops, but loads an imported name at every use.
const { AMPERSAND, HASH_SIGN, isDigit, isLetter, LESS_THAN, LINE_FEED, SEMICOLON, SPACE } = ascii;

const USUAL_CAPACITY = 1 << 16;
const NO_BREAK_SPACE = 0xa0;
const REPLACEMENT = 0xfffd;

/** Collects a page's text from its UTF-8 bytes: entities decoded, white space collapsed. Used again for each page. */
export class TextBuffer {
  length = 0;
  private units: Uint16Array = new Uint16Array(USUAL_CAPACITY);
  /** True at the start of a line and after a space, where more space adds nothing. */
  private afterSpace = true;
  private readonly entities = new EntityDecoder(htmlDecodeTree, (codePoint) => this.addCodePoint(codePoint));

  /** Adds the text from `start` to the next `<` after it, and returns where that is. */
  addUntilTag(bytes: Buffer, start: number): number {
    const end = bytes.length;
    let at = start;
    while (at < end) {
      if (this.length + 8 > this.units.length) this.grow();
      const { units } = this;
      let { length, afterSpace } = this;
      const stop = Math.min(end, at + units.length - length - 4);
      let byte = 0;
      for (; at < stop; at++) {
        byte = bytes[at]!;
        if (byte <= SPACE) {
          if (!afterSpace) units[length++] = SPACE;
          afterSpace = true;
        } else if (byte < 0x80 && byte !== AMPERSAND && (byte !== LESS_THAN || at === start)) {
          units[length++] = byte;
          afterSpace = false;
        } else {
          break;
        }
      }
      this.length = length;
      this.afterSpace = afterSpace;
      if (at === stop) continue;
      if (byte === LESS_THAN) break;
      at = byte === AMPERSAND ? this.addEntity(bytes, at) : this.addMultibyte(bytes, at);
    }
    return at;
  }

  endWord(): void {
    if (this.length + 8 > this.units.length) this.grow();
    if (!this.afterSpace) this.units[this.length++] = SPACE;
    this.afterSpace = true;
  }

  /** Ends a line that holds text, and returns where its text ends. */
  endLine(): number {
    this.endWord();
    this.units[this.length - 1] = LINE_FEED;
    return this.length - 1;
  }

  /** Where the text ends, without a space or line feed after it. */
  get textEnd(): number {
    return this.afterSpace && this.length > 0 ? this.length - 1 : this.length;
  }

  /** Hands over the text and starts again, giving back the memory that a huge page took. */
  take(): string {
    const text = Buffer.from(this.units.buffer, 0, this.length * 2).toString("utf16le");
    if (this.units.length > USUAL_CAPACITY) this.units = new Uint16Array(USUAL_CAPACITY);
    this.length = 0;
    this.afterSpace = true;
    return text;
  }

  private addEntity(bytes: Buffer, start: number): number {
    let end = start + 1;
    if (end < bytes.length && bytes[end] === HASH_SIGN) end++;
    while (end < bytes.length && (isLetter(bytes[end]!) || isDigit(bytes[end]!))) end++;
    if (end < bytes.length && bytes[end] === SEMICOLON) end++;
    this.entities.startEntity(DecodingMode.Legacy);
    let consumed = this.entities.write(bytes.toString("latin1", start + 1, end), 0);
    if (consumed < 0) consumed = this.entities.end();
    if (consumed === 0) this.addCodePoint(AMPERSAND);
    return start + Math.max(consumed, 1);
  }

  private addMultibyte(bytes: Buffer, start: number): number {
    const lead = bytes[start]!;
    const size = lead < 0xc2 || lead > 0xf4 ? 1 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
    const end = Math.min(start + size, bytes.length);
    let codePoint = lead & (0x7f >> size);
    let at = start + 1;
    for (; at < end && (bytes[at]! & 0xc0) === 0x80; at++) codePoint = (codePoint << 6) | (bytes[at]! & 0x3f);
    const smallest = size === 4 ? 0x10000 : size === 3 ? 0x800 : 0x80;
    const valid = at === start + size && size > 1 && codePoint >= smallest && codePoint <= 0x10ffff;
    this.addCodePoint(valid && codePoint >> 11 !== 0x1b ? codePoint : REPLACEMENT);
    return at;
  }

  private addCodePoint(codePoint: number): void {
    if (codePoint <= SPACE || codePoint === NO_BREAK_SPACE) {
      this.endWord();
      return;
    }
    if (codePoint > 0xffff) this.units[this.length++] = 0xd7c0 + (codePoint >> 10);
    this.units[this.length++] = codePoint > 0xffff ? 0xdc00 + (codePoint & 0x3ff) : codePoint;
    this.afterSpace = false;
  }

  private grow(): void {
    const larger = new Uint16Array(this.units.length * 2);
    larger.set(this.units);
    this.units = larger;
  }
}
