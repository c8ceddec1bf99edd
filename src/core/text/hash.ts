import { EMPTY_HASH, HASH_FACTOR, PAIR_FACTOR, PAIR_FIRST_FACTOR } from "./word-codes.js";

export function extendHash(hash: number, unit: number): number {
  return Math.imul(hash ^ unit, HASH_FACTOR);
}

/** For a folded word, the hash that `WordList` gives it. */
export function hashText(text: string, hash: number = EMPTY_HASH): number {
  let extended = hash;
  for (let at = 0; at < text.length; at++) extended = extendHash(extended, text.charCodeAt(at));
  return extended;
}

/** One hash for an ordered pair of hashes. */
export function pairHash(first: number, second: number): number {
  const mixed = Math.imul(first ^ (first >>> 15), PAIR_FIRST_FACTOR);
  return Math.imul(mixed ^ (mixed >>> 12) ^ second, PAIR_FACTOR);
}
