import { expect, test } from "vitest";
import { readCategories } from "../../src/train/taxonomy/read-categories.js";

const described = (taxonomy: unknown) =>
  readCategories(taxonomy)
    .filter(({ keywords }) => keywords.length > 0)
    .map(({ label, keywords }) => [label, keywords]);
const climbing = { keywords: ["crag", "belay device"] };

test.each([
  ["an object", { "Outdoors/Climbing": climbing }],
  ["JSON", JSON.stringify({ "Outdoors/Climbing": climbing }, null, "\t")],
  ["YAML", "Outdoors/Climbing:\n  keywords: [crag, belay device]"],
  ["tabs, capitals and CR", "Outdoors / Climbing:\r\tKeywords:\r\t\t- crag\r\t\t- belay device\r"],
  ["a fence and a comment", '```json\n// Mine\n{"Outdoors/Climbing": ["crag", "belay device"]}\n```'],
  ["keywords in one text", "Outdoors/Climbing:\n  keywords: crag; belay device,"],
  ["nested categories", "Outdoors:\n  description: Fresh air\n  Climbing:\n    keywords: [crag, belay device]"],
  ["a bare list of keywords", "Outdoors:\n  Climbing: [crag, belay device]"],
  ["a list of objects", { categories: [{ name: "Outdoors", children: [{ name: "Climbing", ...climbing }] }] }],
  ["labels that differ in case", "Outdoors/Climbing: [crag]\noutdoors/climbing: [belay device]"],
])("a taxonomy can be given with %s", (_form, taxonomy) => {
  expect(described(taxonomy)).toEqual([["Outdoors/Climbing", climbing.keywords]]);
});

test("names and keywords stay as they were typed", () => {
  expect(described("__proto__: [no, 007, 1.10, true]\n2024: [on]")).toEqual([
    ["__proto__", ["no", "007", "1.10", "true"]],
    ["2024", ["on"]],
  ]);
});

test("a list gives names, and a text a description", () => {
  expect(readCategories("- Tennis\n- Cooking: Food, and how to make it")).toEqual([
    { label: "Tennis", descriptions: [], keywords: [] },
    { label: "Cooking", descriptions: ["Food, and how to make it"], keywords: [] },
  ]);
});

test.each([
  ["A:\n  keywords: [a, b\nB:", /Line \d of the taxonomy is not YAML or JSON/],
  ["A: [a]\nB: [b]\nA: [c]", /Line 3 of the taxonomy repeats "A"/],
  ["A:\nkeywords: [a]", /"keywords" belongs to no category/],
  ["A:\n  keywrods: [a]", /"A" has an unknown field, "keywrods"/],
  ["A:\n  keywords: [a]\n  colour: red", /unknown field, "colour"/],
  ["A:\n  keywords: [a: b]", /"A" has something else where text belongs/],
  ["mine.yaml", /plain text "mine.yaml"/],
  ['"/": [a]', /has no name/],
  ["categories: &all\n  - A: *all", /nested too deeply|too long/],
  ["A: [a]\n".padEnd(2 ** 20 + 1), /larger than 1 MB/],
])("broken taxonomy %# is refused with its cause", (text, message) => {
  expect(() => readCategories(text)).toThrow(message);
});
