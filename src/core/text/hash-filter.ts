import { type HashIndex, placeAmong } from "./hash-index.js";

/** With three bits a key, about one absent hash in twenty passes. */
const KEYS_PER_CELL = 4;

/** A Bloom filter of a large table's keys. It says no from one number in the cache, where the table would search memory. */
export class HashFilter {
  private readonly cells: Int32Array;

  constructor({ slots }: HashIndex) {
    const cells = new Int32Array(Math.ceil(slots.length / 2 / KEYS_PER_CELL) + 1);
    for (let slot = 0; slot < slots.length; slot += 2) {
      // Cells are in the table's own order, so both are walked from end to end.
      cells[placeAmong(slots[slot]!, cells.length)]! |= bitsOf(slots[slot]!);
    }
    this.cells = cells;
  }

  mayHold(hash: number): boolean {
    const bits = bitsOf(hash);
    return (this.cells[placeAmong(hash, this.cells.length)]! & bits) === bits;
  }
}

function bitsOf(hash: number): number {
  const mixed = Math.imul(hash, 0x85ebca6b);
  return (1 << (mixed >>> 27)) | (1 << (mixed >>> 22)) | (1 << (mixed >>> 17));
}
