import { expect, test } from "vitest";
import type { RiskId } from "../../src/core/ids.js";
import type { Result } from "../../src/core/result.js";
import { siteVerdict } from "../../src/pipeline/site-verdict.js";

/** The first label is accepted, the others are runners-up. */
function page(scores: Record<string, number>): Result {
  const topics = Object.entries(scores).map(([id, score], at) => ({
    id,
    name: id,
    score,
    runnerUp: at > 0 || undefined,
  }));
  return { status: "ok", topics, warnings: [], model: "test" };
}

const scoresOf = (result: Result) => result.topics.map(({ id, score }) => [id, score]);

test("the front page counts twice, and a runner-up adds to a label's mean", () => {
  const verdict = siteVerdict(page({ a: 0.5, b: 0.4 }), [page({ b: 0.8 }), page({ b: 0.6, a: 0.2 })]);
  expect(scoresOf(verdict)).toEqual([["b", (2 * 0.4 + 0.8 + 0.6) / 4]]);
});

test("a child that holds most of its root's score stands in its place", () => {
  expect(scoresOf(siteVerdict(page({ "a/x": 0.9 }), [page({ a: 0.6 })], 3))).toEqual([["a/x", 0.6]]);
});

test("a root stands where its children disagree", () => {
  const verdict = siteVerdict(page({ a: 0.9 }), [page({ "a/x": 0.9 }), page({ "a/y": 0.9 })], 3);
  expect(scoresOf(verdict)).toEqual([["a", 0.9]]);
});

test("a portal is not outvoted by its sections", () => {
  const sport = page({ "sports/football": 1 });
  expect(scoresOf(siteVerdict(page({ "news/general": 0.7 }), [sport, sport, sport]))).toEqual([["news/general", 0.7]]);
});

test("a site has its front page's risks and those of half its pages, but not one stray page's", () => {
  const offering = (...ids: RiskId[]): Result => ({ ...page({ a: 1 }), risks: ids.map((id) => ({ id, score: 0.8 })) });
  const { risks } = siteVerdict(offering("proxy"), [offering("piracy"), offering("piracy"), offering("gambling")]);
  expect(risks!.map(({ id }) => id)).toEqual(["proxy", "piracy"]);
});
