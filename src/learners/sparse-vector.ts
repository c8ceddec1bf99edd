/** Distinct feature indices in ascending order, each with its value. */
export interface SparseVector {
  readonly indices: Int32Array;
  readonly values: Float32Array;
}

export function squaredLength({ values }: SparseVector): number {
  let sum = 0;
  for (let at = 0; at < values.length; at++) sum += values[at]! * values[at]!;
  return sum;
}

/** The factor that gives a vector unit length; 0 for an empty one. */
export function unitScale(vector: SparseVector): number {
  const squared = squaredLength(vector);
  return squared > 0 ? 1 / Math.sqrt(squared) : 0;
}

/** The first position whose index is at least `feature`. */
export function positionOf(indices: Int32Array, feature: number): number {
  let low = 0;
  let high = indices.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (indices[middle]! < feature) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function valueAt({ indices, values }: SparseVector, feature: number): number {
  const at = positionOf(indices, feature);
  return indices[at] === feature ? values[at]! : 0;
}
