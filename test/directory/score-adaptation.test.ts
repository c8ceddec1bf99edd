import { expect, test } from "vitest";
import { verdictOf } from "../../src/directory/score-adaptation.js";

// Two-sided p of the sign test: 5 to 0 gives 0.063, 6 to 0 gives 0.031, 14 to 6 gives 0.115 and 15 to 5 gives 0.041.
test.each([
  [0, 0, "unclear"],
  [1, 0, "unclear"],
  [0, 1, "unclear"],
  [5, 0, "unclear"],
  [6, 0, "better"],
  [14, 6, "unclear"],
  [5, 15, "worse"],
  [510, 490, "unclear"],
  [600, 400, "better"],
])("%i pages gained and %i lost is %s", (gained, lost, verdict) => {
  expect(verdictOf(gained, lost)).toBe(verdict);
});
