import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { learners } from "../../src/core/learners/registry.js";
import { classifierOf } from "../../src/core/model/classifier.js";
import { loadModel } from "../../src/core/model/load-model.js";
import type { Model } from "../../src/core/model/model.js";
import type { InputRow } from "../../src/core/row.js";
import { type TrainOptions, train } from "../../src/train/train.js";
import { scratchFolder } from "../support/scratch-folder.js";
import { labelledPages } from "../support/training-pages.js";
import { startWebServer } from "../support/web-server.js";

const pages = labelledPages(15);
const unseen = labelledPages(10, 2);
const contentOf = (model: Model) => classifierOf(model).parts.content;
const answersOf = (model: Model, row: InputRow) => model.classify(row).topics.map(({ id }) => id);
const accuracyOf = (model: Model) =>
  unseen.filter((row) => answersOf(model, row)[0] === row.labels[0]).length / unseen.length;
const texts = (label: string, ...all: string[]) => all.map((text) => ({ text, labels: [label] }));
const bytesOf = (model: Model) => Buffer.from(model.toBytes());

describe("training", () => {
  test("with no options gives a validated model that survives saving", async () => {
    const model = await train(pages);
    const path = join(scratchFolder(), "mine.model");
    await model.save(path);
    expect((await loadModel(path)).classify(unseen[0]!)).toEqual(model.classify(unseen[0]!));
    expect(accuracyOf(model)).toBeGreaterThan(0.9);
    expect(contentOf(model).topics.validation).toMatchObject({ measure: "accuracy", rows: 60 });
  });

  const everyWay: TrainOptions[] = [
    ...[...learners.keys()].filter((learner) => learner !== "rules").map((learner) => ({ learner })),
    { preset: "bayes" },
    { preset: "vote" },
    { preset: "vote", sections: { title: 1, body: 3 }, perClass: 8 },
    { preset: "bayes", learner: "svm" },
    { learner: "rocchio", weighting: "joachims", stemmer: "paice-husk", keySentences: true },
    { ngrams: 5, weighting: "contrast", characters: true, urlShape: true, shape: true },
    { learner: "bayes", weighting: "counts", clusters: 8 },
    { learner: "logistic", select: "information-gain" },
  ];
  test.each(everyWay)("learns with %j", async (options) => {
    expect(accuracyOf(await train(pages, options))).toBeGreaterThanOrEqual(0.75);
  });

  test.each([
    ["id3", "tree", { criterion: "gain" }],
    ["C4.5", "tree", { criterion: "gain-ratio" }],
    ["cart", "tree", { criterion: "gini" }],
    ["mahalanobis", "min-distance", { metric: "mahalanobis" }],
  ])("takes %s for %s with %j", async (alias, learner, learnerOptions) => {
    const rows = labelledPages(4);
    const [named, spelt] = [await train(rows, { learner: alias }), await train(rows, { learner, learnerOptions })];
    expect(Buffer.from(named.toBytes()).equals(spelt.toBytes())).toBe(true);
  });

  test("leaves Romanian stop words out of the preset bayes", async () => {
    const rows = [
      { text: "O rețetă despre cea mai bună ciorbă, care a fost gătită într-o oală", labels: ["Cooking"] },
      { text: "Cei care vor un credit își pot alege o bancă, iar dobânda va fi cea mică", labels: ["Banking"] },
    ];
    const { features } = classifierOf(await train(rows, { preset: "bayes" })).parts.topics;
    const words = Array.from({ length: features.size }, (_, feature) => features.nameOf(feature));
    expect(words.join(" ")).toBe("reteta ciorba gatita oala credit alege banca dobanda mica");
  });

  test("lays options over a preset", async () => {
    const { recipe } = contentOf(
      await train(pages, { preset: "bayes", ngrams: 2, learnerOptions: { alpha: 0.5 } }),
    ).topics;
    expect(recipe.learnerOptions).toMatchObject({ alpha: 0.5, prior: "words" });
    expect(recipe.blocks).toMatchObject([{ options: { ngrams: 2, weighting: "counts" }, unitLength: false }]);
  });

  test("keeps the fewest selected terms that do as well as more", async () => {
    const { recipe } = contentOf(await train(pages, { select: "chi-square" })).topics;
    expect(recipe.blocks[0]!.options).toMatchObject({ perClass: 10 });
  });

  test("gives the same bytes for the same seed, and other weights for another", async () => {
    const [first, again, other] = await Promise.all([7, 7, 8].map((seed) => train(pages, { learner: "mlp", seed })));
    expect(bytesOf(first!).equals(bytesOf(again!))).toBe(true);
    expect(contentOf(first!).topics.learners).not.toEqual(contentOf(other!).topics.learners);
  });

  test("finds that word order matters in opinions", async () => {
    const things = "phone lamp chair kettle radio watch table clock".split(" ");
    const model = await train([
      ...texts("positive", ...things.map((thing) => `The ${thing} is good and not bad`)),
      ...texts("negative", ...things.map((thing) => `The ${thing} is bad and not good`)),
    ]);
    expect(answersOf(model, { text: "this sofa is not good" })).toEqual(["negative"]);
    expect(answersOf(model, { text: "this sofa is not bad" })).toEqual(["positive"]);
  });

  test("answers with several labels when rows have several", async () => {
    const both = pages
      .slice(30, 45)
      .map((row, at) => ({ html: row.html + pages[45 + at]!.html, labels: ["Cooking", "Banking"] }));
    const model = await train([...pages, ...both]);
    expect(answersOf(model, { html: unseen[20]!.html + unseen[30]!.html }).sort()).toEqual(["Banking", "Cooking"]);
    expect(answersOf(model, unseen[30]!)).toEqual(["Banking"]);
    expect(contentOf(model).topics.validation?.measure).toBe("micro-f1");
  });

  test("works from one page a class, and says that it could not validate", async () => {
    const model = await train([...texts("a", "apples grow"), ...texts("b", "trains run")]);
    expect(answersOf(model, { text: "trains" })).toEqual(["b"]);
    expect(contentOf(model).topics.validation).toBeNull();
  });

  test("reports progress that never goes back, and stops when told to", async () => {
    const shares: number[] = [];
    await train(labelledPages(60), {
      onProgress: (progress) => progress.step === "fitting" && shares.push(progress.share),
    });
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect([shares[0], shares.at(-1)]).toEqual([0, 1]);
    const stop = new AbortController();
    const onProgress = ({ step }: { step: string }) => step === "fitting" && stop.abort(new Error("enough"));
    await expect(train(pages, { signal: stop.signal, onProgress })).rejects.toThrow("enough");
  });
});

describe("labels and rows", () => {
  test("labels that differ in case or outer spaces are one, and __proto__ is a label", async () => {
    const model = await train([
      ...texts("Sports/Tennis", "racket serve"),
      ...texts(" sports / TENNIS ", "racket volley"),
      ...texts("SPORTS/Golf", "putter birdie"),
      ...texts("__proto__", "constructor prototype"),
    ]);
    expect(model.labels).toEqual(["Sports", "Sports/Golf", "Sports/Tennis", "__proto__"]);
    expect(answersOf(await loadModel(model.toBytes()), { text: "constructor" })).toEqual(["__proto__"]);
  });

  test("duplicate, empty, parked and unlabelled rows are left out and counted", async () => {
    const model = await train([
      ...pages,
      { ...pages[0]!, url: "https://mirror.org/", labels: ["Cooking"] },
      { html: "<p></p>", labels: ["Lost"] },
      {
        html: "<title>tennis.example is for sale</title><p>This domain is for sale. Buy this domain.",
        labels: ["Lost"],
      },
      { text: "no label here" },
    ]);
    expect(contentOf(model).training).toMatchObject({
      pages: 60,
      classes: expect.arrayContaining([{ name: "Cooking", count: 16 }]),
      leftOut: ["duplicate", "empty", "parked", "unlabelled"].map((name) => ({ name, count: 1 })),
      lostLabels: ["Lost"],
    });
  });

  test.each<[string, unknown, object, RegExp]>([
    ["too-few-classes", texts("a", "one page", "another page"), {}, /same label, "a".*two classes/],
    ["empty-class", [...texts("a", "one page"), ...texts("b", "")], {}, /No page of "b".*1 empty/],
    ["no-pages", [{ text: "one page" }], {}, /1 unlabelled/],
    ["bad-row", [{ text: "one page", labels: "a" }], {}, /Row 1.*list of strings/],
    ["bad-label", texts("a/".repeat(40), "one page"), {}, /16 levels/],
    ["too-many-classes", Array.from({ length: 2001 }, (_, row) => ({ labels: [`${row}`] })), {}, /--label-column/],
    ["invalid-input", "pages.csv", {}, /list of rows/],
    ["invalid-option", pages, { ngram: 2 }, /"ngram".*ngrams/],
    ["invalid-option", pages, { learnerOptions: { depth: 2 } }, /svm has no option "depth"/],
    ["invalid-option", pages, { ngrams: 6 }, /6.*from 1 to 5/],
    ["invalid-option", pages, { sections: { footer: 1 } }, /footer.*title/],
    ["unknown-learner", pages, { learner: "forest" }, /"forest".*svm/],
    ["unknown-preset", pages, { preset: "fast" }, /"fast".*bayes/],
    ["invalid-option", pages, { learner: "rules" }, /--rules FILE/],
    ["too-few-classes", [], { rules: 'if "goal" then Sports' }, /otherwise Other/],
  ])("%s names the cause and the remedy (%#)", async (code, rows, options, message) => {
    await expect(train(rows as InputRow[], options)).rejects.toMatchObject({
      code,
      message: expect.stringMatching(message),
    });
  });
});

describe("rules", () => {
  const printedRules = (model: Model) => {
    const { scorer, features, tree } = classifierOf(model).parts.topics;
    const names = Array.from({ length: features.size }, (_, feature) => features.nameOf(feature));
    return scorer.printRules!({ features: names, classes: tree.classes });
  };

  test("written by hand need no pages", async () => {
    const rules = 'if "Bank of England" then Money\nif "goal" > 1 and not "oven" then Sports\notherwise Other';
    const model = await train([], { rules });
    const samples = ["the bank of england", "goal, goal!", "one goal", "goal goal oven"];
    expect(samples.flatMap((text) => answersOf(model, { text }))).toEqual(["Money", "Sports", "Other", "Other"]);
  });

  test("are measured on the pages that come with them", async () => {
    const rows = [...texts("sports", "a goal", "a match"), ...texts("Other", "an oven", "a loan")];
    const model = await train(rows, { rules: 'if "goal" then Sports\notherwise Other' });
    expect(contentOf(model).topics.validation).toEqual({ measure: "accuracy", score: 0.75, rows: 4 });
  });

  test.each<[string, TrainOptions]>([
    ["tree", {}],
    ["association", {}],
    ["tree", { stemmer: "snowball", weighting: "tfidf", ngrams: 2 }],
  ])("printed by %s with %j read back to the same answers", async (learner, options) => {
    const learnt = await train(pages, { learner, ...options });
    const read = await train(options.stemmer ? pages : [], { rules: printedRules(learnt), ...options });
    expect(unseen.map((row) => answersOf(read, row))).toEqual(unseen.map((row) => answersOf(learnt, row)));
  });
});

describe("rows with only a URL", () => {
  async function servedRows() {
    const served = labelledPages(3);
    const site = await startWebServer({
      ...Object.fromEntries(served.map(({ html }, at) => [`/${at}`, html])),
      "/busy": { status: 503 },
    });
    const rows = served.map(({ labels }, at) => ({ url: site.url(`/${at}`), labels }));
    const others = ["/0", "/gone", "/busy"].map((path) => ({ url: site.url(path), labels: rows[0]!.labels }));
    return { site, rows: [...rows, ...others] };
  }
  const fetch = { retries: 0, robots: false };

  test("are fetched once, and later only those that failed for the moment", async () => {
    const { site, rows } = await servedRows();
    const cache = scratchFolder();
    const first = await train(rows, { cache, fetch });
    expect(site.paths().filter((path) => path === "/0")).toHaveLength(1);
    const leftOut = [
      { name: "duplicate", count: 1 },
      { name: "error-page", count: 2 },
    ];
    expect(contentOf(first).training).toMatchObject({ pages: 12, leftOut });
    const before = site.paths().length;
    expect((await train(rows, { cache, fetch })).id).toBe(first.id);
    expect(site.paths().slice(before)).toEqual(["/busy"]);
  });

  test("are fetched again where the cache is damaged", async () => {
    const { rows } = await servedRows();
    const cache = scratchFolder();
    const first = await train(rows, { cache, fetch });
    for (const file of readdirSync(cache, { recursive: true, encoding: "utf8" })) {
      if (file.endsWith(".gz")) writeFileSync(join(cache, file), "torn");
    }
    expect((await train(rows, { cache, fetch })).id).toBe(first.id);
  });

  test("are not fetched when an option is wrong", async () => {
    const { site, rows } = await servedRows();
    await expect(train(rows, { fetch, learnerOptions: { c: -1 } })).rejects.toThrow(/"c"/);
    expect(site.paths()).toEqual([]);
  });
});
