import { expect, test } from "vitest";
import { reasonOf } from "../../src/pipeline/result-reason.js";
import { resultAsText } from "../../src/runs/output/text-format.js";

test("a reason names a word once, however the page spells it", () => {
  const result = {
    status: "ok" as const,
    topics: [{ id: "food", name: "Food", score: 0.9 }],
    evidence: ["Rețetă", "reteta", "supă"].map((text) => ({ text, section: "body", topic: "food", weight: 1 })),
    warnings: [],
    model: "m",
  };
  expect(reasonOf(result)).toBe("Because of: Rețetă, supă.");
  expect(resultAsText(result, false)).toContain("because of: Rețetă, supă\n");
});
