import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { shareInterval } from "../../src/evaluation/intervals.js";
import { EVALUATION_LIMITS } from "../../src/evaluation/limits.js";
import { renderSummary } from "../../src/evaluation/report/render-report.js";
import { ResultCounts } from "../../src/evaluation/summary/result-counts.js";
import { findProgram } from "../support/find-program.js";
import { times } from "./outcomes.js";

const MARKUP = `"'><img src=x onerror=alert(1)><script>alert(1)<`;
const executablePath = findProgram("chromium");

function summaryOf(rows) {
  const counts = new ResultCounts();
  for (const { site, ...row } of rows)
    counts.add({ status: "ok", risks: [], url: site && `https://www.${site}/a`, ...row });
  return counts.summary();
}

/** The summary's interval for the topic `a`, and the one that `evaluate` would give with every row in hand. */
function intervalsOf(rows) {
  const marks = rows.map(({ site, topic }) => ({ site, part: topic === "a" ? 1 : 0, whole: 1 }));
  return [summaryOf(rows).tables.topic.lines.find(({ id }) => id === "a")!.interval, shareInterval(marks)];
}

test.each([
  ["no sites", (at) => ({ topic: at % 4 ? "a" : "b" })],
  ["one site", (at) => ({ site: "one.com", topic: at % 4 ? "a" : "b" })],
  ["sites of one topic each", (at) => ({ site: `s${at % 8}.com`, topic: at % 4 ? "a" : "b" })],
  ["some rows without a site", (at) => ({ site: at % 3 ? `s${at % 8}.com` : undefined, topic: at % 4 ? "a" : "b" })],
  ["a single topic", (at) => ({ site: `s${at % 8}.com`, topic: "a" })],
])("with %s, the interval is that of an evaluation", (_name, rowAt) => {
  const [found, expected] = intervalsOf(times(400, rowAt));
  expect(found).toEqual({ low: expect.closeTo(expected.low, 10), high: expect.closeTo(expected.high, 10) });
});

test("with ten times as many sites as groups, its width is within a twentieth of that", () => {
  const rows = times(100_000, (at) => ({ site: `s${at % 20_000}.com`, topic: at % 20_000 < 5000 ? "a" : "b" }));
  const [found, expected] = intervalsOf(rows).map(({ low, high }) => high - low);
  expect(Math.abs(found / expected - 1)).toBeLessThan(0.05);
});

test("endless different topics are refused rather than filling the memory", () => {
  const rows = times(EVALUATION_LIMITS.summaryLines, (at) => ({ topic: `topic-${at}` }));
  expect(() => summaryOf(rows)).toThrow("more than 20,000 lines");
});

test("no rows, one row and only failures all give a report with real numbers", () => {
  for (const rows of [[], [{ topic: "a" }], [{ status: "failed", error: "timeout" }]]) {
    expect(renderSummary(summaryOf(rows))).not.toMatch(/NaN|undefined|Infinity|\[object/);
  }
});

test.skipIf(!executablePath)("the report draws every topic to scale, as text", { timeout: 120_000 }, async () => {
  const rows = [
    ...times(40, (at) => ({ topic: `root-${at % 2}/child-${at}`, language: "ro" })),
    ...times(3, () => ({ topic: MARKUP, topicName: `${MARKUP}!`, language: MARKUP, model: MARKUP })),
  ];
  const browser = await chromium.launch({ executablePath });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  await page.setContent(renderSummary(summaryOf(rows)));
  expect(await page.locator("script, img, link, a, [src]").count()).toBe(0);
  const topics = page.locator("section", { hasText: "By topic" });
  expect(await topics.locator("details tbody tr").count()).toBe(41);
  const [three, one] = await topics.locator(".bar i").evaluateAll((bars) => bars.map((bar) => bar.clientWidth));
  expect(three / one).toBeCloseTo(3, 0);
  await page.evaluate(readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"));
  expect(await page.evaluate("axe.run().then(({ violations }) => violations.map(({ id }) => id))")).toEqual([]);
  await page.setViewportSize({ width: 375, height: 700 });
  expect(await page.locator("html").evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
});
