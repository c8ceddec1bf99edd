import { openKernel } from "../kernel-arrays.js";
import type { SparseVector } from "./sparse-vector.js";

interface ByteRowsExports {
  prepare(count: number): number;
  addBytes(count: number): void;
  addHalfBytes(count: number): void;
}

type ByteRowsArrays = Record<"scales" | "values" | "sums", Float32Array> &
  Record<"table" | "isCopied", Uint8Array> & { indices: Int32Array };

/** Rows handed to the kernel at once: few enough to stay in the cache. */
const BATCH = 256;
/** Rows are copied 2 to this power at a time. */
const BLOCK_BITS = 6;
/** The kernel reads this many columns at a time, past a row's end too. */
const STEP = 32;

/** Signed bytes, or in a `Uint8Array` two values a byte: the low half first, each from 0 for -15 to 15 for 15. */
export type ByteTable = Int8Array | Uint8Array;

/**
 * A table of small numbers that `kernels/byte-rows` multiplies by sparse vectors. Rows are copied to the kernel's memory
 * when they are first used, so a run of one page copies little.
 */
export class ByteRows {
  readonly #table: ByteTable;
  readonly #width: number;
  readonly #scales: Float32Array | undefined;
  readonly #rowBytes: number;
  readonly #kernel: ByteRowsExports & { readonly arrays: ByteRowsArrays };
  readonly #sums: Float32Array;

  /** `scales` has a factor for each row. */
  constructor(table: ByteTable, width: number, scales?: Float32Array) {
    const rowBytes = table instanceof Int8Array ? width : width / 2;
    const rowCount = Math.floor(table.length / rowBytes);
    this.#table = table;
    this.#width = width;
    this.#scales = scales;
    this.#rowBytes = rowBytes;
    const host = { rowBytes, blockBits: BLOCK_BITS, copyBlock: (block: number): void => this.#copyBlock(block) };
    this.#kernel = openKernel<ByteRowsExports, ByteRowsArrays>("byte-rows", host, {
      indices: [Int32Array, BATCH],
      values: [Float32Array, BATCH],
      sums: [Float32Array, width + STEP],
      isCopied: [Uint8Array, (rowCount >> BLOCK_BITS) + 1],
      scales: [Float32Array, rowCount],
      table: [Uint8Array, table.length],
    });
    this.#sums = this.#kernel.arrays.sums.subarray(0, width);
  }

  /** The sum of the vector's rows, each times its value. Valid until the next call. */
  times({ indices, values }: SparseVector): Float32Array {
    const kernel = this.#kernel;
    const isWhole = indices.length <= BATCH && values.length <= BATCH;
    kernel.arrays.sums.fill(0);
    for (let first = 0; first < indices.length; first += BATCH) {
      const count = Math.min(BATCH, indices.length - first);
      kernel.arrays.indices.set(isWhole ? indices : indices.subarray(first, first + count));
      kernel.arrays.values.set(isWhole ? values : values.subarray(first, first + count));
      if (!kernel.prepare(count)) throw new RangeError("a feature has no weights");
      if (this.#rowBytes === this.#width) kernel.addBytes(count);
      else kernel.addHalfBytes(count);
    }
    return this.#sums;
  }

  /** One row times a dense vector. */
  dot(row: number, weights: ArrayLike<number>): number {
    const [table, length] = [this.#table, this.#rowBytes];
    const sum =
      table instanceof Int8Array
        ? dotOfBytes(table, row * length, length, weights)
        : dotOfHalfBytes(table, row * length, length, weights);
    return sum * (this.#scales?.[row] ?? 1);
  }

  #copyBlock(block: number): void {
    const { table, scales, isCopied } = this.#kernel.arrays;
    const [first, end] = [block << BLOCK_BITS, Math.min((block + 1) << BLOCK_BITS, scales.length)];
    table.set(this.#table.subarray(first * this.#rowBytes, end * this.#rowBytes), first * this.#rowBytes);
    if (this.#scales) scales.set(this.#scales.subarray(first, end), first);
    else scales.fill(1, first, end);
    isCopied[block] = 1;
  }
}

function dotOfBytes(table: Int8Array, start: number, length: number, weights: ArrayLike<number>): number {
  let sum = 0;
  for (let at = 0; at < length; at++) sum += table[start + at]! * weights[at]!;
  return sum;
}

function dotOfHalfBytes(table: Uint8Array, start: number, length: number, weights: ArrayLike<number>): number {
  let sum = 0;
  for (let at = 0; at < length; at++) {
    const byte = table[start + at]!;
    sum += (2 * (byte & 15) - 15) * weights[2 * at]! + (2 * (byte >> 4) - 15) * weights[2 * at + 1]!;
  }
  return sum;
}
