import type { SparseVector } from "../../core/learners/sparse-vector.js";
import { enlarged } from "../../core/typed-arrays.js";

/** Many short vectors in two long arrays: arrays of their own would take more room than their numbers. */
export class SparseRows {
  #indices = new Int32Array(1024);
  #values = new Float32Array(1024);
  readonly #starts = [0];

  /** Keeps the `most` heaviest of a row's entries, the earlier of equals. */
  add(entries: Iterable<readonly [index: number, value: number]>, most: number): void {
    const kept = [...entries].sort((a, b) => b[1] - a[1]).slice(0, most);
    let end = this.#starts.at(-1)!;
    this.#indices = enlarged(this.#indices, end + kept.length);
    this.#values = enlarged(this.#values, end + kept.length);
    for (const [index, value] of kept.sort((a, b) => a[0] - b[0])) {
      this.#indices[end] = index;
      this.#values[end++] = value;
    }
    this.#starts.push(end);
  }

  at(row: number): SparseVector {
    const [start, end] = [this.#starts[row], this.#starts[row + 1]];
    return { indices: this.#indices.subarray(start, end), values: this.#values.subarray(start, end) };
  }

  /** How many of some rows have each index. */
  countsIn(rows: readonly number[]): Map<number, number> {
    const counts = new Map<number, number>();
    for (const row of rows) for (const index of this.at(row).indices) counts.set(index, (counts.get(index) ?? 0) + 1);
    return counts;
  }
}
