import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { FeatureCorpus } from "../../../src/core/features/feature-corpus.js";
import { FeatureSpace } from "../../../src/core/features/feature-space.js";
import type { FeaturizerRecipe } from "../../../src/core/features/featurizer-recipe.js";
import { MEASURES } from "../../../src/core/features/tokens/select-tokens.js";
import { WEIGHTINGS } from "../../../src/core/features/tokens/token-options.js";
import type { InputRow } from "../../../src/core/row.js";
import { documentOf, labelledPages } from "../../support/training-pages.js";

type Row = string | InputRow;

async function fitted(blocks: FeaturizerRecipe[], rows: Row[], classes = rows.map((_, row) => row % 2)) {
  const corpus = await FeatureCorpus.open(blocks, {});
  for (const row of rows) corpus.add(documentOf(row));
  const sample = { rows: [...rows.keys()], classes: classes.map((own) => [own]), classCount: Math.max(...classes) + 1 };
  const features = corpus.fit(blocks, sample);
  const space = await FeatureSpace.load(features.state(), {});
  const valuesOf = (row: Row) => {
    const { indices, values } = space.vectorOf(documentOf(row));
    return Object.fromEntries(
      [...indices].map((feature, at) => [space.nameOf(feature), Number(values[at]!.toFixed(3))]),
    );
  };
  const names = Array.from({ length: space.size }, (_, feature) => space.nameOf(feature)).sort();
  return { features, space, valuesOf, names };
}

const counted = (options: object = {}, kind = "terms"): FeaturizerRecipe[] => [
  { kind, options: { minPages: 1, weighting: "counts", ...options }, unitLength: false, prefix: "" },
];
const ownValues = async (row: Row, options: object = {}, kind = "terms") =>
  (await fitted(counted(options, kind), [row])).valuesOf(row);

describe("terms", () => {
  test("are folded, and stop words and numbers are dropped unless asked for", async () => {
    expect(await ownValues("The ȘCOALĂ şcoala 42")).toEqual({ scoala: 2 });
    expect(await ownValues("The 42", { keepStopWords: true, keepNumbers: true })).toEqual({ the: 1, 42: 1 });
    expect(await ownValues("pentru banca the", { language: "ro" })).toEqual({ banca: 1, the: 1 });
  });

  test("count by the weight of their section", async () => {
    const html = "<title>tennis</title><h1>tennis club</h1><p><b>club</b> <a href=/>news</a> tennis";
    const sections = { title: 6, heading: 3, emphasis: 2, body: 1, url: 0.5 };
    expect(await ownValues({ url: "http://x.io/club", html }, { sections })).toMatchObject({ tennis: 10, club: 5.5 });
    expect(await ownValues({ html }, { sections: { anchor: 1 } })).toEqual({ news: 1 });
  });

  test("count less in menus when told to", async () => {
    const html = `<nav><a href=/>shop</a></nav><main><p>${"tennis ".repeat(100)}</p></main>`;
    expect(await ownValues({ html }, { boilerplate: 0.25 })).toEqual({ shop: 0.25, tennis: 100 });
  });

  test("are stemmed, also in forms that training never met", async () => {
    const { valuesOf } = await fitted(counted({ stemmer: "snowball" }), ["connected connecting"]);
    expect(valuesOf("connections connected")).toEqual({ connect: 2 });
    expect(await ownValues("maximum", { stemmer: "paice-husk" })).toEqual({ maxim: 1 });
  });

  test("stem only the forms met in training when new ones are turned off", async () => {
    const { valuesOf } = await fitted(counted({ stemmer: "snowball", stemNewForms: false }), ["connected"]);
    expect(valuesOf("connections connected connect")).toEqual({ connect: 2 });
  });

  test("form n-grams over stop words but never across blocks or fields", async () => {
    const html = "<title>alpha</title><p>bank of england rate</p><p>cut</p>";
    const { names } = await fitted(counted({ ngrams: 3 }), [{ html }]);
    expect(names.filter((name) => name.includes(" "))).toEqual(["bank england", "bank england rate", "england rate"]);
  });

  test("weigh more in key sentences", async () => {
    const text = "Alpha aa ab ac. Beta ba bb bc. Gamma important ca cb. Delta comet da db. Omega ea eb ec.";
    const values = await ownValues({ title: "comet", text }, { keySentences: true });
    // Delta's sentence shares the title's word, which is also the page's only repeated term.
    expect(values).toMatchObject({ alpha: 2.25, beta: 1, gamma: 2, delta: 1.75, omega: 1.5 });
  });

  test("named like an object's own properties are like any other", async () => {
    expect(Object.keys(await ownValues("constructor prototype"))).toEqual(["constructor", "prototype"]);
  });
});

describe("weights, worked by hand", () => {
  const pages = ["cat cat dog", "dog fish", "dog bird bird bird", "fish"];
  const weighted = async (options: object) => (await fitted(counted(options), pages)).valuesOf(pages[0]!);

  test.each([
    [{ weighting: "binary" }, { cat: 1, dog: 1 }],
    // 2 · ln(4 / 1) and ln(4 / 3)
    [
      { weighting: "tfidf", sublinear: false },
      { cat: 2.773, dog: 0.288 },
    ],
    // (1 + ln 2) · ln 4
    [{ weighting: "tfidf" }, { cat: 2.347, dog: 0.288 }],
    [
      { weighting: "tfidf-plus-one", sublinear: false },
      { cat: 4.773, dog: 1.288 },
    ],
    // 2 · √(4 / ⅔) / 3 and √(4 / (⅓ + ½ + ¼)) / 3
    [{ weighting: "joachims" }, { cat: 1.633, dog: 0.641 }],
    // ln((2 / 8) / (1 / 7)) and ln((3 / 8) / (2 / 7))
    [{ weighting: "contrast" }, { cat: 0.56, dog: 0.272 }],
  ])("%j", async (options, expected) => {
    expect(await weighted(options)).toEqual(expected);
  });

  test("each block is scaled to unit length and then weighted", async () => {
    const options = { minPages: 1, weighting: "counts" };
    const blocks = [
      { kind: "terms", options },
      { kind: "terms", options, prefix: "again", weight: 0.5 },
    ];
    const text = "cat cat cat dog dog dog dog";
    expect((await fitted(blocks, [text])).valuesOf(text)).toEqual({
      cat: 0.6,
      dog: 0.8,
      "again:cat": 0.3,
      "again:dog": 0.4,
    });
  });
});

describe("fewer features", () => {
  const pages = ["goal team news", "oven salt news", "goal team news rare", "oven salt news", "goal salt", "oven team"];

  test("a term must stand on enough pages", async () => {
    expect((await fitted(counted({ minPages: 4 }), pages)).names).toEqual(["news"]);
  });

  test("the measures give the values of a table worked by hand", () => {
    const table = { both: 3, withToken: 4, inClass: 4, all: 8, count: 5 };
    expect(MEASURES["chi-square"](table)).toBeCloseTo(2);
    expect(MEASURES["information-gain"](table)).toBeCloseTo(1 - 0.8113, 3);
    expect(MEASURES.tfidf(table)).toBeCloseTo(5 * Math.LN2);
  });

  test.each(Object.keys(MEASURES))("%s keeps each class's most telling term", async (select) => {
    expect((await fitted(counted({ select, perClass: 1 }), pages)).names).toEqual(["goal", "oven"]);
  });

  test("clusters join the words that favour one class", async () => {
    const rows = ["goal team", "oven salt", "goal team", "oven salt", "goal", "salt"];
    const { valuesOf } = await fitted(counted({ clusters: 2 }), rows);
    expect(valuesOf("team goal oven")).toEqual({ "goal|team": 2, "salt|oven": 1 });
  });
});

describe("other kinds", () => {
  test("characters are runs within a word, with its edges", async () => {
    expect(await ownValues("Ciao", { shortest: 4, longest: 4 }, "characters")).toEqual({ _cia: 1, ciao: 1, iao_: 1 });
  });

  test("an address gives its words by place, and its shape", async () => {
    const values = await ownValues({ url: "http://www.cs.uni.edu/~ann/cs101.html", text: "x" }, {}, "url");
    expect(values).toMatchObject({
      "suffix=edu": 1,
      "host=cs": 1,
      "folder=ann": 1,
      "last=cs0": 1,
      "shape=/~a/a0.a": 1,
    });
  });

  test("shape counts tags, paths and where links lead", async () => {
    const html = "<ul><li><a href=/a/b>one</a><li><a href=http://other.org/c/d>two</a></ul>";
    const values = await ownValues({ url: "http://example.com/", html }, {}, "shape");
    expect(values).toMatchObject({ li: 2, "ul>li>a": 2, "links=2+": 1, "links-leaving=50%": 1, "link-depth=2": 1 });
  });

  test("listed terms are counted as written, phrases too", async () => {
    const blocks = [
      { kind: "listed-terms", options: { terms: ["Bank of England", "bank", "?"] }, unitLength: false, prefix: "" },
    ];
    const { valuesOf } = await fitted(blocks, ["x"]);
    expect(valuesOf("A bank: the BANK of england")).toEqual({ "Bank of England": 1, bank: 2 });
  });

  test("an unknown kind or option is refused by name", async () => {
    await expect(fitted([{ kind: "colour" }], ["x"])).rejects.toThrow(/"colour".*terms/);
    await expect(fitted([{ kind: "terms", options: { ngram: 2 } }], ["x"])).rejects.toThrow(/"ngram".*ngrams/);
  });
});

test("a loaded block reads a training page just as training did, whatever the options", async () => {
  const rows = labelledPages(3);
  const options = fc.record({
    weighting: fc.constantFrom(...WEIGHTINGS),
    stemmer: fc.constantFrom("none", "snowball"),
    stemNewForms: fc.boolean(),
    ngrams: fc.integer({ min: 1, max: 5 }),
    keySentences: fc.boolean(),
    minPages: fc.integer({ min: 1, max: 3 }),
    select: fc.constantFrom(null, "chi-square"),
    perClass: fc.constant(8),
    clusters: fc.constantFrom(null, 5),
  });
  const property = fc.asyncProperty(options, async (given) => {
    const blocks = [{ kind: "terms", options: { ...given, keepStopWords: true } }, { kind: "url" }, { kind: "shape" }];
    const { features, space } = await fitted(blocks, rows);
    for (const [row, page] of rows.entries()) {
      const [trained, loaded] = [features.vectorOf(row), space.vectorOf(documentOf(page))];
      expect([...loaded.indices]).toEqual([...trained.indices].sort((a, b) => a - b));
      for (const [at, value] of trained.values.entries()) expect(loaded.values[at]).toBeCloseTo(value, 5);
    }
  });
  await fc.assert(property, { numRuns: 25 });
});

test("the credits of a page's words add up to its score", async () => {
  const rows = labelledPages(2);
  const { space } = await fitted(
    [
      { kind: "terms", options: { ngrams: 2 } },
      { kind: "characters", weight: 0.5 },
    ],
    rows,
  );
  const document = documentOf(rows[0]!);
  const weightOf = (feature: number) => Math.sin(feature);
  const credits = space.attribute(document, weightOf);
  const { indices, values } = space.vectorOf(document);
  const score = values.reduce((sum, value, at) => sum + value * weightOf(indices[at]!), 0);
  expect(credits.reduce((sum, credit) => sum + credit)).toBeCloseTo(score, 4);
});
