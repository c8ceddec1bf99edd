import type { SparseVector } from "../../core/learners/sparse-vector.js";

/** Entries in a block. No row is longer. */
const BLOCK = 2 ** 16;

/** Many short vectors in long blocks. Arrays of their own, or one that is copied to grow, would take twice the room. */
export class SparseRows {
  readonly #blocks: SparseVector[] = [];
  /** Of each row, counted through all the blocks. */
  readonly #starts: number[] = [];
  readonly #lengths: number[] = [];
  #end = 0;

  /** Keeps the `most` heaviest of a row's entries, the earlier of equals. */
  add(entries: Iterable<readonly [index: number, value: number]>, most: number): void {
    const kept = [...entries].sort((a, b) => b[1] - a[1]).slice(0, most);
    if (this.#end + kept.length >= this.#blocks.length * BLOCK) {
      this.#end = this.#blocks.length * BLOCK;
      this.#blocks.push({ indices: new Int32Array(BLOCK), values: new Float32Array(BLOCK) });
    }
    this.#starts.push(this.#end);
    this.#lengths.push(kept.length);
    const { indices, values } = this.#blocks.at(-1)!;
    for (const [index, value] of kept.sort((a, b) => a[0] - b[0])) {
      indices[this.#end % BLOCK] = index;
      values[this.#end++ % BLOCK] = value;
    }
  }

  at(row: number): SparseVector {
    const { indices, values } = this.#blocks[Math.floor(this.#starts[row]! / BLOCK)]!;
    const start = this.#starts[row]! % BLOCK;
    const end = start + this.#lengths[row]!;
    return { indices: indices.subarray(start, end), values: values.subarray(start, end) };
  }

  /** How many of some rows have each index. */
  countsIn(rows: readonly number[]): Map<number, number> {
    const counts = new Map<number, number>();
    for (const row of rows) for (const index of this.at(row).indices) counts.set(index, (counts.get(index) ?? 0) + 1);
    return counts;
  }
}
