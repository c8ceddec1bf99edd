const USUAL_CAPACITY = 1 << 15;

/** A growing list of integers that is used again from page to page. */
export class IntList {
  length = 0;
  values: Int32Array = new Int32Array(USUAL_CAPACITY);

  push(value: number): void {
    if (this.length === this.values.length) {
      const larger = new Int32Array(this.length * 2);
      larger.set(this.values);
      this.values = larger;
    }
    this.values[this.length++] = value;
  }

  /** Hands over a copy of the values and starts again, giving back the memory that a huge page took. */
  take(): Int32Array {
    const taken = this.values.slice(0, this.length);
    if (this.values.length > USUAL_CAPACITY) this.values = new Int32Array(USUAL_CAPACITY);
    this.length = 0;
    return taken;
  }
}
