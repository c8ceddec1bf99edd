import { openKernel, tallyArrays } from "../../kernel-arrays.js";
import type { SparseVector } from "../../learners/sparse-vector.js";
import type { KernelConstant } from "../../load-kernel.js";
import { PageKernel, type Room, wordArrays } from "../../page/page-kernel.js";
import { CHARACTER_PAIR, NUMBER } from "../../text/word-codes.js";
import type { Document } from "../document.js";
import { BUCKET_BITS, LONGEST_OPENING_PIECE, LONGEST_WORD } from "./piece-codes.js";
import { type PieceIndex, pieceUnit } from "./piece-index.js";

/** How much each word of a page counts. */
export type PieceWeighting = {
  /** For each of `SECTIONS`, and last outside the main content. */
  readonly sectionWeights: readonly number[];
  /** The first word of the main content counts this much more, and the gain halves over so many words. */
  readonly openingGain: number;
  readonly openingWords: number;
};

interface PiecesExports {
  pieceCount: KernelConstant;
  fillFilter(): void;
  countPieces(wordCount: number): number;
}

/** Those of `kernels/pieces/host.ts` and of its tally that are read on this side. */
type PiecesArrays = Record<"distinctKeys" | "places" | "owners" | "sizes", Int32Array> &
  Record<"totals" | "pieceWeights", Float32Array>;
type PiecesKernel = PiecesExports & { readonly arrays: PiecesArrays };

const KEYS_A_FILTER_CELL = 3;
const LETTERS_A_PIECE = 5;

/**
 * Cuts a page's words into the longest known pieces, so that a word of any language or inflection has some meaning,
 * and counts them. Training reads pages through it before there are vectors.
 */
export class PieceCounter {
  readonly #kernel: PageKernel<PiecesKernel>;
  /** The topics, the risks and an explanation ask about each page in turn. */
  #latest: { words: Document["words"]; pieces: SparseVector } | undefined;

  constructor(state: PieceIndex & PieceWeighting) {
    if (state.buckets.length !== 2 ** BUCKET_BITS + 1) throw new Error("the pieces have the wrong buckets");
    this.#kernel = new PageKernel((room) => openPieces(state, room));
  }

  /** Each piece of the page, in no order, with the square root of its weighted count. Valid until the next call. */
  count(document: Document): SparseVector {
    const { words } = document;
    if (this.#latest?.words === words) return this.#latest.pieces;
    const kernel = this.#kernel.holding(document);
    const distinct = kernel.countPieces(words.count);
    const { distinctKeys, totals } = kernel.arrays;
    this.#latest = {
      words,
      pieces: { indices: distinctKeys.subarray(0, distinct), values: totals.subarray(0, distinct) },
    };
    return this.#latest.pieces;
  }

  /** Adds to each word's credit its share of the sum of `weightOf(piece)` times the piece's value in `count`. */
  attribute(document: Document, weightOf: (piece: number) => number, credits: Float32Array): void {
    const { indices, values } = this.count(document);
    const worth = values.map((value, at) => weightOf(indices[at]!) / value);
    const { pieceCount, arrays } = this.#kernel.holding(document);
    const { places, owners, sizes, pieceWeights } = arrays;
    const { forms } = document.words;
    for (let at = 0, count = pieceCount.value; at < count; at++) {
      const first = owners[at]!;
      // In an unspaced script a piece spans the overlapping pairs that lie inside it.
      const spanned = forms[first] === CHARACTER_PAIR ? Math.max(1, sizes[at]! - 1) : 1;
      const credit = (worth[places[at]!]! * pieceWeights[at]!) / spanned;
      for (let word = first; word < first + spanned; word++) credits[word]! += credit;
    }
  }

  /** The share of the words that take few pieces, numbers apart. Random letters take a piece for every one or two. */
  knownShare(document: Document): number {
    this.count(document);
    const { pieceCount: found, arrays } = this.#kernel.holding(document);
    const { words } = document;
    const count = found.value;
    const pieceCounts = new Uint16Array(words.count);
    for (let at = 0; at < count; at++) pieceCounts[arrays.owners[at]!]!++;
    let [known, all] = [0, 0];
    for (let word = 0; word < words.count; word++) {
      const pieceCount = pieceCounts[word]!;
      if (words.forms[word] === NUMBER) continue;
      const mostPieces = 1 + (words.ends[word]! - words.starts[word]!) / LETTERS_A_PIECE;
      // In an unspaced script, a pair inside a longer piece begins none.
      if (pieceCount > 0 ? pieceCount <= mostPieces : words.forms[word] === CHARACTER_PAIR && count > 0) known++;
      all++;
    }
    return known / (all || 1);
  }
}

function openPieces(state: PieceIndex & PieceWeighting, room: Room): PiecesKernel {
  const { keys, buckets, openingGain, openingWords } = state;
  // There may be a piece for every unit that is read.
  const units = Math.min(room.units, room.words * LONGEST_WORD);
  const wordInts = [Int32Array, room.words] as const;
  const kernel = openKernel<PiecesExports, PiecesArrays>(
    "pieces",
    { pieceUnit, openingGain, openingWords },
    {
      ...wordArrays(room),
      ...tallyArrays(units),
      keys,
      buckets,
      sectionWeights: Float32Array.from(state.sectionWeights),
      spellings: [Int32Array, 0x10000],
      pieces: [Int32Array, units],
      pieceWeights: [Float32Array, units],
      owners: [Int32Array, units],
      sizes: [Int32Array, units],
      wordWeights: [Float32Array, room.words],
      spelt: [Uint16Array, units],
      leftStarts: wordInts,
      leftEnds: wordInts,
      leftWords: wordInts,
      leftLastWords: wordInts,
      likelyHashes: wordInts,
      likelySizes: wordInts,
      prefixHashes: [Int32Array, LONGEST_OPENING_PIECE],
      filter: [Int32Array, Math.ceil(keys.length / KEYS_A_FILTER_CELL) + 1],
    },
  );
  kernel.fillFilter();
  return kernel;
}
