import { allocate, type KernelConstant, loadKernel } from "../../load-kernel.js";
import type { PageWords } from "../../page/page-words.js";
import { writeUtf16 } from "../../platform.js";
import { characterEntry } from "../../text/characters.js";
import { hashText } from "../../text/hash.js";
import { EMPTY_HASH, KIND_BITS, KIND_MASK, LIGATURE, SILENT } from "../../text/word-codes.js";
import { BUCKET_BITS, INNER_HASH, KEY_FACTOR, SKIPPED_UNIT } from "./piece-codes.js";

/** The word pieces that a model knows. A piece's number is the place of its key. */
export type PieceIndex = {
  /** In ascending order. */
  readonly keys: Uint32Array;
  /** Where the keys of each bucket begin, and where the last ones end. */
  readonly buckets: Int32Array;
};

/** The pieces of some words, in order. Valid until the next split. */
export interface FoundPieces {
  readonly count: number;
  readonly pieces: Int32Array;
  /** The word in which each begins. */
  readonly owners: Int32Array;
}

interface PiecesKernel {
  FREE_MEMORY: KernelConstant;
  useArrays(keys: number, buckets: number, pieces: number, owners: number): void;
  split(units: number, hashes: number, starts: number, ends: number, forms: number, wordCount: number): number;
}

type Arrays = { units: Uint8Array; forms: Uint8Array } & Record<
  "hashes" | "starts" | "ends" | "pieces" | "owners",
  Int32Array
>;

const USUAL_CAPACITY = 1 << 16;
const ONLY_VIETNAMESE = /[ƠơƯư\u1ea0-\u1ef9]/;

/** Cuts words into the longest known pieces, so that a word of any language or inflection has some meaning. */
export class PieceSplitter {
  readonly #kernel = loadKernel<PiecesKernel>("pieces", { host: { pieceUnit } });
  readonly #index: PieceIndex;
  #arrays: Arrays;

  constructor(index: PieceIndex) {
    if (index.buckets.length !== 2 ** BUCKET_BITS + 1) throw new Error("the pieces have the wrong buckets");
    this.#index = index;
    this.#arrays = this.#reserve(USUAL_CAPACITY);
  }

  split(words: PageWords): FoundPieces {
    const length = words.ends[words.count - 1] ?? 0;
    if (length > this.#arrays.pieces.length) this.#arrays = this.#reserve(Math.ceil(1.25 * length));
    const { units, hashes, starts, ends, forms, pieces, owners } = this.#arrays;
    writeUtf16(words.source, length, units);
    hashes.set(words.hashes);
    starts.set(words.starts);
    ends.set(words.ends);
    forms.set(words.forms);
    const count = this.#kernel.split(
      units.byteOffset,
      hashes.byteOffset,
      starts.byteOffset,
      ends.byteOffset,
      forms.byteOffset,
      words.count,
    );
    return { count, pieces, owners };
  }

  /** There may be a word and a piece for every unit. */
  #reserve(capacity: number): Arrays {
    const { keys, buckets, ...arrays } = allocate(this.#kernel, {
      keys: [Uint32Array, this.#index.keys.length],
      buckets: [Int32Array, this.#index.buckets.length],
      units: [Uint8Array, 2 * capacity],
      hashes: [Int32Array, capacity],
      starts: [Int32Array, capacity],
      ends: [Int32Array, capacity],
      forms: [Uint8Array, capacity],
      pieces: [Int32Array, capacity],
      owners: [Int32Array, capacity],
    });
    keys.set(this.#index.keys);
    buckets.set(this.#index.buckets);
    this.#kernel.useArrays(keys.byteOffset, buckets.byteOffset, arrays.pieces.byteOffset, arrays.owners.byteOffset);
    return arrays;
  }
}

/** Folds as words are folded, but for ligatures and for Vietnamese tones, without which its syllables are all alike. */
function pieceUnit(unit: number): number {
  const character = String.fromCharCode(unit);
  const entry = characterEntry(unit);
  if ((entry & KIND_MASK) === SILENT) return SKIPPED_UNIT;
  const isKept = (entry & KIND_MASK) === LIGATURE || ONLY_VIETNAMESE.test(character);
  return isKept ? character.toLowerCase().charCodeAt(0) : entry >> KIND_BITS;
}

/** A text as the splitter spells it. */
export function pieceSpelling(text: string): string {
  const units = Array.from({ length: text.length }, (_, at) => pieceUnit(text.charCodeAt(at)));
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
