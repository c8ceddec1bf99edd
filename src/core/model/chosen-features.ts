import type { SparseVector } from "../learners/sparse-vector.js";

/** Narrows vectors to the few features that a judge reads. Each then has its place among those for its index. */
export class ChosenFeatures {
  /** For each feature, 1 more than its place, or 0. */
  readonly #places: Uint16Array;
  readonly #kept: { indices: Int32Array; values: Float32Array };
  #count = 0;

  /** In ascending order. */
  constructor(features: Int32Array) {
    this.#places = new Uint16Array(features.at(-1)! + 1);
    for (let at = 0; at < features.length; at++) this.#places[features[at]!] = at + 1;
    this.#kept = { indices: new Int32Array(features.length + 1), values: new Float32Array(features.length + 1) };
  }

  /** Valid until the next call. */
  of(vector: SparseVector): SparseVector {
    this.#count = 0;
    return this.and(vector, 0);
  }

  /** The latest vector, with a part whose features begin at `offset`. */
  and({ indices, values }: SparseVector, offset: number): SparseVector {
    const [places, kept] = [this.#places, this.#kept];
    let count = this.#count;
    for (let at = 0; at < indices.length; at++) {
      const feature = offset + indices[at]!;
      const place = feature < places.length ? places[feature]! : 0;
      // Written either way, since no processor can foresee which features count.
      kept.indices[count] = place - 1;
      kept.values[count] = values[at]!;
      count += -place >>> 31;
    }
    this.#count = count;
    return { indices: kept.indices.subarray(0, count), values: kept.values.subarray(0, count) };
  }
}
