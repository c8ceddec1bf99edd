import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { measure } from "../../src/evaluation/measure.js";
import { rankCandidates } from "../../src/evaluation/rank-candidates.js";
import { renderReport } from "../../src/evaluation/report/render-report.js";
import { findProgram } from "../support/find-program.js";
import { outcome, times } from "./outcomes.js";

const MARKUP = `"'><img/src=x/onerror=alert(1)></title></svg><script>alert(1)</script>&amp;`;
const executablePath = findProgram("chromium");

const evaluationOf = (outcomes, model = "mine") => ({ model, ...measure(outcomes), leftOut: {}, unknownLabels: [] });
const manyClasses = (count: number, wrongEvery = 4) =>
  times(count * 5, (at) => outcome(`class-${at % count}`, `class-${(at % wrongEvery ? at : at + 7) % count}=0.8`));

function comparisonOf(named: Record<string, ReturnType<typeof manyClasses>>) {
  const costs = { trainingSeconds: 1, pagesPerSecond: 900, modelBytes: 1e6 };
  const entries = Object.entries(named).map(([name, outcomes]) => {
    return { name, outcomes, evaluation: evaluationOf(outcomes, name), ...costs };
  });
  const split = { split: "holdout" as const, folds: 1, trainingPages: 70, pagesOfTrainedSites: 0 };
  return { ...split, leftOut: {}, failures: [], ...rankCandidates(entries) };
}

test("only an evaluation or a comparison makes a report", () => {
  expect(() => renderReport(Promise.resolve() as never)).toThrow("await evaluate()");
});

test("a flawless model, a silent one and 2,000 classes all give a report with real numbers", () => {
  for (const outcomes of [[outcome("a", "a")], [outcome("a", "")], manyClasses(2000)]) {
    expect(renderReport(comparisonOf({ only: outcomes }))).not.toMatch(/NaN|undefined|Infinity|\[object/);
  }
  expect(renderReport(evaluationOf(manyClasses(200)))).toContain("The 80 classes with the fewest mistakes");
});

describe.skipIf(!executablePath)("in a browser", { timeout: 120_000 }, () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath });
  }, 120_000);
  afterAll(() => browser?.close(), 120_000);

  async function open(subject, options = {}) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 900 }, ...options });
    await page.setContent(renderReport(subject));
    return page;
  }

  test("labels, titles, names and addresses stay text, and nothing is loaded", async () => {
    const pageOf = (url: string) => ({ page: { row: 1, id: MARKUP, title: MARKUP, url } });
    const outcomes = [
      outcome("a", "b", { ...pageOf("javascript:alert(1)"), labels: [MARKUP] }),
      outcome("b", "a", pageOf(`https://example.com/${MARKUP}`)),
    ];
    const page = await open(comparisonOf({ [MARKUP]: outcomes }));
    expect(await page.locator("script, img, link, iframe, [src], [onerror]").count()).toBe(0);
    expect(await page.locator(".mistakes .title").allTextContents()).toEqual([MARKUP, MARKUP]);
    expect(await page.locator("a").count()).toBe(1);
    expect(await page.locator("a").getAttribute("href")).toBe(`https://example.com/${MARKUP}`);
  });

  test("a matrix of 90 classes fits a laptop's screen with no label on another, and a phone scrolls only it", async () => {
    const page = await open(evaluationOf(manyClasses(90)));
    const rows = await page
      .locator('.matrix text[text-anchor="end"]')
      .evaluateAll((labels) =>
        labels.map((label) => [label.getBBox().y, parseFloat(getComputedStyle(label).fontSize)]),
      );
    expect(rows).toHaveLength(90);
    expect(rows[0][1]).toBeGreaterThanOrEqual(10);
    expect(rows[1][0] - rows[0][0]).toBeGreaterThan(rows[0][1]);
    const overflowOf = (selector: string) =>
      page.locator(selector).evaluate((box) => box.scrollWidth - box.clientWidth);
    expect(await overflowOf(".scroll:has(.matrix)")).toBe(0);
    await page.setViewportSize({ width: 375, height: 700 });
    expect(await overflowOf("html")).toBe(0);
  });

  test.each(["light", "dark"])("each candidate has its tab, and axe finds no fault: %s", async (colorScheme) => {
    const page = await open(comparisonOf({ worse: manyClasses(4, 2), better: manyClasses(4, 5) }), { colorScheme });
    const accuracy = page.locator(".tiles b:visible").first();
    expect(await accuracy.textContent()).toBe("0.800");
    await page.locator("label", { hasText: "worse" }).click();
    expect(await accuracy.textContent()).toBe("0.500");
    await page.evaluate(readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"));
    const faults = await page.evaluate("axe.run().then(({ violations }) => violations.map(({ id }) => id))");
    expect(faults).toEqual([]);
  });
});
