export const SPACE = 0x20;
export const BANG = 0x21;
export const DOUBLE_QUOTE = 0x22;
export const HASH_SIGN = 0x23;
export const AMPERSAND = 0x26;
export const SINGLE_QUOTE = 0x27;
export const DASH = 0x2d;
export const SLASH = 0x2f;
export const SEMICOLON = 0x3b;
export const LESS_THAN = 0x3c;
export const EQUALS = 0x3d;
export const GREATER_THAN = 0x3e;
export const QUESTION_MARK = 0x3f;
export const LINE_FEED = 0x0a;
/** Set in a lower-case ASCII letter, and clear in its capital. */
export const LOWER_CASE_BIT = 0x20;

// These run for every byte, and V8 would load an exported constant each time: hence the bare numbers.
export function isSpace(byte: number): boolean {
  return byte <= 0x20 && (byte === 0x20 || byte === 0x0a || byte === 0x09 || byte === 0x0d || byte === 0x0c);
}

export function isLetter(byte: number): boolean {
  return ((byte | 0x20) - 0x61) >>> 0 < 26;
}

export function isDigit(byte: number): boolean {
  return (byte - 0x30) >>> 0 < 10;
}

/** Tag, attribute and class names are known by a hash that ignores case, so that no string is made of them. */
export function extendNameHash(hash: number, byte: number): number {
  return (Math.imul(hash, 131) + (byte | 0x20)) | 0;
}

export function nameHash(name: string): number {
  let hash = 0;
  for (let at = 0; at < name.length; at++) hash = extendNameHash(hash, name.charCodeAt(at));
  return hash;
}

/** Whether the lower-case `text` stands at `at`, in either case. */
export function standsAt(bytes: Uint8Array, at: number, text: string): boolean {
  if (at + text.length > bytes.length) return false;
  for (let offset = 0; offset < text.length; offset++) {
    const byte = bytes[at + offset]!;
    if ((isLetter(byte) ? byte | LOWER_CASE_BIT : byte) !== text.charCodeAt(offset)) return false;
  }
  return true;
}

/** The position of the next `byte`, or the length of `bytes` where there is none. */
export function findByte(bytes: Buffer, byte: number, from: number): number {
  const found = bytes.indexOf(byte, from);
  return found < 0 ? bytes.length : found;
}
