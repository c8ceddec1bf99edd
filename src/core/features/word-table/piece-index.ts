import { characterEntry } from "../../text/characters.js";
import { hashText } from "../../text/hash.js";
import { EMPTY_HASH, KIND_BITS, KIND_MASK, LIGATURE, SILENT } from "../../text/word-codes.js";
import { BUCKET_BITS, INNER_HASH, KEY_FACTOR, SKIPPED_UNIT, UNLIKE_FOLDED } from "./piece-codes.js";

/** The word pieces that a model knows. A piece's number is the place of its key. */
export type PieceIndex = {
  /** In ascending order. */
  readonly keys: Uint32Array;
  /** Where the keys of each bucket begin, and where the last ones end. */
  readonly buckets: Int32Array;
};

const ONLY_VIETNAMESE = /[ƠơƯư\u1ea0-\u1ef9]/;

/** Folds as words are folded, but for ligatures and for Vietnamese tones, without which its syllables are all alike. */
export function pieceUnit(unit: number): number {
  const character = String.fromCharCode(unit);
  const entry = characterEntry(unit);
  if ((entry & KIND_MASK) === SILENT) return SKIPPED_UNIT;
  const isKept = (entry & KIND_MASK) === LIGATURE || ONLY_VIETNAMESE.test(character);
  return isKept ? character.toLowerCase().charCodeAt(0) | UNLIKE_FOLDED : entry >> KIND_BITS;
}

/** A text as the splitter spells it. */
export function pieceSpelling(text: string): string {
  const units = Array.from({ length: text.length }, (_, at) => pieceUnit(text.charCodeAt(at)) & ~UNLIKE_FOLDED);
  return String.fromCharCode(...units.filter((unit) => unit !== SKIPPED_UNIT));
}

/** Pieces of unspaced scripts never open a word. */
export function pieceKey(spelling: string, opensWord: boolean): number {
  return Math.imul(hashText(spelling, opensWord ? EMPTY_HASH : INNER_HASH), KEY_FACTOR) >>> 0;
}

/** `keys` are distinct and in ascending order. */
export function pieceIndexOf(keys: Uint32Array): PieceIndex {
  const buckets = new Int32Array(2 ** BUCKET_BITS + 1);
  for (const key of keys) buckets[(key >>> (32 - BUCKET_BITS)) + 1]!++;
  for (let bucket = 1; bucket < buckets.length; bucket++) buckets[bucket]! += buckets[bucket - 1]!;
  return { keys, buckets };
}
