import { allocate, type KernelConstant, loadKernel } from "../load-kernel.js";
import type { SparseVector } from "./sparse-vector.js";

interface ByteRowsKernel {
  FREE_MEMORY: KernelConstant;
  addRows(sums: number, width: number, rows: number, factors: number, count: number): number;
}

/** Rows handed to the kernel at once: few enough to stay in the cache. */
const BATCH = 128;
/** The kernel reads this many columns at a time, past a row's end too. */
const STEP = 8;

/** Signed bytes, or in a `Uint8Array` two values a byte: the low half first, each from 0 for -15 to 15 for 15. */
export type ByteTable = Int8Array | Uint8Array;

/**
 * A table of small numbers that `kernels/products` multiplies by sparse vectors. A row is copied to the kernel's memory
 * when it is first used: loading copies nothing, and the rows in use lie together.
 */
export class ByteRows {
  readonly #kernel = loadKernel<ByteRowsKernel>("products");
  readonly #table: ByteTable;
  readonly #width: number;
  readonly #scales: Float32Array | undefined;
  /** Two views of a pair for each row, read together: where it lies in the kernel's memory (0 at first), and its scale. */
  readonly #places: Int32Array;
  readonly #rowScales: Float32Array;
  readonly #copies: Int8Array;
  #copied = 0;
  readonly #sums: Float32Array;
  readonly #rows: Uint32Array;
  readonly #factors: Float32Array;

  /** `scales` has a factor for each row. */
  constructor(table: ByteTable, width: number, scales?: Float32Array) {
    const valueCount = table instanceof Int8Array ? table.length : 2 * table.length;
    const arrays = allocate(this.#kernel, {
      sums: [Float32Array, width + STEP],
      rows: [Uint32Array, BATCH + 1],
      factors: [Float32Array, BATCH + 1],
      copies: [Int8Array, valueCount + STEP],
    });
    this.#table = table;
    this.#width = width;
    this.#scales = scales;
    this.#places = new Int32Array(2 * Math.floor(valueCount / width));
    this.#rowScales = new Float32Array(this.#places.buffer);
    this.#copies = arrays.copies;
    this.#sums = arrays.sums.subarray(0, width);
    this.#rows = arrays.rows;
    this.#factors = arrays.factors;
  }

  /** The sum of the vector's rows, each times its value. Valid until the next call. */
  times({ indices, values }: SparseVector): Float32Array {
    const [sums, rows, factors, scales, places] = [
      this.#sums,
      this.#rows,
      this.#factors,
      this.#rowScales,
      this.#places,
    ];
    sums.fill(0);
    for (let first = 0; first < indices.length; first += BATCH) {
      const count = Math.min(BATCH, indices.length - first);
      for (let at = 0; at < count; at++) {
        const row = indices[first + at]!;
        rows[at] = places[2 * row] || this.#copy(row);
        factors[at] = values[first + at]! * scales[2 * row + 1]!;
      }
      // The kernel takes rows in pairs.
      rows[count] = rows[0]!;
      factors[count] = 0;
      this.#kernel.addRows(sums.byteOffset, this.#width, rows.byteOffset, factors.byteOffset, count + (count & 1));
    }
    return sums;
  }

  /** One row times a dense vector. */
  dot(row: number, weights: ArrayLike<number>): number {
    const copies = this.#copies;
    const start = (this.#places[2 * row] || this.#copy(row)) - copies.byteOffset;
    let sum = 0;
    for (let column = 0; column < this.#width; column++) sum += copies[start + column]! * weights[column]!;
    return sum * this.#rowScales[2 * row + 1]!;
  }

  #copy(row: number): number {
    if (2 * row >= this.#places.length) throw new RangeError("a feature has no weights");
    const [table, copies, width, start] = [this.#table, this.#copies, this.#width, this.#copied];
    if (table instanceof Int8Array) {
      copies.set(table.subarray(row * width, (row + 1) * width), start);
    } else {
      for (let column = 0; column < width; column += 2) {
        const pair = table[(row * width + column) >> 1]!;
        copies[start + column] = 2 * (pair & 15) - 15;
        copies[start + column + 1] = 2 * (pair >> 4) - 15;
      }
    }
    this.#copied += width;
    this.#places[2 * row] = copies.byteOffset + start;
    this.#rowScales[2 * row + 1] = this.#scales ? this.#scales[row]! : 1;
    return copies.byteOffset + start;
  }
}
