import { ByteRows } from "../../learners/byte-rows.js";
import type { Document } from "../document.js";
import { PieceCounter, type PieceWeighting } from "./piece-counter.js";
import type { PieceIndex } from "./piece-index.js";

/** A vector for each word piece, in one space for all languages. */
export type PieceTableState = PieceIndex &
  PieceWeighting & {
    /** Those that it was trained and measured on. */
    readonly languages: readonly string[];
    /** Half a byte a value, as `ByteRows` takes them, and a factor for each piece. */
    readonly vectors: Uint8Array;
    readonly scales: Float32Array;
  };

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
