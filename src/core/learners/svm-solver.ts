import { WebtaxonError } from "../errors.js";
import { allocate } from "../kernel-arrays.js";
import { type KernelConstant, loadKernel } from "../load-kernel.js";
import type { Random } from "./random.js";
import { type SparseVector, squaredLength } from "./sparse-vector.js";

/** The classes that are solved side by side. */
export const LANES = 4;

const MAX_INNER_PASSES = 12;
/** Of all rows together. Each takes eight bytes of the 4 GB that WebAssembly can address. */
const MAX_VALUES = 400_000_000;

interface SvmKernel {
  FREE_MEMORY: KernelConstant;
  setRows(starts: number, indices: number, values: number, squaredLengths: number): void;
  setLanes(signs: number, softness: number, alphas: number, weights: number, biases: number): void;
  pass(rows: number, count: number): number;
  violation(): number;
}

export interface SvmData {
  readonly vectors: readonly SparseVector[];
  readonly featureCount: number;
  /** The rows to learn from. */
  readonly rows: Int32Array;
  readonly tolerance: number;
  readonly maxSweeps: number;
  readonly random: Random;
}

/** Dual coordinate descent for the squared hinge loss (Hsieh et al., 2008). `kernels/svm` makes the passes. */
export class SvmSolver {
  /** The problems to solve, at `row * LANES + lane`: +1 or −1, or 0 throughout a lane that is not in use. */
  readonly signs: Float32Array;
  /** Likewise, 1 / (2 · cost). */
  readonly softness: Float32Array;
  /** The solutions, at `feature * LANES + lane`. */
  readonly weights: Float32Array;
  readonly biases: Float32Array;
  private readonly alphas: Float32Array;
  private readonly active: Int32Array;
  private activeCount = 0;
  private readonly kernel = loadKernel<SvmKernel>("svm");

  constructor(private readonly data: SvmData) {
    const { vectors, featureCount, rows } = data;
    const valueCount = vectors.reduce((sum, { values }) => sum + values.length, 0);
    if (valueCount > MAX_VALUES) throw tooManyValues(valueCount);
    const arrays = allocate(this.kernel, {
      starts: [Int32Array, vectors.length + 1],
      indices: [Int32Array, valueCount],
      values: [Float32Array, valueCount],
      squaredLengths: [Float32Array, vectors.length],
      signs: [Float32Array, vectors.length * LANES],
      softness: [Float32Array, vectors.length * LANES],
      alphas: [Float32Array, vectors.length * LANES],
      weights: [Float32Array, featureCount * LANES],
      biases: [Float32Array, LANES],
      active: [Int32Array, rows.length],
    });
    const { starts, indices, values, squaredLengths, signs, softness, alphas, weights, biases } = arrays;
    vectors.forEach((vector, row) => {
      indices.set(vector.indices, starts[row]);
      values.set(vector.values, starts[row]);
      starts[row + 1] = starts[row]! + vector.values.length;
      // With the constant 1 that carries the bias.
      squaredLengths[row] = squaredLength(vector) + 1;
    });
    this.kernel.setRows(starts.byteOffset, indices.byteOffset, values.byteOffset, squaredLengths.byteOffset);
    this.kernel.setLanes(
      signs.byteOffset,
      softness.byteOffset,
      alphas.byteOffset,
      weights.byteOffset,
      biases.byteOffset,
    );
    [this.signs, this.softness, this.alphas, this.weights, this.biases] = [signs, softness, alphas, weights, biases];
    this.active = arrays.active;
  }

  /** Fills `weights` and `biases`. Sweeps over all rows alternate with passes over those near a margin. */
  solve(): void {
    const { rows, tolerance, maxSweeps } = this.data;
    for (const array of [this.alphas, this.weights, this.biases]) array.fill(0);
    for (let sweep = 0; sweep < maxSweeps; sweep++) {
      this.active.set(rows);
      this.activeCount = rows.length;
      let violation = this.pass();
      if (violation <= tolerance) break;
      const goal = Math.max(tolerance / 2, violation / 10);
      for (let pass = 0; pass < MAX_INNER_PASSES && violation > goal; pass++) violation = this.pass();
    }
  }

  /** Moves the dual variables of each active row, and returns how far the worst was from its optimum. */
  private pass(): number {
    this.data.random.shuffle(this.active, this.activeCount);
    this.activeCount = this.kernel.pass(this.active.byteOffset, this.activeCount);
    return this.kernel.violation();
  }
}

function tooManyValues(count: number): WebtaxonError {
  return new WebtaxonError(
    "too-much-data",
    `The pages have ${count} features in all, and an SVM takes ${MAX_VALUES}.`,
    {
      value: count,
      remedy: "Train on fewer pages, raise --min-pages, lower --ngrams, or choose the learner logistic.",
    },
  );
}
