import { describe, expect, it } from "vitest";
import { dependentPairs } from "../../../src/core/learners/dependent-pairs.js";
import type { Scorer } from "../../../src/core/learners/learner.js";
import { argmax, softmax } from "../../../src/core/learners/softmax.js";
import { accuracy, namesOf, setOf, sparse, trained } from "../../support/learner-sets.js";

function expectScores(scores: ArrayLike<number>, expected: number[], digits = 4) {
  expect(Array.from(scores)).toEqual(expected.map((score) => expect.closeTo(score, digits)));
}

function probabilities(scorer: Scorer, values: number[]) {
  const scores = scorer.score(sparse(values));
  softmax(scores);
  return scores;
}

const shares = (...amounts: number[]) => amounts.map((amount) => amount / amounts.reduce((a, b) => a + b));

describe("bayes", () => {
  // Terms: oven, salt, loan. Cooking has 2 rows and the counts 3, 2, 0; banking has 1 row and 0, 1, 2.
  const set = setOf([
    [[2, 1, 0], 0],
    [[1, 1, 0], 0],
    [[0, 1, 2], 1],
  ]);
  const page = [1, 0, 2];

  it("multiplies the prior by Laplace's estimates", () => {
    const expected = shares((2 / 3) * (4 / 8) * (1 / 8) ** 2, (1 / 3) * (1 / 6) * (3 / 6) ** 2);
    expectScores(probabilities(trained("bayes", set, { alpha: 1 }), page), expected);
  });

  it.each([
    ["words", [5 / 8, 3 / 8]],
    ["rows", [2 / 3, 1 / 3]],
    ["uniform", [0.5, 0.5]],
  ])("takes the prior from %s", (prior, expected) => {
    expectScores(probabilities(trained("bayes", set, { prior }), []), expected);
  });

  it("adds m terms, spread as in all the rows, for the m-estimate", () => {
    // With m = 8 words in all, the imagined counts are the real ones: 3, 3, 2.
    const expected = shares((2 / 3) * (6 / 13) * (2 / 13) ** 2, (1 / 3) * (3 / 11) * (4 / 11) ** 2);
    expectScores(probabilities(trained("bayes", set, { smoothing: "m-estimate", m: 8 }), page), expected);
  });

  it("scores a class by how badly the other classes fit, as the complement", () => {
    const three = setOf([
      [[3, 1], 0],
      [[1, 1], 1],
      [[0, 2], 2],
    ]);
    // Outside each class, the first term is 1 of 4, 3 of 6 and 4 of 6 words.
    expectScores(
      probabilities(trained("bayes", three, { alpha: 1, complement: true }), [1, 0]),
      shares(6 / 2, 8 / 4, 8 / 5),
    );
  });

  it("takes a negative value for an absent term", () => {
    const scorer = trained("bayes", set);
    expect(scorer.score(sparse([1, -4, 2]))).toEqual(scorer.score(sparse(page)));
  });
});

describe("semi-naive-bayes", () => {
  it("counts two terms that always come together once", () => {
    // Terms: new, york, rain. Joined, class 0 has the pair twice and rain once; class 1 the reverse.
    const [pair, rain] = [
      [1, 1, 0],
      [0, 0, 1],
    ];
    const set = setOf([
      [pair, 0],
      [pair, 0],
      [rain, 0],
      [pair, 1],
      [rain, 1],
      [rain, 1],
    ]);
    expect([...dependentPairs(set, 10, 10)]).toEqual([0, 1]);
    expectScores(probabilities(trained("semi-naive-bayes", set, { alpha: 1 }), pair), shares(3 / 7, 2 / 7));
  });
});

describe("rocchio", () => {
  it("gives the cosine to α · the class's mean − β · the others' mean", () => {
    // The unit rows are (1, 0) and (0, 1), so the prototypes are (4, −3) / 5 and (−3, 4) / 5.
    const scorer = trained(
      "rocchio",
      setOf([
        [[2, 0], 0],
        [[0, 7], 1],
      ]),
      { alpha: 4, beta: 3 },
    );
    expectScores(scorer.score(sparse([12, 5])), [(48 - 15) / 65, (-36 + 20) / 65]);
  });
});

describe("min-distance", () => {
  // The means are (0, 0) and (4, 2); the variances within a class are 9 and 1.
  const corners = [
    [3, 1],
    [3, -1],
    [-3, 1],
    [-3, -1],
  ] as const;
  const set = setOf(
    corners.flatMap(([x, y]): [number[], number][] => [
      [[x, y], 0],
      [[x + 4, y + 2], 1],
    ]),
  );
  const lead = (options: object) => {
    const scores = trained("min-distance", set, options).score(sparse([4, 0]));
    return scores[0]! - scores[1]!;
  };

  it("leads by half the difference in squared Euclidean distance", () => {
    expect(lead({})).toBeCloseTo((4 - 16) / 2, 4);
  });

  it("discounts the direction in which rows spread, by Mahalanobis distance", () => {
    // A shrinkage of 0.25 towards the mean variance 5 makes the variances 8 and 2.
    expect(lead({ metric: "mahalanobis", shrinkage: 0.25 })).toBeCloseTo((4 / 2 - 16 / 8) / 2, 4);
    expect(lead({ metric: "mahalanobis", shrinkage: 0.125 })).toBeCloseTo((4 / 1.5 - 16 / 8.5) / 2, 4);
  });
});

describe("knn", () => {
  // The cosines to (1, 0) are 1, 0.8, 0.6 and 0.
  const set = setOf([
    [[3, 4], 1],
    [[0, 1], 0],
    [[2, 0], 0],
    [[4, 3], 1],
  ]);

  it.each([
    [1, [1, 0]],
    [2, shares(1, 0.8)],
    [3, shares(1, 1.4)],
  ])("weighs the %i nearest by their cosine", (k, expected) => {
    expectScores(trained("knn", set, { k }).score(sparse([5, 0])), expected);
  });
});

const mirrored = setOf([
  [[1], 0],
  [[-1], 1],
]);

describe("svm", () => {
  it.each([
    [1, 4 / 5],
    [0.25, 1 / 2],
  ])("at cost %d finds the w that minimises w²/2 + 2c(1 − w)²", (c, w) => {
    expectScores(trained("svm", mirrored, { c, tolerance: 1e-6 }).score(sparse([1])), [w, -w]);
  });
});

describe("logistic", () => {
  it("finds the weights at which the penalty balances the errors", () => {
    // With weights ±w the optimum has w = 2c(1 − p) and p = 1 / (1 + exp(−2w)), so c = ln 3 gives p = 3/4.
    const scorer = trained("logistic", mirrored, { c: Math.log(3), tolerance: 1e-9 });
    expectScores(probabilities(scorer, [1]), [0.75, 0.25], 3);
  });
});

describe("perceptron", () => {
  it("averages its weights over every step", () => {
    // Each row is wrong once, at steps 1 and 2 of 20, so one weight averages 20/20 and the other 19/20.
    const scorer = trained(
      "perceptron",
      setOf([
        [[1, 0], 0],
        [[0, 1], 1],
      ]),
      { epochs: 10, margin: 0 },
    );
    expectScores([scorer.weightOf!(0, 0), scorer.weightOf!(1, 1)].sort(), [0.95, 1]);
    expect(scorer.weightOf!(0, 1)).toBe(-scorer.weightOf!(0, 0));
  });
});

describe("mlp", () => {
  it("learns exclusive or, which no linear learner can", () => {
    const set = setOf([
      [[0, 0], 0],
      [[0, 1], 1],
      [[1, 0], 1],
      [[1, 1], 0],
    ]);
    expect(accuracy(trained("mlp", set), set)).toBe(1);
    expect(accuracy(trained("svm", set), set)).toBeLessThan(1);
  });

  it("comes to predict the share of each class among rows that look alike", () => {
    const set = setOf([
      [[1], 0],
      [[1], 0],
      [[1], 0],
      [[1], 1],
    ]);
    expectScores(probabilities(trained("mlp", set), [1]), [0.75, 0.25], 1);
  });
});

describe("association", () => {
  // Terms: goal, match, fire. Alone, goal is 3/5 sport and match 3/5; together they are 3/3. Fire is 2/2 news.
  const both = [1, 1, 0];
  const set = setOf([
    [both, 0],
    [both, 0],
    [both, 0],
    [[1, 0, 0], 1],
    [[1, 0, 0], 1],
    [[0, 1, 1], 1],
    [[0, 1, 1], 1],
  ]);
  const names = { features: ["goal", "match", "fire"], classes: ["Sport", "News"] };
  const rulesWith = (options: object) =>
    trained("association", set, options).printRules!(names).split("\n").slice(1, -2);
  const [pairRule, fireRule] = ['if "goal" and "match" then Sport (0.75)', 'if "fire" then News (0.667)'];

  it("keeps the smallest sets that reach the confidence", () => {
    expect(rulesWith({})).toEqual([pairRule, fireRule]);
    expect(rulesWith({ confidence: 0.6 })).toEqual([
      fireRule,
      'if "goal" then Sport (0.5)',
      'if "match" then Sport (0.5)',
    ]);
  });

  it("lets all matching rules vote, or only the surest", () => {
    expectScores(trained("association", set).score(sparse([1, 1, 1])), [0.75, 0.667]);
    expectScores(trained("association", set, { match: "first" }).score(sparse([1, 1, 1])), [0.75, 0]);
  });

  it("drops sets that are too large or too rare", () => {
    expect(rulesWith({ size: 1 })).toEqual([fireRule]);
    expect(rulesWith({ support: 0.6 })).toEqual([pairRule]);
  });

  it("finds three terms of which no two will do", () => {
    const triple = setOf([
      [[1, 1, 1], 0],
      [[1, 1, 0], 1],
      [[1, 0, 1], 1],
      [[0, 1, 1], 1],
    ]);
    expect(trained("association", triple).printRules!(namesOf(triple))).toContain(
      'if "term0" and "term1" and "term2" then class0',
    );
  });
});

describe("term-majority", () => {
  const scorer = trained(
    "term-majority",
    setOf([
      [[5, 4, 0, 1], 0],
      [[0, 1, 6, 1], 1],
    ]),
    { terms: 2 },
  );

  it("follows the single most repeated term, not the total", () => {
    expectScores(scorer.score(sparse([2, 2, 3, 0])), [2 / 5, 3 / 5], 2);
  });

  it("lets the other terms settle a tie", () => {
    expect(argmax(scorer.score(sparse([3, 0, 3, 1])))).toBe(1);
    expect(argmax(scorer.score(sparse([3, 1, 3, 0])))).toBe(0);
  });

  it("ignores a term that was not selected", () => {
    const narrow = trained(
      "term-majority",
      setOf([
        [[5, 4, 0], 0],
        [[0, 1, 6], 1],
      ]),
      { terms: 1 },
    );
    expect(argmax(narrow.score(sparse([0, 9, 1])))).toBe(1);
  });
});

describe("vote", () => {
  // Two sections of two terms each. A member's ballot is the share of its section that each class's term has.
  const set = setOf([
    [[1, 0, 1, 0], 0],
    [[0, 1, 0, 1], 1],
  ]);
  const members = [
    { learner: "knn", from: 0, to: 2, weight: 3 },
    { learner: "knn", from: 2, to: 4, weight: 2 },
  ];

  it("adds up the members' probabilities, each from its own features, by weight", () => {
    const expected = [0.6 * 0.6 + 0.4 * 0.1, 0.6 * 0.4 + 0.4 * 0.9];
    expectScores(trained("vote", set, { members }).score(sparse([6, 4, 1, 9])), expected);
  });

  it("gives each member's whole weight to its first choice in a majority vote", () => {
    expectScores(trained("vote", set, { members, combine: "majority" }).score(sparse([6, 4, 1, 9])), [0.6, 0.4], 2);
  });

  it("lets the member of an empty section abstain", () => {
    const sure = members.map((member) => ({ ...member, learner: "bayes", options: { alpha: 1 } }));
    expectScores(trained("vote", set, { members: sure }).score(sparse([0, 0, 1, 0])), [0.4 * (2 / 3), 0.4 * (1 / 3)]);
  });

  it("trains each bag on a sample that holds a given row about 3 times in 4, when there are 2 rows", () => {
    const scores = trained("vote", set, { members: "knn", bags: 400 }).score(sparse([1, 0, 0, 0]));
    expectScores(scores, [0.75, 0], 1);
  });
});
