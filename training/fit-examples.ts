import type { LinearState } from "../dist/core/learners/linear-scorer.js";
import { logistic } from "../dist/core/learners/logistic.js";
import type { SparseVector } from "../dist/core/learners/sparse-vector.js";
import { ChosenFeatures } from "../dist/core/model/chosen-features.js";
import { hashText } from "../dist/core/text/hash.js";
import { placeAmong } from "../dist/core/text/hash-index.js";

export interface Example {
  readonly vector: SparseVector;
  readonly label: number;
  readonly weight: number;
}

export const FOLDS = [0, 1, 2];

export function foldOf(group: string): number {
  return placeAmong(hashText(group), FOLDS.length);
}

/** A logistic regression on vectors that no recipe makes. */
export function fitExamples(
  examples: readonly Example[],
  featureCount: number,
  classCount: number,
  cost: number,
): LinearState {
  const set = {
    vectors: examples.map(({ vector }) => vector),
    classes: examples.map(({ label }) => [label]),
    weights: Float32Array.from(examples, ({ weight }) => weight),
    featureCount,
    classCount,
  };
  return logistic.fit(set, { c: cost, balance: false, tolerance: 2e-4, epochs: 20, precision: "float32" }, { seed: 0 });
}

/** The features whose squared weights, times their `worths`, are largest, in ascending order. */
export function weightiest(states: readonly LinearState[], worths: Float32Array, count: number): Int32Array {
  const squares = new Float32Array(worths.length);
  for (const { weights, biases } of states) {
    for (let at = 0; at < weights.length; at++) squares[Math.floor(at / biases.length)]! += weights[at]! ** 2;
  }
  const ranked = Int32Array.from(squares.keys()).sort((a, b) => squares[b]! * worths[b]! - squares[a]! * worths[a]!);
  return ranked.slice(0, count).sort();
}

/** With each feature's place among `features` for its index, and without the others. */
export function narrowed<Lesson extends { vector: SparseVector }>(
  lessons: readonly Lesson[],
  features: Int32Array,
): Lesson[] {
  const chosen = new ChosenFeatures(features);
  return lessons.map((lesson) => {
    const { indices, values } = chosen.of(lesson.vector);
    return { ...lesson, vector: { indices: indices.slice(), values: values.slice() } };
  });
}
