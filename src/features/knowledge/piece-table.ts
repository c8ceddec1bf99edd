import { ByteRows } from "../../learners/byte-rows.js";
import type { SparseVector } from "../../learners/sparse-vector.js";
import { SECTIONS } from "../../page/page.js";
import type { PageWords } from "../../page/page-words.js";
import { CHARACTER_PAIR, NUMBER } from "../../text/word-codes.js";
import type { Document } from "../document.js";
import { type PieceIndex, PieceSplitter } from "./piece-splitter.js";

/** How much each word of a page counts. */
export type PieceWeighting = {
  /** For each of `SECTIONS`, and last outside the main content. */
  readonly sectionWeights: readonly number[];
  /** The first word of the main content counts this much more, and the gain halves over so many words. */
  readonly openingGain: number;
  readonly openingWords: number;
};

/** A vector for each word piece, in one space for all languages. */
export type PieceTableState = PieceIndex &
  PieceWeighting & {
    /** Those that it was trained and measured on. */
    readonly languages: readonly string[];
    /** Half a byte a value, as `ByteRows` takes them, and a factor for each piece. */
    readonly vectors: Uint8Array;
    readonly scales: Float32Array;
  };

const OUTSIDE_MAIN = SECTIONS.length;
const LETTERS_A_PIECE = 5;

/** Counts the pieces of a page. Training reads pages through it before there are vectors. */
export class PieceCounter {
  readonly #splitter: PieceSplitter;
  readonly #weighting: PieceWeighting;
  /** By piece, and zero for those that the latest page lacks. */
  readonly #counts: Float32Array;
  readonly #present: Int32Array;
  readonly #values: Float32Array;
  #presentCount = 0;

  constructor(state: PieceIndex & PieceWeighting) {
    this.#splitter = new PieceSplitter(state);
    this.#weighting = state;
    this.#counts = new Float32Array(state.keys.length);
    this.#present = new Int32Array(state.keys.length);
    this.#values = new Float32Array(state.keys.length);
  }

  /** Each piece of the page, in no order, with the square root of its weighted count. Valid until the next call. */
  count(document: Document): SparseVector {
    const [counts, present, values] = [this.#counts, this.#present, this.#values];
    for (let at = 0; at < this.#presentCount; at++) counts[present[at]!] = 0;
    let distinct = 0;
    this.#forEachPiece(document, (piece, weight) => {
      if (counts[piece] === 0) present[distinct++] = piece;
      counts[piece]! += weight;
    });
    this.#presentCount = distinct;
    for (let at = 0; at < distinct; at++) values[at] = Math.sqrt(counts[present[at]!]!);
    return { indices: present.subarray(0, distinct), values: values.subarray(0, distinct) };
  }

  /** Adds to each word's credit its share of the sum of `weightOf(piece)` times the piece's value in `count`. */
  attribute(document: Document, weightOf: (piece: number) => number, credits: Float32Array): void {
    this.count(document);
    this.#forEachPiece(document, (piece, weight, word) => {
      credits[word]! += (weightOf(piece) * weight) / Math.sqrt(this.#counts[piece]!);
    });
  }

  /** The share of the words that take few pieces, numbers apart. Random letters take a piece for every one or two. */
  knownShare(words: PageWords): number {
    const { count, owners } = this.#splitter.split(words);
    const pieceCounts = new Uint16Array(words.count);
    for (let at = 0; at < count; at++) pieceCounts[owners[at]!]!++;
    let [known, all] = [0, 0];
    for (const [word, pieceCount] of pieceCounts.entries()) {
      if (words.forms[word] === NUMBER) continue;
      const mostPieces = 1 + (words.ends[word]! - words.starts[word]!) / LETTERS_A_PIECE;
      // In an unspaced script, a pair inside a longer piece begins none.
      if (pieceCount > 0 ? pieceCount <= mostPieces : words.forms[word] === CHARACTER_PAIR && count > 0) known++;
      all++;
    }
    return known / (all || 1);
  }

  #forEachPiece({ page, words }: Document, visit: (piece: number, weight: number, word: number) => void): void {
    const { sectionWeights, openingGain, openingWords } = this.#weighting;
    const { count, pieces, owners } = this.#splitter.split(words);
    let firstMainWord = -1;
    for (let at = 0; at < count; at++) {
      const word = owners[at]!;
      const block = words.blocks[word]!;
      const isOutside = block >= 0 && page.blocks[block]!.role !== "main";
      let weight = sectionWeights[isOutside ? OUTSIDE_MAIN : words.sections[word]!]!;
      if (block >= 0 && !isOutside) {
        if (firstMainWord < 0) firstMainWord = word;
        weight *= 1 + (openingGain * openingWords) / (openingWords + word - firstMainWord);
      }
      visit(pieces[at]!, weight, word);
    }
  }
}

/** Gives a page the sum of its pieces' vectors. */
export class PieceTable {
  readonly width: number;
  readonly counter: PieceCounter;
  readonly #vectors: ByteRows;

  constructor(state: PieceTableState) {
    this.width = (2 * state.vectors.length) / state.keys.length;
    if (!Number.isInteger(this.width / 2) || state.scales.length !== state.keys.length) {
      throw new Error("the pieces and their vectors do not match");
    }
    this.counter = new PieceCounter(state);
    this.#vectors = new ByteRows(state.vectors, this.width, state.scales);
  }

  /** Valid until the next call. */
  sumOf(document: Document): Float32Array {
    return this.#vectors.times(this.counter.count(document));
  }

  /** Adds to each word's credit its share of the product of the page's sum and `axisWeights`. */
  attribute(document: Document, axisWeights: ArrayLike<number>, credits: Float32Array): void {
    this.counter.attribute(document, (piece) => this.#vectors.dot(piece, axisWeights), credits);
  }
}
