/**
 * A table from 32-bit hashes to numbers of zero or more, with open addressing. It is one typed array of
 * key and value pairs, so a model file stores it as it is and threads share it.
 */
export class HashIndex {
  readonly slots: Int32Array;
  private readonly capacity: number;

  constructor(slots: Int32Array) {
    this.slots = slots;
    this.capacity = slots.length >> 1;
  }

  /** `load` is the share of slots in use: a fuller table is smaller, and slower to say no. */
  static of(entries: ReadonlyMap<number, number>, load = 0.5): HashIndex {
    const index = new HashIndex(new Int32Array(2 * (Math.ceil(entries.size / load) + 1)));
    for (const [hash, value] of entries) {
      const slot = index.slotOf(hash);
      index.slots[slot] = hash;
      // Zero marks a free slot.
      index.slots[slot + 1] = value + 1;
    }
    return index;
  }

  /** The value of a hash, or -1. */
  get(hash: number): number {
    return this.slots[this.slotOf(hash) + 1]! - 1;
  }

  private slotOf(hash: number): number {
    const { slots } = this;
    let slot = (((Math.imul(hash, 0x9e3779b1) >>> 1) * this.capacity * 2 ** -31) | 0) << 1;
    while (slots[slot] !== hash && slots[slot + 1] !== 0) {
      slot += 2;
      if (slot === slots.length) slot = 0;
    }
    return slot;
  }
}
