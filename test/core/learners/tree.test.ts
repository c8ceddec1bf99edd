import { expect, it } from "vitest";
import type { TrainingSet } from "../../../src/core/learners/learner.js";
import { Random } from "../../../src/core/learners/random.js";
import { chooseLearner } from "../../../src/core/learners/registry.js";
import { fitTree, type TreeOptions } from "../../../src/core/learners/tree.js";
import { accuracy, namesOf, noisyRows, setOf, sparse, trained } from "../../support/learner-sets.js";

const linesOf = (set: TrainingSet, options: object) =>
  trained("tree", set, options).printRules!(namesOf(set)).trim().split("\n").slice(1);

it("prints each leaf as a rule, with its share of the rows and one imagined miss", () => {
  const set = setOf([
    [[1, 0], 0],
    [[1, 0], 0],
    [[1, 0], 0],
    [[1, 1], 1],
    [[0, 1], 2],
    [[0, 0], 2],
    [[0, 0], 2],
    [[0, 1], 2],
  ]);
  expect(linesOf(set, {})).toEqual([
    'if "term0" and "term1" then class1 (0.5)',
    'if "term0" then class0 (0.75)',
    "otherwise class2 (0.8)",
  ]);
});

// Two classes of 20 rows. How many rows of each hold a term, and what splitting on it earns:
//   term0  17 and 3   Gini 9.8   gain 10.8 nats   ratio 0.38
//   term1  20 and 7   Gini 9.6   gain 12.3        ratio 0.47
//   term2  12 and 0   Gini 8.6   gain 11.0        ratio 0.43
it.each([
  ["gini", [0, 1, 2], "term0"],
  ["gain", [0, 1, 2], "term1"],
  ["gain", [0, 2], "term2"],
  ["gain-ratio", [0, 1, 2], "term1"],
])("by %s, among the terms %j, splits on %s", (criterion, terms, expected) => {
  const holders = [
    [17, 3],
    [20, 7],
    [12, 0],
  ];
  const rows = Array.from({ length: 40 }, (_, row): [number[], number] => [
    holders.map((counts, term) => Number(terms.includes(term) && row >> 1 < counts[row % 2]!)),
    row % 2,
  ]);
  expect(linesOf(setOf(rows), { criterion, maxDepth: 1, validation: 0 })[0]).toContain(expected);
});

it("by gain ratio prefers a clean, uneven split that plain gain passes over", () => {
  // term0 (17 and 3) gains 10.8 nats at a ratio of 0.38; term1 (11 and 0) gains 9.8 at 0.40.
  const rows = Array.from({ length: 40 }, (_, row): [number[], number] => [
    [Number(row >> 1 < [17, 3][row % 2]!), Number(row >> 1 < [11, 0][row % 2]!)],
    row % 2,
  ]);
  const first = (criterion: string) => linesOf(setOf(rows), { criterion, maxDepth: 1, validation: 0 })[0];
  expect([first("gain"), first("gain-ratio")]).toEqual([
    expect.stringContaining("term0"),
    expect.stringContaining("term1"),
  ]);
});

it("cuts halfway between values, on either side of 0", () => {
  const set = setOf([
    [[-4], 0],
    [[-4], 0],
    [[-2], 1],
    [[0], 1],
    [[1], 1],
    [[2], 2],
    [[5], 2],
    [[5], 2],
  ]);
  expect(linesOf(set, {})).toEqual([
    'if "term0" > 1.5 then class2 (0.75)',
    'if "term0" <= -3 then class0 (0.667)',
    "otherwise class1 (0.75)",
  ]);
});

it("fits every row when it is not pruned, and keeps to minLeaf", () => {
  const set = noisyRows(150, 3);
  expect(accuracy(trained("tree", set, { validation: 0, thresholds: 64 }), set)).toBe(1);
  expect(linesOf(set, { validation: 0, minLeaf: 50 }).length).toBeLessThanOrEqual(3);
});

it("prunes away the branches that only fit noise", () => {
  const random = new Random(3);
  const rows = Array.from({ length: 500 }, (_, row): [number[], number] => [
    [row % 2, ...Array.from({ length: 12 }, () => random.below(2))],
    random.next() < 0.15 ? 1 - (row % 2) : row % 2,
  ]);
  expect(linesOf(setOf(rows), { validation: 0 }).length).toBeGreaterThan(50);
  expect(linesOf(setOf(rows), {})).toHaveLength(2);
});

it("keeps a site on one side when pruning, so a site's own name is no evidence", () => {
  const rows = Array.from({ length: 200 }, (_, row): [number[], number] => [
    Array.from({ length: 20 }, (_, site) => Number(site === row % 20)),
    Number(row % 20 < 8),
  ]);
  expect(linesOf(setOf(rows), {})).toHaveLength(9);
  expect(linesOf({ ...setOf(rows), groups: Int32Array.from(rows.keys(), (row) => row % 20) }, {})).toHaveLength(1);
});

it("grows from rows that are made afresh at each pass, with one pass a level", () => {
  let passes = 0;
  const vector = sparse([1, 1]);
  function* rows() {
    passes++;
    for (let row = 0; row < 1000; row++) {
      // One buffer serves every row, so a tree that kept rows would see only the last.
      vector.values.set([row % 2, (row >> 1) % 2]);
      yield { vector, classes: [row % 4], weight: 1, heldOut: false };
    }
  }
  const options = chooseLearner("tree").options as TreeOptions;
  const { rules, otherwise } = fitTree({ rows, featureCount: 2, classCount: 4 }, options, { seed: 1 });
  expect([...rules.map((rule) => rule.answers), otherwise]).toEqual(
    [3, 1, 2, 0].map((label) => [{ label, score: 0.996 }]),
  );
  // One pass finds the cuts and one the class totals.
  expect(passes).toBe(2 + 2);
});
