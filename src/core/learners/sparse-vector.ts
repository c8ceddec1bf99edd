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

export function positivePart(vector: SparseVector): SparseVector {
  const { indices, values } = vector;
  if (values.every((value) => value > 0)) return vector;
  return { indices: indices.filter((_, at) => values[at]! > 0), values: values.filter((value) => value > 0) };
}

/** The features in [from, to), numbered from 0. */
export function featureRange(vector: SparseVector, from: number, to: number): SparseVector {
  const start = positionOf(vector.indices, from);
  const end = positionOf(vector.indices, to);
  const indices = vector.indices.subarray(start, end);
  return {
    indices: from === 0 ? indices : indices.map((index) => index - from),
    values: vector.values.subarray(start, end),
  };
}

export function scaled({ indices, values }: SparseVector, factor: number): SparseVector {
  const products = new Float32Array(values.length);
  for (let at = 0; at < values.length; at++) products[at] = values[at]! * factor;
  return { indices, values: products };
}

export function unitVector(vector: SparseVector): SparseVector {
  return scaled(vector, unitScale(vector));
}

export function dot(dense: Float32Array | Float64Array, { indices, values }: SparseVector): number {
  let even = 0;
  let odd = 0;
  let at = 1;
  for (; at < indices.length; at += 2) {
    even += dense[indices[at - 1]!]! * values[at - 1]!;
    odd += dense[indices[at]!]! * values[at]!;
  }
  return at === indices.length ? even + odd + dense[indices[at - 1]!]! * values[at - 1]! : even + odd;
}

/** Adds `factor` times the vector to a dense one, or to one column of a feature-major table `width` wide. */
export function addScaled(
  dense: Float32Array | Float64Array,
  { indices, values }: SparseVector,
  factor: number,
  width: number = 1,
  column: number = 0,
): void {
  for (let at = 0; at < indices.length; at++) dense[indices[at]! * width + column]! += factor * values[at]!;
}
