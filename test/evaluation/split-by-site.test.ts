import { expect, test } from "vitest";
import { splitBySite } from "../../src/evaluation/split-by-site.js";
import { times } from "./outcomes.js";

const pages = times(100, (site) =>
  times(1 + (site % 5), () => ({ site: `${site}.com`, labels: [`${site % 4}`] })),
).flat();

test.each([undefined, 2, 7])("no site is on both sides, and every class is (folds: %s)", (folds) => {
  for (const { training, heldOut } of splitBySite(pages, folds, 1)) {
    const trained = new Set(training.map((row) => pages[row].site));
    expect(heldOut.filter((row) => trained.has(pages[row].site))).toEqual([]);
    expect(training.length + heldOut.length).toBe(pages.length);
    expect(heldOut.length / pages.length).toBeCloseTo(folds ? 1 / folds : 0.3, 1);
    expect(new Set(heldOut.map((row) => pages[row].labels[0])).size).toBe(4);
  }
});

test("folds hold every page out once, and the seed decides where", () => {
  const heldOut = splitBySite(pages, 5, 1).flatMap((split) => split.heldOut);
  expect(heldOut.sort((a, b) => a - b)).toEqual([...pages.keys()]);
  expect(splitBySite(pages, 5, 1)).toEqual(splitBySite(pages, 5, 1));
  expect(splitBySite(pages, 5, 1)).not.toEqual(splitBySite(pages, 5, 2));
});

test("pages are dealt out singly where all come from one site, or each class from its own", () => {
  for (const siteOf of [() => "a.com", (at: number) => `${at % 3}.com`]) {
    const sections = times(30, (at) => ({ site: siteOf(at), labels: [`${at % 3}`] }));
    for (const { training } of splitBySite(sections, 3, 0)) {
      expect(new Set(training.map((row) => sections[row].labels[0])).size).toBe(3);
    }
  }
});

test("more folds than pages are refused", () => {
  expect(() => splitBySite(pages.slice(0, 4), 5, 0)).toThrow("4 pages are too few for 5 folds");
});
