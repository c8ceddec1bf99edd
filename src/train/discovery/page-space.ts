import { addDense, denseDot, meanOf, scaleDense, setLength } from "../../core/learners/dense-vector.js";
import type { Random } from "../../core/learners/random.js";
import type { SparseVector } from "../../core/learners/sparse-vector.js";
import type { PageCollection } from "./page-collection.js";
import { PrincipalAxes } from "./principal-axes.js";
import { WordSpace } from "./word-space.js";

const AXES = 64;
/** What the built-in topics count beside the pieces. Where all pages have the same topic, they count nothing. */
const TOPICS_WEIGHT = 0.6;

/**
 * Places pages so that what sets them apart within their collection stands out, be it on one subject or on many.
 * It joins their word pieces, the collection's own words and the bundled model's topics.
 */
export class PageSpace {
  readonly #collection: PageCollection;
  readonly #words: WordSpace;
  readonly #meanPieces: Float32Array;
  /** Spreads the pieces of a narrow collection as far as those of a broad one. */
  readonly #piecesScale: number;
  readonly #axes: PrincipalAxes;

  constructor(collection: PageCollection, sample: readonly number[], random: Random) {
    this.#collection = collection;
    this.#words = new WordSpace(collection, sample, random);
    this.#meanPieces = meanOf(sample.map((page) => collection.piecesOf(page)));
    this.#piecesScale = 1 / Math.sqrt(Math.max(1 - denseDot(this.#meanPieces, this.#meanPieces), 1e-4));
    const width = this.#meanPieces.length + this.#words.width + collection.model.parts.topics.tree.classes.length;
    const rows = sample.map((page) => this.#rowOf(page));
    this.#axes = new PrincipalAxes(rows, new Array(rows.length).fill(undefined), width, AXES, random);
  }

  /** At unit length. */
  vectorOf(page: number): Float32Array {
    return setLength(this.#axes.project(this.#rowOf(page), undefined), 1);
  }

  #rowOf(page: number): SparseVector {
    const pieces = this.#collection.piecesOf(page).slice();
    addDense(pieces, this.#meanPieces, -1);
    const topics = this.#collection.topics.at(page);
    const denseWidth = pieces.length + this.#words.width;
    const values = new Float32Array(denseWidth + topics.values.length);
    values.set(scaleDense(pieces, this.#piecesScale));
    values.set(this.#words.vectorOf(page), pieces.length);
    values.set(setLength(topics.values.slice(), TOPICS_WEIGHT), denseWidth);
    const indices = new Int32Array(values.length).map((_zero, at) =>
      at < denseWidth ? at : denseWidth + topics.indices[at - denseWidth]!,
    );
    return { indices, values };
  }
}
