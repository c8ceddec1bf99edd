import { decodeHTMLAttribute } from "entities/decode";
import { utf8Text } from "../platform.js";
import { LOWER_CASE_BIT, NAME_HASH_FACTOR } from "./ascii-codes.js";
import { ATTRIBUTE_FIELDS } from "./scan-protocol.js";

/** The attributes of the tag that the scanner has just read. Names are given as their `nameHash`. */
export class Attributes {
  /** `table` is the scanner's own: a count, then each attribute's fields, which point into `bytes`. */
  constructor(
    private readonly table: Int32Array,
    readonly bytes: Uint8Array,
  ) {}

  value(name: number, maxBytes: number = this.bytes.length): string | undefined {
    const at = this.find(name);
    if (at < 0) return undefined;
    const start = this.table[at + 1]!;
    return attributeValue(this.bytes, start, Math.min(this.table[at + 2]!, start + maxBytes));
  }

  /** Whether a value begins with the lower-case `text`, in either case. It makes no string. */
  startsWith(name: number, text: string): boolean {
    const at = this.find(name);
    if (at < 0 || this.table[at + 2]! - this.table[at + 1]! < text.length) return false;
    for (let offset = 0, start = this.table[at + 1]!; offset < text.length; offset++) {
      if ((this.bytes[start + offset]! | LOWER_CASE_BIT) !== text.charCodeAt(offset)) return false;
    }
    return true;
  }

  private find(name: number): number {
    const { table } = this;
    for (let at = 1, end = 1 + table[0]! * ATTRIBUTE_FIELDS; at < end; at += ATTRIBUTE_FIELDS) {
      if (table[at] === name) return at;
    }
    return -1;
  }
}

export function attributeValue(bytes: Uint8Array, start: number, end: number): string {
  const value = utf8Text(bytes, start, end);
  return value.includes("&") ? decodeHTMLAttribute(value) : value;
}

/** Tag, attribute and class names are known by a hash that ignores case, so that no string is made of them. */
export function nameHash(name: string): number {
  let hash = 0;
  for (let at = 0; at < name.length; at++) {
    hash = (Math.imul(hash, NAME_HASH_FACTOR) + (name.charCodeAt(at) | LOWER_CASE_BIT)) | 0;
  }
  return hash;
}
