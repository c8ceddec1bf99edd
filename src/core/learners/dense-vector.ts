export function denseDot(a: Float32Array, b: Float32Array): number {
  let even = 0;
  let odd = 0;
  let at = 1;
  for (; at < a.length; at += 2) {
    even += a[at - 1]! * b[at - 1]!;
    odd += a[at]! * b[at]!;
  }
  return at === a.length ? even + odd + a[at - 1]! * b[at - 1]! : even + odd;
}

/** Adds `factor` times a vector to `sum`. */
export function addDense(sum: Float32Array, vector: Float32Array, factor: number = 1): void {
  for (let at = 0; at < vector.length; at++) sum[at]! += factor * vector[at]!;
}

/** In place. */
export function scaleDense(vector: Float32Array, factor: number): Float32Array {
  for (let at = 0; at < vector.length; at++) vector[at]! *= factor;
  return vector;
}

/** In place. A vector of zeros stays as it is. */
export function setLength(vector: Float32Array, length: number): Float32Array {
  const squared = denseDot(vector, vector);
  return squared > 0 ? scaleDense(vector, length / Math.sqrt(squared)) : vector;
}

/** Of one vector or more. */
export function meanOf(vectors: readonly Float32Array[]): Float32Array {
  const mean = new Float32Array(vectors[0]!.length);
  for (const vector of vectors) addDense(mean, vector, 1 / vectors.length);
  return mean;
}
