import { expect, test } from "vitest";
import { brierScore, hasClearWinner, isBetterTrial } from "../../src/train/trial.js";

const trial = (score: number, brier?: number) => ({
  validation: { measure: "accuracy" as const, score, rows: 600 },
  brier,
});

test("a winner is clear only if it leads every other trial by both measures", () => {
  expect(hasClearWinner([trial(0.85, 0.2), trial(0.86, 0.19)])).toBe(true);
  expect(hasClearWinner([trial(0.85, 0.2), trial(0.85, 0.18)])).toBe(false);
  expect(hasClearWinner([trial(0.85, 0.2), trial(0.87, 0.2)])).toBe(false);
  expect(hasClearWinner([trial(0.7, 0.4), trial(0.86, 0.19), trial(0.86, 0.19)])).toBe(false);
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
