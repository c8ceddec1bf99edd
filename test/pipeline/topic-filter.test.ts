import { expect, test } from "vitest";
import type { Result, Topic } from "../../src/core/result.js";
import { classifyAll, loadModel } from "../../src/index.js";
import { isInTopics } from "../../src/pipeline/topic-filter.js";
import { pageAbout, rootOf, SUBJECTS } from "../support/sample-pages.js";

const topics: Topic[] = [
  { id: "sports/tennis", name: "", score: 0.5 },
  { id: "news", name: "", score: 0.4 },
  { id: "food", name: "", score: 0.1, runnerUp: true },
];
const result: Result = { status: "ok", topics, warnings: [], model: "" };

test.each([
  ["sports", undefined, true],
  ["sports", 0.8, true],
  ["sports/tennis", 0.8, false],
  ["sports/golf", undefined, false],
  ["sport", undefined, false],
  ["news", undefined, true],
  ["news", 0.8, false],
  ["food", undefined, false],
])("only %s, at a least score of %s, keeps a result whose best root passed: %s", (only, minScore, isKept) => {
  expect(isInTopics({ only, minScore })(result)).toBe(isKept);
});

test("classifyAll leaves out other topics, and gives the roots' scores in the order of the labels", async () => {
  const rows = SUBJECTS.map((subject) => ({ html: pageAbout(subject) }));
  const results: Result[] = [];
  for await (const one of classifyAll(rows, { only: ["food", "finance"], scores: true })) results.push(one);
  expect(results.map(rootOf)).toEqual(["food", "finance"]);
  const roots = (await loadModel()).labels.filter((label) => !label.includes("/"));
  for (const one of results) {
    expect(Object.keys(one.scores!)).toEqual(roots);
    expect(one.scores![rootOf(one)!]).toBeGreaterThanOrEqual(one.topics[0]!.score);
  }
  await expect(classifyAll(rows, { only: "cooking pots" }).next()).rejects.toMatchObject({ code: "unknown-topic" });
});
