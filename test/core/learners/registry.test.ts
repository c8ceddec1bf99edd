import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { UsageError } from "../../../src/core/errors.js";
import { chooseLearner, learners } from "../../../src/core/learners/registry.js";

it.each([
  ["forest", {}, /no learner "forest".*svm, logistic.*vote/],
  ["__proto__", {}, /no learner/],
  ["knn", { neighbours: 3 }, /knn has no option "neighbours".*are: k\./],
  ["knn", { k: 2.5 }, /2\.5.*"k".*whole number from 1 to 1000/],
  ["svm", { c: 0 }, /above 0/],
  ["svm", { c: Number.NaN }, /NaN/],
  ["svm", { c: "" }, /above 0/],
  ["svm", { c: "0,5" }, /"0,5"/],
  ["svm", { balance: "maybe" }, /true or false/],
  ["tree", { criterion: "entropy" }, /one of gini, gain, gain-ratio/],
  ["id3", { criterion: "gini" }, /id3 is tree with criterion=gain/],
  ["vote", { members: [] }, /some weight above 0/],
  ["vote", { members: "svm+vote" }, /no learner "vote"/],
  ["vote", { members: [{ learner: "knn", options: { k: 0 } }] }, /knn cannot take 0/],
  ["vote", { members: [{ learner: "knn", from: 5, to: 2 }] }, /from ≤ to/],
  ["vote", { members: [{ learner: "knn", wieght: 2 }] }, /no option "wieght".*weight/],
])("refuses %s with %j, and says what is valid", (name, options, message) => {
  expect(() => chooseLearner(name, options)).toThrow(UsageError);
  expect(() => chooseLearner(name, options)).toThrow(message);
});

it("takes names and values as a command line gives them", () => {
  expect(chooseLearner(" Tree", { "max-depth": "3", criterion: "GAIN" }).options).toMatchObject({
    maxDepth: 3,
    criterion: "gain",
  });
  expect(chooseLearner("svm", { balance: "false" }).options).toMatchObject({ balance: false, c: 1 });
});

it.each([...learners.keys()])("takes back the stored options of %s", (name) => {
  const { options } = chooseLearner(name);
  expect(chooseLearner(name, JSON.parse(JSON.stringify(options))).options).toEqual(options);
});

it.each([...learners])("has %s in the manual, with each option and its default", (name, learner) => {
  const manual = readFileSync(new URL("../../../docs/learners.md", import.meta.url), "utf8");
  const section = manual.split(/^#+ /m).find((text) => text.startsWith(`\`${name}\``));
  for (const [option, spec] of Object.entries(learner.options)) {
    const shown = typeof spec.default === "object" || spec.default === "" ? "" : ` \`${spec.default}\` |`;
    expect(section).toContain(`| \`${option}\` |${shown}`);
  }
});
