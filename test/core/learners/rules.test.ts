import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { WebtaxonError } from "../../../src/core/errors.js";
import type { Names } from "../../../src/core/learners/learner.js";
import { parseRules, ruleVocabulary } from "../../../src/core/learners/parse-rules.js";
import { argmax } from "../../../src/core/learners/softmax.js";
import { noisyRows, sparse, trained } from "../../support/learner-sets.js";

const names = { features: ["goal", "bank", "new york"], classes: ["News", "Sports/Tennis", "Food and Drink"] };

function read(text: string, known: Names = names) {
  const noRows = { vectors: [], classes: [], featureCount: known.features.length, classCount: known.classes.length };
  return trained("rules", noRows, { text }, known);
}

const scoresOf = (text: string, values: number[]) =>
  Array.from(read(text).score(sparse(values)), (score) => Number(score.toFixed(3)));

describe("answers", () => {
  const text = `if "goal" and not "bank" then Sports/Tennis (0.8), News (0.1)
    if "bank" > 2 or "new york" then News (0.6)
    otherwise Food and Drink (0.3)`;

  it("come from the first rule that matches, or from otherwise", () => {
    expect(scoresOf(text, [1, 0, 1])).toEqual([0.1, 0.8, 0]);
    expect(scoresOf(text, [1, 3, 0])).toEqual([0.6, 0, 0]);
    expect(scoresOf(text, [1, 2, 0])).toEqual([0, 0, 0.3]);
  });

  it("add up under match all, with each rule counted once", () => {
    expect(scoresOf(`match all\n${text}`, [1, 0, 1])).toEqual([0.7, 0.8, 0]);
    expect(scoresOf(`match all\n${text}`, [0, 3, 1])).toEqual([0.6, 0, 0]);
  });

  it("are all 0 when nothing matches and there is no otherwise", () => {
    expect(scoresOf("if goal then News", [0, 1])).toEqual([0, 0, 0]);
  });

  it("go to the label named first in a tie", () => {
    expect(argmax(read("if goal then Sports/Tennis, News").score(sparse([1])))).toBe(1);
  });

  it("come from a rule added below otherwise, and from one that needs no term", () => {
    expect(scoresOf("otherwise News\nif not goal then Sports/Tennis", [])).toEqual([0, 1, 0]);
  });

  it.each([
    ["> 0.1", 0],
    [">= 0.1", 1],
    ["= 0.1", 1],
    ["<= 0.1", 1],
    ["< 0.1", 0],
  ])("treat a value of 0.1 as written in %s", (test, score) => {
    expect(scoresOf(`if goal ${test} then News`, [0.1])[0]).toBe(score);
  });

  it("treat a term that no page can hold as absent, and still print it", () => {
    const scorer = read('match first\nif "the" then News\nif not "the" then Sports/Tennis\n', {
      ...names,
      featureOf: () => undefined,
    });
    expect(argmax(scorer.score(sparse([1, 1, 1])))).toBe(1);
    expect(scorer.printRules!(names)).toContain('if not "the" then');
  });

  it("are explained by the terms that the rule needs", () => {
    const scorer = read(text);
    expect([scorer.weightOf!(0, 1), scorer.weightOf!(1, 1)]).toEqual([0.8, 0]);
  });
});

it.each([
  'IF "New York" AND NOT "bank" >= 2 THEN sports/tennis (90%)\nELSE news',
  "\ufeff# mine\r\n\r\nif new york and bank<2 then Sports > Tennis (.9) # why\r\notherwise: News.\r\n",
  "1. if “new york” and ‘bank’ < 2 → „Sports/Tennis“ (0.9);\r- default News;",
  "if\u00a0'new york'\n\tand bank < 2\n\tthen Sports/Tennis ( 0.9 )\nelse\n  News",
  "// mine\nwhen `new york` && !bank ≥ 2 =>\n Sports/Tennis(9e-1),,\n,,\nelse News,,",
  "else if «new york» and bank < 2, then: Sports/Tennis (0.9)\notherwise News",
  "if new york and bank < 2 then Sports/Tennis (0.9) else News",
])("reads %j as a person meant it", (text) => {
  const clean = 'match first\nif "new york" and "bank" < 2 then Sports/Tennis (0.9)\notherwise News\n';
  expect(read(text).printRules!(names)).toBe(clean);
});

it.each([
  ['if "goal then News', /quote before "goal then News" is never closed/],
  ["if goal News", /expected "and", "or" or "then", but the line ends/],
  ["if goal then", /expected a label/],
  ["if then News", /expected a term, but found "then"/],
  ['if "" then News', /expected a term/],
  ["goal then News", /expected "if"/],
  ["if goal > many then News", /expected a number, but found "many"/],
  ["if goal > 1e999 then News", /expected a number/],
  ["if goal > 0,5 then News", /decimals with a point/],
  ["if goal then News (0,5)", /with a point/],
  ["if goal then News (90)", /score 90 is out of range/],
  ["if goal then News 0.9", /may be a score/],
  ["if goal then News, 0.9", /may be a score/],
  ["if (goal or bank) then News", /no brackets/],
  ["if not goal = 2 then News", /cannot go with/],
  ["if goal then News if bank then News", /one rule on a line/],
  ["if gaol then News", /no term "gaol"/],
  ["if goal then Nws", /no label "Nws".*"News", "Sports\/Tennis"/],
  ["if goal then \u001b[2J", /no label "\\u001b\[2J"/],
  ["otherwise News", /already an "otherwise"/],
  ["match some", /"match first" or "match all"/],
])("names the line and the cause for %j", (line, message) => {
  expect(() => read(`otherwise News\n\n${line}`)).toThrow(message);
  expect(() => read(`otherwise News\n\n${line}`)).toThrow(/^Line 3 of the rules/);
});

it("refuses a text without rules", () => {
  expect(() => read("# to do\n")).toThrow(/no rules/);
  expect(() => read("")).toThrow(/needs written rules/);
});

it("lists the terms and labels of a file, so that it can make a model by itself", () => {
  expect(ruleVocabulary("if C# or children's books then Web 2.0\nif C# and 足球 then ورزش\nelse Other")).toEqual({
    terms: ["C#", "children's books", "足球"],
    classes: ["Web 2.0", "ورزش", "Other"],
  });
});

it("reads the rules in the manual", () => {
  const manual = readFileSync(new URL("../../../docs/learners.md", import.meta.url), "utf8");
  expect(ruleVocabulary(/```rules\n(.*?)```/s.exec(manual)![1]!).classes).toContain("Sports/Football");
});

const runs = { numRuns: Number(process.env.FUZZ_RUNS ?? 300) };
const piece = fc.oneof(
  {
    weight: 6,
    arbitrary: fc.constantFrom(
      ..."if then and or not else otherwise match all goal News 1 0.5 -0 9% \\u0041 // -> != e".split(" "),
    ),
  },
  { weight: 4, arbitrary: fc.constantFrom(..." \n\r\"'“”„\\#(),;:.<>=!-&|\u2028\u200f\u200b\ufeff\ud800") },
  fc.string({ unit: "binary", maxLength: 2 }),
);
const anyName = fc
  .array(piece, { minLength: 1, maxLength: 4 })
  .map((pieces) => pieces.join(""))
  .filter((name) => name !== "");

describe.each([
  ["tree", { validation: 0 }],
  ["association", { confidence: 0.5 }],
])("the rules of %s", (learner, options) => {
  const scorer = trained(learner, noisyRows(60, 3), options);
  const pages = noisyRows(30, 3, 2).vectors;

  it("read back to the same scores, whatever the terms and labels are called", () => {
    const distinct = (count: number) => fc.uniqueArray(anyName, { minLength: count, maxLength: count });
    fc.assert(
      fc.property(distinct(6), distinct(3), (features, classes) => {
        const text = scorer.printRules!({ features, classes });
        const copy = read(Buffer.from(text).toString(), { features, classes });
        expect(pages.map((page) => copy.score(page))).toEqual(pages.map((page) => scorer.score(page)));
        expect(text.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
      }),
      runs,
    );
  });
});

it("either reads a damaged rule, and prints it to the same effect, or refuses it with a typed error", () => {
  const words = 'if |"goal"| > |2| and |not |bank| or |x y| then |News| (|0.5|)|, |"B"|\n|otherwise |C'.split("|");
  const edits = fc.array(fc.tuple(fc.nat(words.length), fc.nat(2), piece), { maxLength: 4 });
  fc.assert(
    fc.property(edits, (changes) => {
      const damaged = [...words];
      for (const [at, removed, added] of changes) damaged.splice(at, removed, added);
      const text = damaged.join("");
      try {
        parseRules(text);
      } catch (error) {
        expect(error).toBeInstanceOf(WebtaxonError);
        return;
      }
      const { terms: features, classes } = ruleVocabulary(text);
      const printed = read(text, { features, classes }).printRules!({ features, classes });
      expect(read(printed, { features, classes }).printRules!({ features, classes })).toBe(printed);
    }),
    { numRuns: runs.numRuns * 10 },
  );
});

it.each([
  ["a long word", `if ${"x".repeat(5e6)} then News`],
  ["many words", `if ${"x ".repeat(2e5)}then News`],
  ["many conditions", `if ${"x and ".repeat(1e5)}x then News`],
  ["many lines", "if x then News\n".repeat(5e4)],
])("reads %s without running out of stack", (_, text) => {
  expect(ruleVocabulary(text).classes).toEqual(["News"]);
});
