import { LANES, LaneTable } from "../../core/learners/lane-table.js";
import { addScaled, dot, type SparseVector, squaredLength } from "../../core/learners/sparse-vector.js";
import type { PageVectors } from "./teaching-pages.js";

/** The mean of the pages' vectors. Vectors are centred through it, which leaves them sparse. */
export class Centre {
  readonly mean: Float32Array;
  readonly #square: number;

  constructor({ vectors, featureCount }: PageVectors) {
    this.mean = new Float32Array(featureCount);
    for (const vector of vectors) addScaled(this.mean, vector, 1 / vectors.length);
    this.#square = this.mean.reduce((sum, value) => sum + value * value, 0);
  }

  /** The product of two centred vectors is that of the plain ones, less the offset of each. */
  offsetOf(vector: SparseVector): number {
    return dot(this.mean, vector) - this.#square / 2;
  }

  get offsetOfZero(): number {
    return -this.#square / 2;
  }
}

/** A ridge regression of `width` targets on centred vectors, by coordinate descent on its dual: one page a step. */
export class RidgeSolver {
  readonly #vectors: readonly SparseVector[];
  readonly #width: number;
  readonly #bias: number;
  readonly #centre: Centre;
  readonly #tables: LaneTable[];
  readonly #offsets: Float64Array;
  readonly #squaredLengths: Float64Array;
  /** The dual variables, page-major; and for each target their sum, plain and weighted by `offsets`. */
  readonly #duals: Float32Array;
  readonly #dualSums: Float64Array;
  readonly #offsetSums: Float64Array;
  readonly #predicted: Float64Array;

  /** `bias` is the square of the constant feature that carries the biases. */
  constructor(pages: PageVectors, width: number, bias: number) {
    const { vectors, featureCount } = pages;
    this.#vectors = vectors;
    this.#width = width;
    this.#bias = bias;
    this.#centre = new Centre(pages);
    this.#tables = Array.from({ length: Math.ceil(width / LANES) }, () => new LaneTable(featureCount));
    this.#offsets = Float64Array.from(vectors, (vector) => this.#centre.offsetOf(vector));
    this.#squaredLengths = this.#offsets.map((offset, page) => squaredLength(vectors[page]!) - 2 * offset + bias);
    this.#duals = new Float32Array(vectors.length * width);
    this.#dualSums = new Float64Array(width);
    this.#offsetSums = new Float64Array(width);
    this.#predicted = new Float64Array(width);
  }

  reset(): void {
    for (const { weights } of this.#tables) weights.fill(0);
    for (const numbers of [this.#duals, this.#dualSums, this.#offsetSums]) numbers.fill(0);
  }

  /** Valid until the next call of any method. */
  predict(page: number): Float64Array {
    const [predicted, tables] = [this.#predicted, this.#tables];
    const shift = this.#bias - this.#offsets[page]!;
    for (const table of tables) table.multiply(this.#vectors[page]!);
    for (let at = 0; at < predicted.length; at++) {
      const product = tables[Math.floor(at / LANES)]!.lanes[at % LANES]!;
      predicted[at] = product + this.#dualSums[at]! * shift - this.#offsetSums[at]!;
    }
    return predicted;
  }

  /** As `predict`, without the page's own part in it. */
  predictFromOthers(page: number): Float64Array {
    const [predicted, width] = [this.predict(page), this.#width];
    for (let at = 0; at < width; at++) predicted[at]! -= this.#duals[page * width + at]! * this.#squaredLengths[page]!;
    return predicted;
  }

  /** Only the differences between the targets matter. The higher `softness`, the less the page moves the model. */
  step(page: number, targets: Float32Array, softness: number): void {
    const [predicted, duals, tables, width] = [this.predict(page), this.#duals, this.#tables, this.#width];
    let mean = 0;
    for (let at = 0; at < width; at++) mean += targets[at]! / width;
    const stiffness = this.#squaredLengths[page]! + softness;
    for (let at = 0; at < width; at++) {
      const change = (targets[at]! - mean - predicted[at]! - softness * duals[page * width + at]!) / stiffness;
      duals[page * width + at]! += change;
      this.#dualSums[at]! += change;
      this.#offsetSums[at]! += change * this.#offsets[page]!;
      tables[Math.floor(at / LANES)]!.lanes[at % LANES] = change;
    }
    for (const table of tables) table.addScaled();
  }

  /** Adds the regression to a linear model's weights, which are feature-major, and to its biases. */
  addTo(weights: Float32Array, biases: Float32Array): void {
    const [width, sums, { mean, offsetOfZero }] = [this.#width, this.#dualSums, this.#centre];
    for (const [number, { weights: learnt }] of this.#tables.entries()) {
      const [first, lanes] = [number * LANES, Math.min(LANES, width - number * LANES)];
      for (let feature = 0; feature < mean.length; feature++) {
        for (let lane = 0; lane < lanes; lane++) {
          weights[feature * width + first + lane]! +=
            learnt[feature * LANES + lane]! - sums[first + lane]! * mean[feature]!;
        }
      }
    }
    for (let at = 0; at < width; at++) biases[at]! += sums[at]! * (this.#bias - offsetOfZero) - this.#offsetSums[at]!;
  }
}
