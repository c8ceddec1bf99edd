import type { SparseVector } from "../learners/sparse-vector.js";
import { ArrayKeeper, enlarged } from "../typed-arrays.js";

/** Joins the featurizers' parts into one vector, in memory that serves page after page. */
export class VectorWriter {
  private indices = new Int32Array(1024);
  private values = new Float32Array(1024);
  private length = 0;
  private partStart = 0;
  private partOffset = 0;
  private readonly keptIndices = new ArrayKeeper<Int32Array>(Int32Array);
  private readonly keptValues = new ArrayKeeper<Float32Array>(Float32Array);

  /** Features count from 0 within the featurizer, and come in ascending order. */
  push(feature: number, value: number): void {
    if (value === 0) return;
    if (this.length === this.indices.length) {
      this.indices = enlarged(this.indices, this.length + 1);
      this.values = enlarged(this.values, this.length + 1);
    }
    this.indices[this.length] = this.partOffset + feature;
    this.values[this.length++] = value;
  }

  clear(): void {
    this.length = this.partStart = this.partOffset = 0;
  }

  /** Scales what was pushed since the last featurizer ended, and returns the factor. */
  endPart(size: number, weight: number, unitLength: boolean): number {
    const { values, partStart, length } = this;
    let scale = weight;
    if (unitLength) {
      let squares = 0;
      for (let at = partStart; at < length; at++) squares += values[at]! * values[at]!;
      scale = squares > 0 ? weight / Math.sqrt(squares) : 0;
    }
    for (let at = partStart; at < length; at++) values[at]! *= scale;
    this.partStart = length;
    this.partOffset += size;
    return scale;
  }

  /** Valid until the next `clear`. */
  view(): SparseVector {
    return { indices: this.indices.subarray(0, this.length), values: this.values.subarray(0, this.length) };
  }

  copy(): SparseVector {
    return {
      indices: this.keptIndices.keep(this.indices, this.length),
      values: this.keptValues.keep(this.values, this.length),
    };
  }
}
