import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { classifierOf } from "../../src/core/model/classifier.js";
import type { Model } from "../../src/core/model/model.js";
import { packageFile } from "../../src/package-file.js";
import { train } from "../../src/train/train.js";
import { parseLines, runCli } from "../support/run-cli.js";
import { scratchFolder } from "../support/scratch-folder.js";
import { labelledPages } from "../support/training-pages.js";

const EXAMPLE = packageFile("examples/outdoor-shop.yaml");
const topicOf = (model: Model, text: string) => model.classify({ text }).topics[0]!;
const contentOf = (model: Model) => classifierOf(model).parts.content;

describe("a model from a taxonomy alone", () => {
  let model: Model;
  beforeAll(async () => {
    model = await train([], { taxonomy: readFileSync(EXAMPLE, "utf8") });
  });

  test.each([
    ["Two climbers reached the summit of the cliff", "Outdoors/Climbing"],
    ["Alquiler de piraguas y canoas en el río", "Outdoors/Paddling"],
    ["Fahrrad reparieren: Kette und Bremsen", "Cycling"],
    ["Am dormit în cort, lângă focul de tabără", "Outdoors/Camping"],
    ["THERMAREST sale", "Outdoors/Camping"],
    ["How to file your income tax return", "Other"],
  ])("puts %j in %s", (text, label) => {
    expect(topicOf(model, text).id).toBe(label);
  });

  test("names the keyword that decided", () => {
    const { evidence } = model.classify({ text: "A new Thermarest for you" }, { explain: true });
    expect(evidence![0]).toMatchObject({ text: "Thermarest", topic: "Outdoors/Camping" });
  });
});

test("a label means what all its words have in common", async () => {
  const model = await train([], { taxonomy: "Arts/Art history:\nArts/Visual arts:\nSports/Boxing:" });
  expect(topicOf(model, "Art for sale: new oil paintings and drawings from the artist's studio").id).toBe(
    "Arts/Visual arts",
  );
  expect(topicOf(model, "Renaissance and medieval art of the fifteenth century").id).toBe("Arts/Art history");
});

test("keywords may be in another language than the pages, and a parent's count for its children", async () => {
  const taxonomy = "A: [ipotecă, dobândă, bancă]\nB:\n  keywords: [rețetă, cuptor, făină]\n  B1:\n  B2:";
  const model = await train([], { taxonomy });
  expect(topicOf(model, "Mortgage interest rates").id).toBe("A");
  expect(topicOf(model, "A recipe for the oven").id).toMatch(/^B/);
});

describe("with words that no dictionary has", () => {
  const taxonomy = { Red: { keywords: ["zqxred"] }, Blue: { keywords: ["zqxblue"] }, Third: { keywords: ["tennis"] } };
  const pagesOf = (keyword: string, companion: string) =>
    Array.from({ length: 12 }, (_, page) => ({ text: `${keyword} ${companion} qq${"x".repeat(page)}${keyword}` }));

  test("the keywords still count, and a page without any is unsure", async () => {
    const model = await train([], { taxonomy });
    expect(topicOf(model, "Today we bought a zqxblue").id).toBe("Blue");
    expect(topicOf(model, "Today we bought a zqxred").score).toBeGreaterThan(0.7);
    expect(model.classify({ text: "vvqone" })).toMatchObject({ status: "unsure", topics: [] });
    expect(contentOf(model).training).toMatchObject({ taxonomy: { unknownWords: ["zqxblue", "zqxred"] } });
  });

  test("unlabelled pages teach the words that go with the keywords", async () => {
    const model = await train([...pagesOf("zqxred", "vvqone"), ...pagesOf("zqxblue", "vvqtwo")], { taxonomy });
    expect([topicOf(model, "vvqone").id, topicOf(model, "vvqtwo").id]).toEqual(["Red", "Blue"]);
    expect(contentOf(model).training).toMatchObject({ taxonomy: { unlabelled: 24 } });
  });

  test("examples teach, leave a category without any in reach, and give the same file again", async () => {
    const rows = [
      ...pagesOf("vvqa", "vvqone").map((row) => ({ ...row, labels: ["red"] })),
      ...pagesOf("vvqb", "vvqtwo").map((row) => ({ ...row, labels: ["Blue"] })),
    ];
    const model = await train(rows, { taxonomy });
    expect(["vvqone", "vvqtwo", "tennis match"].map((text) => topicOf(model, text).id)).toEqual([
      "Red",
      "Blue",
      "Third",
    ]);
    expect(contentOf(model).topics.validation).toMatchObject({ score: 1, rows: 24 });
    expect((await train(rows, { taxonomy })).id).toBe(model.id);
  });

  test("a label that the taxonomy lacks, a learner, or a lone category is refused", async () => {
    await expect(train([{ text: "a leaf", labels: ["Green"] }], { taxonomy })).rejects.toThrow(/"Green"/);
    await expect(train([], { taxonomy, learner: "knn" })).rejects.toThrow(/learner does not go with a taxonomy/);
    await expect(train([], { taxonomy: "Red:" })).rejects.toThrow(/only one category/);
  });
});

test("the command takes a taxonomy and a table without labels", async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "pages.csv"), "text\nKayak tours on the river\nA tent for two people\n");
  const trained = await runCli(["train", "--taxonomy", EXAMPLE, "pages.csv"], { cwd });
  expect(trained.stdout).toMatch(/Taxonomy +5 categories.*Unlabelled +2 pages/s);
  const { stdout } = await runCli(["classify", "--model", "webtaxon.model", "pages.csv"], { cwd });
  expect(parseLines(stdout).map(({ topics }) => topics[0].id)).toEqual(["Outdoors/Paddling", "Outdoors/Camping"]);
});

describe("the default recipe", () => {
  const words = {
    Animals: "horse tiger rabbit elephant zebra giraffe wolf monkey camel squirrel",
    Music: "violin guitar trumpet piano flute cello saxophone drummer clarinet orchestra",
  };
  const noWordTwice = Object.entries(words).flatMap(([label, all]) =>
    all.split(" ").map((text) => ({ text, labels: [label] })),
  );

  test("keeps the word table where it helps, unless told not to", async () => {
    expect(topicOf(await train(noWordTwice), "chitară și vioară").id).toBe("Music");
    expect(contentOf(await train(noWordTwice)).knowledge).toBeDefined();
    expect(contentOf(await train(noWordTwice, { knowledge: false })).knowledge).toBeUndefined();
  });

  test("leaves the table out where words suffice, unless told to keep it", async () => {
    expect(contentOf(await train(labelledPages(10))).knowledge).toBeUndefined();
    expect(contentOf(await train(labelledPages(10), { knowledge: true })).knowledge).toBeDefined();
  });
});
