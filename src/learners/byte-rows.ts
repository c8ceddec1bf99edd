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

/** A table of signed bytes, copied to where `kernels/products` can multiply it by sparse vectors. */
export class ByteRows {
  private readonly kernel = loadKernel<ByteRowsKernel>("products");
  private readonly tableAt: number;
  private readonly rowCount: number;
  private readonly sums: Float32Array;
  private readonly rows: Uint32Array;
  private readonly factors: Float32Array;

  /** `scales` has a factor for each row. */
  constructor(
    table: Int8Array,
    private readonly width: number,
    private readonly scales?: Float32Array,
  ) {
    const arrays = allocate(this.kernel, {
      sums: [Float32Array, width + STEP],
      rows: [Uint32Array, BATCH + 1],
      factors: [Float32Array, BATCH + 1],
      table: [Int8Array, table.length + STEP],
    });
    arrays.table.set(table);
    this.tableAt = arrays.table.byteOffset;
    this.rowCount = table.length / width;
    this.sums = arrays.sums.subarray(0, width);
    this.rows = arrays.rows;
    this.factors = arrays.factors;
  }

  /** The sum of the vector's rows, each times its value. Valid until the next call. */
  times({ indices, values }: SparseVector): Float32Array {
    const { sums, rows, factors, scales, width, tableAt } = this;
    sums.fill(0);
    for (let first = 0; first < indices.length; first += BATCH) {
      const count = Math.min(BATCH, indices.length - first);
      for (let at = 0; at < count; at++) {
        const row = indices[first + at]!;
        if (row >= this.rowCount) throw new RangeError("a feature has no weights");
        rows[at] = tableAt + row * width;
        factors[at] = scales === undefined ? values[first + at]! : values[first + at]! * scales[row]!;
      }
      // The kernel takes rows in pairs.
      rows[count] = tableAt;
      factors[count] = 0;
      this.kernel.addRows(sums.byteOffset, width, rows.byteOffset, factors.byteOffset, count + (count & 1));
    }
    return sums;
  }
}
