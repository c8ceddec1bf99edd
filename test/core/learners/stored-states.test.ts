import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import type { Fitted } from "../../../src/core/learners/choose-learner.js";
import { loadScorer } from "../../../src/core/model/class-scorer.js";
import { decodeModelFile } from "../../../src/core/model/decode-model-file.js";
import { sparse } from "../../support/learner-sets.js";

// Each learner's state in the first format, with a page and the scores that it was given then. Never regenerate it.
const { content } = decodeModelFile(readFileSync(new URL("../../fixtures/learner-states-v1.model", import.meta.url)));
const stored = content as (Fitted & { page: number[]; scores: number[] })[];

it.each(stored)("scores a stored $learner as it always has", async (fitted) => {
  const scores = (await loadScorer(fitted)).score(sparse(fitted.page));
  expect(Array.from(scores)).toEqual(fitted.scores.map((score) => expect.closeTo(score, 5)));
});
