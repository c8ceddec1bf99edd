import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Random } from "../../src/core/learners/random.js";
import { type Calibration, calibrate } from "../../src/core/model/calibration.js";
import { Decider } from "../../src/core/model/decider.js";
import { loadHead } from "../../src/core/model/head.js";
import { LabelTree } from "../../src/core/model/label-tree.js";
import { assignFolds } from "../../src/train/assign-folds.js";
import { fitOneLabelCalibration } from "../../src/train/calibration/one-label.js";
import { fitSeveralLabelsCalibration } from "../../src/train/calibration/several-labels.js";
import { fitThresholds } from "../../src/train/calibration/thresholds.js";
import { planValidation } from "../../src/train/plan-validation.js";
import { Targets } from "../../src/train/targets.js";
import { trainHead } from "../support/train-head.js";
import { documentOf, labelledPages } from "../support/training-pages.js";

const tree = new LabelTree(["Food", "Sport", "Sport/Golf", "Sport/Ski/Alpine", "Sport/Ski/Nordic"]);
const filled = (value: number) => new Float32Array(5).fill(value);
const one: Calibration = { answers: "one", scale: 1, damping: 0, biases: filled(0) };
const several: Calibration = {
  ...{ answers: "several", scoreSlope: 1, leadSlope: 0, biases: filled(0), parentThreshold: 0.5 },
  thresholds: Float32Array.of(0.2, 0.5, 0.5, 0.5, 0.5),
} as Calibration;

/** The answer for the classes' probabilities, as `label score`. */
function answer(probabilities: number[], calibration: Calibration, rules = {}) {
  const scores = Float32Array.from(probabilities, (p) => Math.log(calibration === one ? p : p / (1 - p)));
  const prediction = new Decider(tree, { calibration, flat: false, giveWay: 0.6, ...rules }).decide(scores);
  return prediction.accepted.map((label) => `${tree.labels[label]} ${prediction.probabilities[label]!.toFixed(2)}`);
}

describe("answers", () => {
  test("a sure child is the answer", () => {
    expect(answer([0.1, 0.05, 0.05, 0.7, 0.1], one)).toEqual(["Sport/Ski/Alpine 0.70"]);
  });

  test("an unsure child gives way to its parent, whose probability includes its children's", () => {
    expect(answer([0.35, 0.01, 0.04, 0.3, 0.3], one)).toEqual(["Sport/Ski 0.60"]);
    expect(answer([0.1, 0.1, 0.4, 0.2, 0.2], one)).toEqual(["Sport 0.90"]);
  });

  test("a flat answer is the best class, and a hard one scores 1", () => {
    expect(answer([0.35, 0.01, 0.04, 0.3, 0.3], one, { flat: true })).toEqual(["Food 0.35"]);
    expect(answer([0.1, 0.05, 0.05, 0.7, 0.1], one, { hard: true })).toEqual(["Sport/Ski/Alpine 1.00"]);
  });

  test("an inner label that is likelier than its children stays the answer", () => {
    expect(answer([0.1, 0.5, 0.3, 0.05, 0.05], one, { giveWay: 0 })).toEqual(["Sport 0.90"]);
  });

  test("of several labels, each class has its own threshold", () => {
    expect(answer([0.25, 0.6, 0.9, 0.25, 0.01], several)).toEqual(["Sport/Golf 0.90", "Food 0.25"]);
    expect(answer([0.1, 0.01, 0.01, 0.4, 0.4], several)).toEqual(["Sport/Ski 0.64"]);
  });

  test("there is always an answer, and never a label beside its ancestor, even among runners-up", () => {
    const scores = fc.float32Array({ minLength: 5, maxLength: 5, min: -1e6, max: 1e6, noNaN: true });
    const property = fc.property(
      scores,
      fc.constantFrom<Calibration>(one, several),
      fc.boolean(),
      (given, calibration, flat) => {
        const decider = new Decider(tree, { calibration, flat, giveWay: 0.5 });
        const { accepted, probabilities } = decider.decide(given);
        const listed = [...accepted, ...decider.runnersUp(accepted, 3)].map((label) => `${tree.labels[label]}/`);
        expect(accepted.length).toBeGreaterThan(0);
        for (const label of listed) expect(listed.filter((other) => other.startsWith(label))).toEqual([label]);
        for (const [label, probability] of probabilities.entries()) {
          expect(probability).toBeGreaterThanOrEqual(0);
          expect(probability).toBeLessThanOrEqual(probabilities[tree.parents[label]!] ?? 1);
        }
      },
    );
    fc.assert(property);
  });
});

describe("calibration", () => {
  /** Two classes; the first is right with the probability that a logit gives, and scores are that logit, distorted. */
  function rowsOf(distort: (logit: number) => number) {
    const random = new Random(3);
    return Array.from({ length: 3000 }, () => {
      const logit = 8 * random.next() - 4;
      return {
        scores: Float32Array.of(distort(logit), 0),
        classes: [random.next() < 1 / (1 + Math.exp(-logit)) ? 0 : 1],
      };
    });
  }
  const probabilityAt = (score: number, calibration: Calibration) => {
    const probabilities = new Float32Array(2);
    calibrate(Float32Array.of(score, 0), calibration, probabilities);
    return probabilities[0]!;
  };

  test.each([0.001, 1, 500])("finds the true probabilities in scores that are %d times too large", (factor) => {
    const rows = rowsOf((logit) => factor * logit);
    expect(probabilityAt(2 * factor, fitOneLabelCalibration(rows, 2))).toBeCloseTo(0.88, 1);
    expect(probabilityAt(2 * factor, fitSeveralLabelsCalibration(rows, 2))).toBeCloseTo(0.88, 1);
  });

  test("class biases undo a shift", () => {
    const rows = rowsOf((logit) => logit + 1);
    expect(probabilityAt(1, fitOneLabelCalibration(rows, 2, true))).toBeCloseTo(0.5, 1);
  });

  test("a few right answers do not give certainty", () => {
    const rows = Array.from({ length: 8 }, () => ({ scores: Float32Array.of(1, 0), classes: [0] }));
    expect(probabilityAt(1, fitOneLabelCalibration(rows, 2))).toBeCloseTo(0.9, 2);
  });

  test("a class whose right answers score low gets a low threshold of its own", () => {
    const rows = Array.from({ length: 60 }, (_, row) =>
      row % 3 === 0
        ? { scores: Float32Array.of(0.9, 0.32, 0.1), classes: [0, 1] }
        : { scores: Float32Array.of(0.9, 0.1, 0.42), classes: [0] },
    );
    const { thresholds } = fitThresholds(rows, 3);
    expect(thresholds[1]).toBeLessThan(0.32);
    expect(thresholds[2]).toBeGreaterThan(0.42);
  });
});

describe("validation splits", () => {
  test("folds spread each class evenly", () => {
    const rows = Array.from({ length: 50 }, (_, row) => ({ group: row, stratum: row < 10 ? 0 : 1 }));
    expect([...assignFolds(rows, 5, 1).subarray(0, 10)].sort().join("")).toBe("0011223344");
  });

  test("a site is never on both sides", () => {
    const groups = Array.from({ length: 120 }, (_, row) => row % 17);
    const targets = new Targets(groups.map((_, row) => [`class${row % 3}`]));
    const splits = planValidation(targets, { eligible: [...groups.keys()], groups, seed: 0, wantedRows: 1000 });
    expect(splits.flatMap(({ heldOut }) => heldOut)).toHaveLength(120);
    for (const { training, heldOut } of splits) {
      expect(heldOut.filter((row) => training.some((other) => groups[other] === groups[row]))).toEqual([]);
    }
  });

  test("the pages of a single site are split one by one", () => {
    const groups = Array.from({ length: 20 }, () => 0);
    const targets = new Targets(groups.map((_, row) => [`class${row % 2}`]));
    expect(planValidation(targets, { eligible: [...groups.keys()], groups, seed: 0, wantedRows: 8 })).toHaveLength(2);
  });
});

describe("a trained head", () => {
  const pages = labelledPages(10);
  const documents = pages.map(documentOf);
  const labels = pages.map((page) => page.labels);
  const recipe = { blocks: [{ kind: "terms" }], learner: "svm" };

  test("takes the candidate that does best on held-out rows", async () => {
    const blind = { blocks: [{ kind: "shape" }], learner: "svm" };
    const state = await trainHead(documents, labels, [blind, recipe, blind]);
    expect(state.recipe).toBe(recipe);
    expect(state.validation).toMatchObject({ measure: "accuracy", rows: 40 });
  });

  test("holds out only the rows that may validate", async () => {
    const rows = pages.map((_, row) => ({ validates: row % 2 === 0 }));
    expect((await trainHead(documents, labels, recipe, { rows })).validation?.rows).toBe(20);
  });

  test("learns a root's words from rows that name no child", async () => {
    const more = [...documents, ...Array.from({ length: 5 }, () => documentOf("stadium referee"))];
    const moreLabels = [...labels, ...Array.from({ length: 5 }, () => ["Sports/*"])];
    const head = await loadHead(await trainHead(more, moreLabels, { ...recipe, rootWeight: 1 }), {});
    expect(head.tree.classes).toEqual(["Banking", "Cooking", "Sports/Football", "Sports/Tennis"]);
    expect(head.labels[head.predict(documentOf("referee stadium")).accepted[0]!]).toMatch(/^Sports/);
  });

  test("follows the heavier of two rows that disagree", async () => {
    const texts = ["apple", "apple", "pear", "plum"].map(documentOf);
    for (const heavy of [0, 1]) {
      const rows = texts.map((_, row) => ({ weight: row === heavy ? 10 : 1 }));
      const head = await loadHead(
        await trainHead(texts, [["a"], ["b"], ["a"], ["b"]], { ...recipe, learner: "bayes" }, { rows }),
        {},
      );
      const scores = head.scorer.score(head.features.vectorOf(texts[0]!));
      expect(scores[heavy]).toBeGreaterThan(scores[1 - heavy]!);
    }
  });

  test("credits the word that spoke for a label", async () => {
    const head = await loadHead(await trainHead(documents, labels, recipe), {});
    const credits = head.explain(documentOf("today mortgage oven"), head.tree.indexOf("Banking"))!;
    expect(credits[1]).toBe(Math.max(...credits));
    expect(credits[2]).toBeLessThan(0);
  });
});
