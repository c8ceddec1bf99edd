import { describe, expect, it } from "vitest";
import type { Scorer, TrainingSet } from "../../../src/core/learners/learner.js";
import type { LinearState } from "../../../src/core/learners/linear-scorer.js";
import { chooseLearner } from "../../../src/core/learners/registry.js";
import { argmax, softmax } from "../../../src/core/learners/softmax.js";
import { valueAt } from "../../../src/core/learners/sparse-vector.js";
import { noisyRows, setOf, sparse, trained } from "../../support/learner-sets.js";

/** At the optimum, each weight is the sum of the rows' values times how hard each row pulls on its class. */
function largestGradient(scorer: Scorer, set: TrainingSet, pulls: (scores: Float32Array, row: number) => Float32Array) {
  const all = set.vectors.map((vector, row) => pulls(scorer.score(vector), row));
  let largest = 0;
  for (let feature = 0; feature < set.featureCount; feature++) {
    for (let k = 0; k < set.classCount; k++) {
      const pull = set.vectors.reduce((sum, vector, row) => sum + all[row]![k]! * valueAt(vector, feature), 0);
      largest = Math.max(largest, Math.abs(pull - scorer.weightOf!(feature, k)));
    }
  }
  return largest;
}

// Nineteen classes take two batches of the SVM's solver.
const set = noisyRows(228, 19);
const exact = { c: 0.5, balance: false, epochs: 500 };

it("svm reaches the optimum of the squared hinge loss", () => {
  const pulls = (scores: Float32Array, row: number) =>
    scores.map((score, k) => (set.classes[row]!.includes(k) ? Math.max(0, 1 - score) : -Math.max(0, 1 + score)));
  expect(largestGradient(trained("svm", set, { ...exact, tolerance: 1e-5 }), set, pulls)).toBeLessThan(0.002);
});

it("logistic reaches the optimum of the log loss", () => {
  const pulls = (scores: Float32Array, row: number) => {
    softmax(scores);
    return scores.map((probability, k) => 0.5 * (Number(set.classes[row]!.includes(k)) - probability));
  };
  expect(largestGradient(trained("logistic", set, { ...exact, tolerance: 1e-9 }), set, pulls)).toBeLessThan(0.002);
});

describe.each(["svm", "logistic"])("%s", (name) => {
  it("counts a row of weight 3 as three rows", () => {
    const options = { ...exact, tolerance: 1e-7 };
    const weighted = {
      ...setOf([
        [[1, 1], 0],
        [[1, 0], 1],
      ]),
      weights: Float32Array.of(1, 3),
    };
    const repeated = setOf([
      [[1, 1], 0],
      [[1, 0], 1],
      [[1, 0], 1],
      [[1, 0], 1],
    ]);
    const [first, second] = [weighted, repeated].map((rows) => trained(name, rows, options).score(sparse([1, 1]))[0]!);
    expect(first).toBeCloseTo(second!, 2);
  });

  it("gives a rare class its own term only when classes are balanced", () => {
    const common = Array.from({ length: 30 }, (_, row): [number[], number] => [[row < 3 ? 1 : 0, 1], 0]);
    const uneven = setOf([...common, [[1, 1], 1], [[1, 1], 1]]);
    expect([false, true].map((balance) => argmax(trained(name, uneven, { balance }).score(sparse([1, 1]))))).toEqual([
      0, 1,
    ]);
  });

  it("stores a byte a weight as int8, and scores nearly the same", () => {
    const { weights } = chooseLearner(name, { precision: "int8" }).fit(set, { seed: 1 }).state as LinearState;
    expect(weights.byteLength).toBe(set.featureCount * set.classCount);
    const [full, small] = ["float32", "int8"].map((precision) =>
      trained(name, set, { precision }).score(set.vectors[0]!),
    );
    expect(Array.from(small!)).toEqual(Array.from(full!, (score) => expect.closeTo(score, 1)));
  });
});
