import { expect, test } from "vitest";
import { brierScore, contendersOf, isBetterTrial } from "../../src/train/trial.js";

const trial = (score: number, brier?: number) => ({
  validation: { measure: "accuracy" as const, score, rows: 600 },
  brier,
});

test("a trial drops out only if the best leads it by both measures", () => {
  expect(contendersOf([trial(0.85, 0.2), trial(0.86, 0.19)])).toEqual([trial(0.86, 0.19)]);
  expect(contendersOf([trial(0.85, 0.2), trial(0.85, 0.18)])).toHaveLength(2);
  expect(contendersOf([trial(0.85, 0.2), trial(0.87, 0.2)])).toHaveLength(2);
  const equals = [trial(0.86, 0.19), trial(0.86, 0.19)];
  expect(contendersOf([trial(0.7, 0.4), ...equals])).toEqual(equals);
});

test("a clear gap in accuracy decides, and the Brier score decides a close call", () => {
  expect(isBetterTrial(trial(0.9, 0.3), trial(0.85, 0.2))).toBe(true);
  expect(isBetterTrial(trial(0.8, 0.1), trial(0.85, 0.2))).toBe(false);
  expect(isBetterTrial(trial(0.845, 0.18), trial(0.85, 0.2))).toBe(true);
  expect(isBetterTrial(trial(0.855, 0.2), trial(0.85, 0.2))).toBe(false);
  expect(isBetterTrial(trial(0.855), trial(0.85))).toBe(true);
});

test("even odds between two classes have a Brier score of one half", () => {
  const calibration = { answers: "one" as const, scale: 1, damping: 0, biases: new Float32Array(2) };
  expect(brierScore([{ scores: new Float32Array(2), classes: [0] }], calibration)).toBeCloseTo(0.5);
});

test("of several labels, each class has its own gap", () => {
  const [biases, thresholds] = [new Float32Array(3), new Float32Array(3)];
  const calibration = {
    answers: "several" as const,
    scoreSlope: 1,
    leadSlope: 0,
    biases,
    thresholds,
    parentThreshold: 0,
  };
  expect(brierScore([{ scores: new Float32Array(3), classes: [0, 2] }], calibration)).toBeCloseTo(0.75);
});
