export const ABSENT = -1;

const GROWTH_LOAD = 0.6;

/**
 * A table from 32-bit hashes to 32-bit integers other than ABSENT, with open addressing. It is one typed array of
 * key and value pairs, so a model file stores it as it is and threads share it.
 */
export class HashIndex {
  slots: Int32Array;
  /** How many keys were set. */
  size = 0;

  /** A table made from stored `slots` is for reading only. */
  constructor(slots: Int32Array = new Int32Array(32)) {
    this.slots = slots;
  }

  /** `load` is the share of slots in use: a fuller table is smaller, and slower to say no. */
  static of(entries: ReadonlyMap<number, number>, load = 0.5): HashIndex {
    const index = new HashIndex(new Int32Array(2 * (Math.ceil(entries.size / load) + 1)));
    for (const [hash, value] of entries) index.put(hash, value);
    return index;
  }

  /** The value of a hash, or ABSENT. */
  get(hash: number): number {
    const slot = this.slotOf(hash);
    return slot < 0 ? ABSENT : (this.slots[slot + 1]! - 1) | 0;
  }

  set(hash: number, value: number): void {
    if (this.size >= (GROWTH_LOAD * this.slots.length) / 2) {
      const larger = new HashIndex(new Int32Array(2 * this.slots.length));
      this.forEach(larger.put.bind(larger));
      this.slots = larger.slots;
    }
    this.put(hash, value);
  }

  forEach(visit: (hash: number, value: number) => void): void {
    const { slots } = this;
    for (let slot = 0; slot < slots.length; slot += 2) {
      if (slots[slot + 1] !== 0) visit(slots[slot]!, (slots[slot + 1]! - 1) | 0);
    }
  }

  private put(hash: number, value: number): void {
    const slot = this.slotOf(hash);
    if (this.slots[slot + 1] === 0) this.size++;
    this.slots[slot] = hash;
    // Zero marks a free slot.
    this.slots[slot + 1] = value + 1;
  }

  /** Where the hash is or would go; -1 if a stored table has no free slot. */
  private slotOf(hash: number): number {
    const { slots } = this;
    const capacity = slots.length >> 1;
    let slot = (((Math.imul(hash, 0x9e3779b1) >>> 1) * capacity * 2 ** -31) | 0) << 1;
    for (let probes = capacity; probes > 0; probes--) {
      if (slots[slot] === hash || slots[slot + 1] === 0) return slot;
      slot += 2;
      if (slot === slots.length) slot = 0;
    }
    return -1;
  }
}
