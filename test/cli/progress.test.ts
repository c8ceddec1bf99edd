import { expect, test } from "vitest";
import { byteSize, integer } from "../../src/cli/option-parsers.js";
import { formatDuration, progressLine } from "../../src/cli/progress-bar.js";

test("the bar shows the share done, the recent rate and the time left", () => {
  const line = progressLine({ done: 2000, seconds: 100 }, { done: 2500, fraction: 0.25, seconds: 110 }, "rows");
  expect(line).toBe("█████░░░░░░░░░░░░░░░ 25%  2,500 rows  50/s  2m 30s left");
});

test("without a total there is a count and a rate", () => {
  expect(progressLine({ done: 0, seconds: 0 }, { done: 5, seconds: 2 }, "rows")).toBe("5 rows  2.5/s");
});

test("times are rounded before they are split", () => {
  expect([0.44, 59.6, 3599.9, 7800].map(formatDuration)).toEqual(["0.4s", "1m 00s", "1h 00m", "2h 10m"]);
});

test("sizes are read as people type them", () => {
  expect(["500", "2kb", "1.5 MB", "1GiB"].map(byteSize)).toEqual([500, 2000, 1_500_000, 2 ** 30]);
  for (const bad of ["", "0", "-1", "ten", "5TB"]) expect(() => byteSize(bad)).toThrow("Give a size");
});

test.each(["", "0", "1.5", "3x", "9"])("%j is no whole number from 1 to 8", (text) => {
  expect(() => integer(1, 8)(text)).toThrow("from 1 to 8");
});
