export const ABSENT = -1;

/**
 * Maps 32-bit hashes to integers other than ABSENT, by linear probing. Keys and values alternate in one array,
 * so a look-up touches one cache line and a model file's copy is used as it lies.
 */
export class HashTable {
  private entries: Int32Array;
  private count = 0;

  /** A table made from stored `slots` is for reading only. */
  constructor(slots: Int32Array = new Int32Array(32).fill(ABSENT)) {
    this.entries = slots;
  }

  get slots(): Int32Array {
    return this.entries;
  }

  /** How many keys were set. */
  get size(): number {
    return this.count;
  }

  get(hash: number): number {
    return this.entries[this.slotOf(hash | 0) + 1] ?? ABSENT;
  }

  set(hash: number, value: number): void {
    const slot = this.slotOf(hash | 0);
    if (this.entries[slot + 1] === ABSENT) this.count++;
    this.entries[slot] = hash;
    this.entries[slot + 1] = value;
    if (this.count * 10 > this.entries.length * 3) this.grow();
  }

  forEach(visit: (hash: number, value: number) => void): void {
    const { entries } = this;
    for (let slot = 0; slot < entries.length; slot += 2) {
      if (entries[slot + 1] !== ABSENT) visit(entries[slot]!, entries[slot + 1]!);
    }
  }

  /** Where the key is, or would go; past the end if a stored table has no free slot. */
  private slotOf(key: number): number {
    const { entries } = this;
    const mask = entries.length - 2;
    const mixed = Math.imul(key, 0x9e3779b1);
    let slot = ((mixed ^ (mixed >>> 15)) << 1) & mask;
    for (let probed = 0; probed < entries.length; probed += 2) {
      if (entries[slot] === key || entries[slot + 1] === ABSENT) return slot;
      slot = (slot + 2) & mask;
    }
    return entries.length;
  }

  private grow(): void {
    const larger = new HashTable(new Int32Array(this.entries.length * 2).fill(ABSENT));
    this.forEach(larger.set.bind(larger));
    this.entries = larger.entries;
  }
}
