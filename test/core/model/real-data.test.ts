import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { readRows } from "../../../bench/support/read-rows.js";
import { answersOf, topicFigures } from "../../../bench/support/score-answers.js";
import { loadModel } from "../../../src/index.js";

/** The data that the model card describes is not in the repository. */
const folder = process.env.WEBTAXON_DATA ?? fileURLToPath(new URL("../../../../shared/data", import.meta.url));
const model = await loadModel();

/** A little under what docs/benchmarks.md gives. */
const FLOORS = {
  "web/dev": { root: 0.79, exact: 0.65, language: 0.98, answered: 0.88, rootWhereAnswered: 0.83 },
  "pages/dev": { root: 0.9, rootNotEnglish: 0.83, exact: 0.77, language: 0.98, answered: 0.96 },
};

test.for(Object.entries(FLOORS))("the bundled model holds its floors on %s", ([name, floors], { skip }) => {
  if (!existsSync(folder)) skip("WEBTAXON_DATA names no folder of real pages");
  const figures = topicFigures(answersOf(readRows(folder, name), (row, minScore) => model.classify(row, { minScore })));
  for (const [figure, floor] of Object.entries(floors)) expect(figures[figure], figure).toBeGreaterThanOrEqual(floor);
  expect(figures.calibrationError).toBeLessThan(0.07);
});
