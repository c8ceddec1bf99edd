import type { Scorer } from "./learner.js";
import type { SparseVector } from "./sparse-vector.js";

/**
 * A linear model of at most 256 classes that keeps only each feature's largest weights. A word speaks for few of
 * hundreds of classes, so this scores several times faster than the whole matrix.
 */
export type PrunedState = {
  readonly kind: "pruned";
  /** Where each feature's postings begin, and last where they all end. */
  readonly starts: Uint32Array;
  /** A signed weight in the high byte, and its class in the low one. */
  readonly postings: Int16Array;
  /** One factor a feature. */
  readonly scales: Float32Array;
  readonly biases: Float32Array;
};

export function prunedScorer({ starts, postings, scales, biases }: PrunedState): Scorer {
  const sums = new Float64Array(256);
  return {
    score({ indices, values }: SparseVector): Float32Array {
      sums.set(biases);
      for (let at = 0; at < indices.length; at++) {
        const feature = indices[at]!;
        const value = values[at]! * scales[feature]!;
        const end = Math.min(starts[feature + 1]!, postings.length);
        for (let place = starts[feature]!; place < end; place++) {
          const posting = postings[place]!;
          sums[posting & 0xff]! += value * (posting >> 8);
        }
      }
      return new Float32Array(sums.subarray(0, biases.length));
    },
    weightOf(feature: number, classIndex: number): number {
      const posting = postings
        .subarray(starts[feature], starts[feature + 1])
        .find((each) => (each & 0xff) === classIndex);
      return ((posting ?? 0) >> 8) * scales[feature]!;
    },
  };
}
