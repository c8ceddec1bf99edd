import { describe, expect, it } from "vitest";
import type { TrainingSet } from "../../../src/core/learners/learner.js";
import { chooseLearner, learners, scorerOf } from "../../../src/core/learners/registry.js";
import { argmax } from "../../../src/core/learners/softmax.js";
import { loadScorer } from "../../../src/core/model/class-scorer.js";
import { accuracy, namesOf, noisyRows, setOf, sparse, TOPIC_TERMS, topicRows } from "../../support/learner-sets.js";

const variants: [string, object][] = [
  ...[...learners.keys()].map((name): [string, object] => [name, {}]),
  ["svm", { precision: "int8", balance: false }],
  ["bayes", { complement: true }],
  ["bayes", { smoothing: "m-estimate", m: 10, prior: "words" }],
  ["min-distance", { metric: "mahalanobis" }],
  ["tree", { criterion: "gain" }],
  ["tree", { criterion: "gain-ratio" }],
  ["vote", { members: "tree+perceptron", bags: 3, combine: "majority" }],
];

/** What a person who had read the rows would write. */
function rulesFor(set: TrainingSet): string {
  const classes = [...new Set(set.classes.filter((_, row) => set.weights?.[row] !== 0).flat())];
  const lines = classes.map((own) => `if term${Math.min(own * TOPIC_TERMS, set.featureCount - 1)} then class${own}`);
  return ["match all", ...lines, `otherwise class${classes[0]}`].join("\n");
}

describe.each(variants)("%s %j", (name, options) => {
  const learn = (set: TrainingSet, onProgress?: (share: number) => void) =>
    chooseLearner(name, name === "rules" ? { text: rulesFor(set) } : options).fit(set, {
      seed: 7,
      names: namesOf(set),
      onProgress,
    });
  const topics = topicRows([[0], [1], [2]], 30);
  const fresh = topicRows([[0], [1], [2]], 20, 2);
  const unseen = sparse([...Array(39).fill(0), 5]);
  const allFinite = (scores: Float32Array) => scores.every(Number.isFinite);

  it("tells separable classes apart on new rows", () => {
    expect(accuracy(scorerOf(learn(topics)), fresh)).toBe(1);
  });

  it("learns from three rows a class", () => {
    const few = topicRows([[0], [1]], 3);
    expect(accuracy(scorerOf(learn(few)), few)).toBe(1);
  });

  it("gives one finite score when there is one label", () => {
    const scores = scorerOf(learn(topicRows([[0]], 5))).score(fresh.vectors[1]!);
    expect(Array.from(scores, Number.isFinite)).toEqual([true]);
  });

  it("gives finite scores to an empty vector and to unseen terms", () => {
    const scorer = scorerOf(learn(topics));
    expect([sparse([]), unseen].map((vector) => allFinite(scorer.score(vector)))).toEqual([true, true]);
  });

  it("gives finite scores after learning from empty rows", () => {
    const empty = setOf([
      [[0], 0],
      [[0], 1],
      [[0], 1],
    ]);
    expect(allFinite(scorerOf(learn(empty)).score(sparse([1])))).toBe(true);
  });

  it("gives finite scores to thousands of large counts", () => {
    const row = (own: number): [number[], number] => [
      Array.from({ length: 2000 }, (_, term) => (term % 2 === own ? 900 : term % 3)),
      own,
    ];
    const wide = setOf([row(0), row(1), row(0), row(1)]);
    const scorer = scorerOf(learn(wide));
    expect(wide.vectors.every((vector) => allFinite(scorer.score(vector)))).toBe(true);
  });

  it("gives finite scores to negative values, and learns from them", () => {
    const scorer = scorerOf(learn(noisyRows(200, 2)));
    const others = noisyRows(200, 2, 2);
    expect(others.vectors.every((vector) => allFinite(scorer.score(vector)))).toBe(true);
    if (name !== "rules") expect(accuracy(scorer, others)).toBeGreaterThan(0.6);
  });

  it("never answers with a class that had no rows", () => {
    const scorer = scorerOf(learn({ ...topicRows([[1], [3]], 15), classCount: 5 }));
    for (const vector of [...fresh.vectors, sparse([]), unseen]) {
      expect(allFinite(scorer.score(vector))).toBe(true);
      expect([1, 3]).toContain(argmax(scorer.score(vector)));
    }
  });

  it("ignores rows of weight 0", () => {
    const misleading = topicRows([[0], [1], [2]], 60, 3);
    const set = {
      ...topics,
      vectors: [...topics.vectors, ...misleading.vectors],
      classes: [...topics.classes, ...misleading.classes.map(([own]) => [(own! + 1) % 3])],
      weights: new Float32Array(270).fill(1, 0, 90),
    };
    expect(accuracy(scorerOf(learn(set)), fresh)).toBe(1);
  });

  it("ranks both classes of a row with two above the others", () => {
    const scorer = scorerOf(learn(topicRows([[0], [1], [2], [3], [0, 1], [2, 3]], 15)));
    for (const vector of topicRows([[2, 3]], 10, 2).vectors) {
      const scores = scorer.score(vector);
      expect(Math.min(scores[2]!, scores[3]!)).toBeGreaterThan(Math.max(scores[0]!, scores[1]!));
    }
  });

  it("gives the same state for the same seed, and leaves its input alone", () => {
    const set = noisyRows(60, 3);
    expect(learn(set)).toStrictEqual(learn(set));
    expect(set).toStrictEqual(noisyRows(60, 3));
  });

  it("scores the same from a clone of its state, and keeps earlier scores intact", async () => {
    const fitted = learn(topics);
    const copy = await loadScorer(structuredClone(fitted));
    const scores = fresh.vectors.map((vector) => copy.score(vector));
    expect(scores).toEqual(fresh.vectors.map((vector) => scorerOf(fitted).score(vector)));
  });

  it("reports progress that only rises, up to 1", () => {
    const shares: number[] = [];
    learn(topics, (share) => shares.push(share));
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect([shares[0]! >= 0, shares.at(-1)]).toEqual([true, 1]);
  });
});
