import { PLACE_FACTOR } from "./word-codes.js";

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
  /** Keeps the compiler from dropping the first reads of `getEach`. */
  readAhead = 0;

  /** `slots` are all zero, or stored ones, which are for reading only. */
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
    const { slots } = this;
    const home = homeSlot(hash, slots.length);
    let slot = home;
    do {
      const stored = slots[slot + 1]!;
      if (stored === 0 || slots[slot] === hash) return (stored - 1) | 0;
      slot = slot + 2 < slots.length ? slot + 2 : 0;
    } while (slot !== home);
    return ABSENT;
  }

  /** Replaces the first hashes by their values. Their slots are read ahead, so that the waits for memory overlap. */
  getEach(hashes: Int32Array, count: number): void {
    const { slots } = this;
    let read = 0;
    for (let at = 0; at < count; at++) read |= slots[homeSlot(hashes[at]!, slots.length)]!;
    this.readAhead = read & 1;
    for (let at = 0; at < count; at++) hashes[at] = this.get(hashes[at]!);
  }

  set(hash: number, value: number): void {
    if (this.size >= (GROWTH_LOAD * this.slots.length) / 2) this.grow();
    this.put(hash, value);
  }

  forEach(visit: (hash: number, value: number) => void): void {
    const { slots } = this;
    for (let slot = 0; slot < slots.length; slot += 2) {
      if (slots[slot + 1] !== 0) visit(slots[slot]!, (slots[slot + 1]! - 1) | 0);
    }
  }

  private grow(): void {
    const { slots } = this;
    this.slots = new Int32Array(2 * slots.length);
    this.size = 0;
    for (let slot = 0; slot < slots.length; slot += 2) {
      if (slots[slot + 1] !== 0) this.put(slots[slot]!, (slots[slot + 1]! - 1) | 0);
    }
  }

  private put(hash: number, value: number): void {
    const { slots } = this;
    let slot = homeSlot(hash, slots.length);
    // Zero marks a free slot, of which a table that is written to always has one.
    while (slots[slot + 1] !== 0 && slots[slot] !== hash) slot = slot + 2 < slots.length ? slot + 2 : 0;
    if (slots[slot + 1] === 0) this.size++;
    slots[slot] = hash;
    slots[slot + 1] = value + 1;
  }
}

/** Spreads hashes evenly over the numbers below `count`. Model files depend on it. */
export function placeAmong(hash: number, count: number): number {
  return ((Math.imul(hash, PLACE_FACTOR) >>> 1) * (count * 2 ** -31)) | 0;
}

/** Where the search for a hash begins. */
function homeSlot(hash: number, length: number): number {
  return placeAmong(hash, length >> 1) << 1;
}
