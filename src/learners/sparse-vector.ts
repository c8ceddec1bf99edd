/** Distinct feature indices in ascending order, each with its value. */
export interface SparseVector {
  readonly indices: Int32Array;
  readonly values: Float32Array;
}
