import { beforeAll, describe, expect, test } from "vitest";
import { WebtaxonError } from "../../src/core/errors.js";
import { loadModel } from "../../src/core/model/load-model.js";
import type { Model } from "../../src/core/model/model.js";
import { compare } from "../../src/evaluation/compare.js";
import { planCandidates } from "../../src/evaluation/compare-candidates.js";
import { evaluate } from "../../src/evaluation/evaluate.js";
import { PRESETS } from "../../src/train/presets.js";
import { train } from "../../src/train/train.js";
import { scratchFolder } from "../support/scratch-folder.js";
import { labelledPages } from "../support/training-pages.js";
import { startWebServer } from "../support/web-server.js";

const fetch = { env: {}, robots: false, retries: 0 };
const COOKING = "Simmer the garlic in butter, add the flour and put the dough in the oven.";

describe("evaluate", () => {
  let model: Model;
  beforeAll(async () => {
    model = await train(labelledPages(12));
  });

  test("leaves out and counts the pages that the model was trained on, whatever their id", async () => {
    const seen = labelledPages(12)
      .slice(0, 5)
      .map((row) => ({ ...row, id: "renamed" }));
    const saved = await loadModel(model.toBytes());
    const evaluation = await evaluate([...seen, ...labelledPages(2, 2)], { model: saved });
    expect(evaluation).toMatchObject({ pages: 8, leftOut: { "trained-on": 5 } });
    await expect(evaluate(seen, { model })).rejects.toThrow(/trained on 5 of the 5 rows/);
    const { candidates } = await compare(labelledPages(12), {
      test: [...seen, ...labelledPages(2, 2)],
      learners: ["knn"],
    });
    expect(candidates[0]?.evaluation).toMatchObject({ pages: 8, leftOut: { "trained-on": 5 } });
  });

  test("knows a fetched training page again after it has changed", async () => {
    let visits = 0;
    const site = await startWebServer({ "/": () => `<p>${COOKING} Visitor number ${++visits} of today.` });
    const fetched = { url: site.url(), labels: ["Cooking"] };
    const own = await train([...labelledPages(2), fetched], { fetch, learner: "knn" });
    const { leftOut } = await evaluate([fetched, ...labelledPages(2, 2)], { model: own, fetch });
    expect([visits, leftOut]).toEqual([2, { "trained-on": 1 }]);
  });

  test("scores the answers that classify gives, and names the page that it got wrong", async () => {
    const odd = { id: "odd", text: COOKING, labels: ["Banking"] };
    const evaluation = await evaluate([...labelledPages(2, 2), odd], { model });
    const [{ id, score }] = model.classify(odd).topics;
    expect(evaluation).toMatchObject({ model: "custom", pages: 9, accuracy: 8 / 9, leftOut: {}, unknownLabels: [] });
    expect(evaluation.mistakes).toEqual([
      { row: 9, id: "odd", title: COOKING, labels: ["Banking"], answer: id, score },
    ]);
    expect(JSON.parse(JSON.stringify(evaluation))).toEqual(evaluation);
  });

  test("labels match whatever their case and spaces, and a root takes any of its children", async () => {
    const spellings = {
      Cooking: " COOKING ",
      Banking: "banking",
      "Sports/Tennis": "sports",
      "Sports/Football": "Sports",
    };
    const rows = labelledPages(2, 2).map((row) => ({ ...row, labels: [spellings[row.labels[0]]] }));
    const { accuracy, classes } = await evaluate(rows, { model });
    expect([accuracy, classes.map(({ label }) => label)]).toEqual([1, ["Banking", "Cooking", "Sports"]]);
  });

  test("an empty page and an unknown label count as wrong, and a row with no label is left out", async () => {
    const rows = [
      { text: COOKING, labels: ["Cooking"] },
      { html: "<p></p>", labels: ["Cooking"] },
      { text: COOKING, labels: ["Baking"] },
      { text: COOKING, labels: [" "] },
    ];
    expect(await evaluate(rows, { model })).toMatchObject({
      ...{ pages: 3, accuracy: 1 / 3, unanswered: { empty: 1 } },
      ...{ leftOut: { unlabelled: 1 }, unknownLabels: ["Baking"] },
    });
  });

  test("addresses are fetched once and cached, and dead ones are left out", async () => {
    const site = await startWebServer({ "/soup": `<p>${COOKING}</p>` });
    const rows = ["/soup", "/gone"].map((path) => ({ url: site.origin + path, labels: ["Cooking"] }));
    const options = { model, fetch, cache: scratchFolder() };
    const first = await evaluate(rows, options);
    expect(first).toMatchObject({ pages: 1, accuracy: 1, leftOut: { "error-page": 1 } });
    const requests = site.requests.length;
    expect(await evaluate(rows, options)).toEqual(first);
    expect(site.requests).toHaveLength(requests);
  });

  test("the bundled model is the default, and its topics may be given by name", async () => {
    const text = "The tennis champion won the Wimbledon final with a strong serve, taking the match in three sets.";
    const evaluation = await evaluate(["sports/tennis", "Sports > Tennis"].map((label) => ({ text, labels: [label] })));
    expect(evaluation.model).toMatch(/^general/);
    expect(evaluation.unknownLabels).toEqual([]);
    expect(evaluation.levels[0].accuracy).toBe(1);
  });

  test("a model in place of the options is refused", async () => {
    await expect(evaluate(labelledPages(1), model as never)).rejects.toThrow("pass { model }");
  });

  test.each([
    ["no-pages", []],
    ["no-pages", [{ text: COOKING }]],
    ["unknown-labels", [{ text: COOKING, labels: ["7"] }]],
    ["bad-row", [{ text: COOKING, labels: "Cooking" }]],
    ["invalid-input", "pages.csv"],
  ])("refuses with %s: %j", async (code, rows) => {
    await expect(evaluate(rows as never, { model })).rejects.toMatchObject({ code });
  });
});

describe("compare", () => {
  const rows = labelledPages(10);

  test("a candidate scores just what train and evaluate give, and the best comes first", async () => {
    const test = labelledPages(8, 2);
    const shares: number[] = [];
    const { candidates, ...rest } = await compare(rows, {
      ...{ test, seed: 3, learners: ["tree:maxDepth=1", " SVM"], presets: ["bayes"] },
      onProgress: (progress) => progress.step === "fitting" && shares.push(progress.share),
    });
    expect(rest).toMatchObject({ split: "test", trainingPages: 40, pagesOfTrainedSites: 0, measure: "accuracy" });
    expect(candidates.map(({ name }) => name)).toEqual(["svm", "preset bayes", "tree:maxDepth=1"]);
    expect(candidates.map(({ behindBest }) => behindBest.low > 0)).toEqual([false, false, true]);
    const model = await train(rows, { learner: "tree", learnerOptions: { maxDepth: 1 }, seed: 3 });
    expect(candidates[2].evaluation).toEqual({ ...(await evaluate(test, { model })), model: "tree:maxDepth=1" });
    expect(candidates[2].modelBytes).toBe(model.toBytes().length);
    expect(shares.at(-1)).toBe(1);
  });

  test("folds score each page once, and a site's own words give nothing away", async () => {
    // Labels follow the site alone, so only a page whose site was in training could be told.
    const bySite = Array.from({ length: 96 }, (_, at) => {
      const own = `brand${String.fromCharCode(97 + (at % 24))}`;
      const text = `${own} ${own} welcome visitors page ${at}`;
      return { url: `https://${at}.${own}.com/`, text, labels: [at % 2 ? "odd" : "even"] };
    });
    const options = { learners: ["rocchio"], folds: 3 };
    const apart = await compare([...bySite, bySite[0]], options);
    expect(apart).toMatchObject({ folds: 3, trainingPages: 64, pagesOfTrainedSites: 0, leftOut: { duplicate: 1 } });
    expect(apart.candidates[0].evaluation).toMatchObject({ pages: 96, sites: 24, accuracy: 0.5 });
    const mixed = await compare(
      bySite.map(({ text, labels }) => ({ text, labels })),
      options,
    );
    expect(mixed.candidates[0].evaluation.accuracy).toBeGreaterThan(0.8);
  });

  test("addresses are fetched once for all candidates, and the pages of one site are split with a warning", async () => {
    const site = await startWebServer(Object.fromEntries(rows.map(({ html }, at) => [`/${at}`, html])));
    const listed = rows.map(({ labels }, at) => ({ url: `${site.origin}/${at}`, labels }));
    const comparison = await compare(listed, { learners: ["bayes", "rocchio"], fetch });
    expect(comparison).toMatchObject({ split: "holdout", trainingPages: 28, pagesOfTrainedSites: 12 });
    expect(site.requests).toHaveLength(rows.length);
  });

  test("several labels are ranked by micro-F1", async () => {
    const both = rows.map((row, at) => ({ ...row, labels: [...row.labels, at < 20 ? "Outdoors" : "Indoors"] }));
    expect(await compare(both, { learners: ["svm"] })).toMatchObject({ measure: "microF1" });
  });

  test("a candidate whose training fails is named, and the others are still ranked", async () => {
    const onProgress = (progress) => {
      if (progress.candidate === "knn") throw new WebtaxonError("no-room", "It is too large.", { remedy: "Cut it." });
    };
    expect(await compare(rows, { learners: ["knn", "bayes"], onProgress })).toMatchObject({
      candidates: [{ name: "bayes" }],
      failures: [{ name: "knn", code: "no-room" }],
    });
  });

  test("all means every preset that is registered", async () => {
    const candidates = await planCandidates({ presets: ["all"] }, {});
    expect([...candidates.values()].map(({ preset }) => preset)).toEqual([...PRESETS.keys()]);
  });

  test("a candidate takes options of train and of its learner, over the shared ones", async () => {
    const names = { learners: ["C4.5:max_depth=2/3:ngrams=2"], presets: ["bayes:alpha=0.5:sections=title=4+body=1"] };
    expect(Object.fromEntries(await planCandidates(names, { ngrams: 3 }))).toEqual({
      "c4.5:max_depth=2:ngrams=2": { learner: "c4.5", learnerOptions: { max_depth: "2" }, ngrams: 2 },
      "c4.5:max_depth=3:ngrams=2": { learner: "c4.5", learnerOptions: { max_depth: "3" }, ngrams: 2 },
      "preset bayes:alpha=0.5:sections=title=4+body=1": {
        preset: "bayes",
        learnerOptions: { alpha: "0.5" },
        sections: { title: 4, body: 1 },
        ngrams: 3,
      },
    });
  });

  test.each([
    [{ presets: ["two-phase:link-ratio=1"] }, /goes only with the preset two-phase-links/],
    [{ presets: ["two-phase"], linkRatio: 1 }, /goes only with the preset two-phase-links/],
    [{ presets: ["two-phase-links:link-variant=5"] }, /one of anchors, categories, pairs, triples/],
    [{ presets: ["two-phase-links:link-variant=1:link-vectors=pairs+urls"] }, /not both/],
    [{ learners: [`svm${":c=1/2".repeat(40)}`] }, /at most 200 candidates/],
    [{ learners: ["smv"] }, /no learner "smv".*svm/],
    [{ learners: ["svm:c"] }, /name=value/],
    [{ learners: ["svm:c=-1"] }, /"c"/],
    [{ learners: ["rules"] }, /evaluate/],
    [{ learners: "svm" }, /a list of strings/],
    [{ learner: "svm" }, /no option "learner".*learners/],
    [{ presets: ["best"] }, /no preset "best"/],
    [{ folds: 1 }, /from 2 to 100/],
    [{ folds: 3, test: [] }, /not both/],
  ])("refuses %j before it reads a row", async (options, message) => {
    const unread = { [Symbol.iterator]: () => expect.unreachable() };
    await expect(compare(unread, options as never)).rejects.toThrow(message);
  });

  test("one class only is refused", async () => {
    await expect(compare(rows.slice(0, 10))).rejects.toMatchObject({ code: "too-few-classes" });
  });
});
