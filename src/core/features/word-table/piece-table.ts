import { ByteRows } from "../../learners/byte-rows.js";
import type { SparseVector } from "../../learners/sparse-vector.js";
import { SECTIONS } from "../../page/page.js";
import type { PageWords } from "../../page/page-words.js";
import { CHARACTER_PAIR, NUMBER } from "../../text/word-codes.js";
import { enlarged } from "../../typed-arrays.js";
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
  /** A hash table of the page's pieces, small enough for the cache. A slot holds 1 more than a place in the vector. */
  #slots = new Int32Array(2048);
  #wordWeights = new Float32Array(1024);
  #indices = new Int32Array(1024);
  #values = new Float32Array(1024);

  constructor(state: PieceIndex & PieceWeighting) {
    this.#splitter = new PieceSplitter(state);
    this.#weighting = state;
  }

  /** Each piece of the page, in no order, with the square root of its weighted count. Valid until the next call. */
  count(document: Document): SparseVector {
    const { count, pieces, owners } = this.#splitter.split(document.words);
    this.#indices = enlarged(this.#indices, count);
    this.#values = enlarged(this.#values, count);
    const mask = (2 << (32 - Math.clz32(count))) - 1;
    this.#slots = enlarged(this.#slots, mask + 1).fill(0, 0, mask + 1);
    const [slots, indices, values, weights] = [this.#slots, this.#indices, this.#values, this.#weigh(document)];
    let distinct = 0;
    for (let at = 0; at < count; at++) {
      const piece = pieces[at]!;
      let slot = piece & mask;
      while (slots[slot] !== 0 && indices[slots[slot]! - 1] !== piece) slot = (slot + 1) & mask;
      if (slots[slot] === 0) {
        indices[distinct] = piece;
        values[distinct] = 0;
        slots[slot] = ++distinct;
      }
      values[slots[slot]! - 1]! += weights[owners[at]!]!;
    }
    for (let at = 0; at < distinct; at++) values[at] = Math.sqrt(values[at]!);
    return { indices: indices.subarray(0, distinct), values: values.subarray(0, distinct) };
  }

  /** Adds to each word's credit its share of the sum of `weightOf(piece)` times the piece's value in `count`. */
  attribute(document: Document, weightOf: (piece: number) => number, credits: Float32Array): void {
    const { indices, values } = this.count(document);
    const worth = new Map(Array.from(indices, (piece, at) => [piece, weightOf(piece) / values[at]!]));
    const { count, pieces, owners } = this.#splitter.split(document.words);
    const { starts, ends } = document.words;
    for (let at = 0; at < count; at++) {
      const first = owners[at]!;
      const next = at + 1 < count ? owners[at + 1]! : Number.POSITIVE_INFINITY;
      // In an unspaced script a piece spans the overlapping pairs up to the one that it shares with the next piece.
      let last = first;
      while (last + 2 < next && starts[last + 1]! < ends[last]!) last++;
      const credit = worth.get(pieces[at]!)! * this.#wordWeights[first]!;
      for (let word = first; word <= last; word++) credits[word]! += credit / (last - first + 1);
    }
  }

  /** The share of the words that take few pieces, numbers apart. Random letters take a piece for every one or two. */
  knownShare(words: PageWords): number {
    const { count, owners } = this.#splitter.split(words);
    const pieceCounts = new Uint16Array(words.count);
    for (let at = 0; at < count; at++) pieceCounts[owners[at]!]!++;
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

  #weigh({ page, words }: Document): Float32Array {
    const { sectionWeights, openingGain, openingWords } = this.#weighting;
    const weights = enlarged(this.#wordWeights, words.count);
    this.#wordWeights = weights;
    for (let word = 0, mainWords = 0; word < words.count; word++) {
      const block = words.blocks[word]!;
      const weight = sectionWeights[words.sections[word]!]!;
      if (block < 0) weights[word] = weight;
      else if (page.blocks[block]!.role !== "main") weights[word] = sectionWeights[OUTSIDE_MAIN]!;
      else weights[word] = weight * (1 + (openingGain * openingWords) / (openingWords + mainWords++));
    }
    return weights;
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
