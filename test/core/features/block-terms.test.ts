import { expect, test } from "vitest";
import { BLOCK_CLASSES } from "../../../src/core/annotate/block-classifier.js";
import { loadBlockClassifier } from "../../../src/core/annotate/load-block-classifier.js";
import { embeddedBlockClassifier } from "../../../src/core/features/block-terms-featurizer.js";
import { FeatureCorpus } from "../../../src/core/features/feature-corpus.js";
import { FeatureSpace } from "../../../src/core/features/feature-space.js";
import { classifierOf } from "../../../src/core/model/classifier.js";
import { loadModel } from "../../../src/core/model/load-model.js";
import { encodeModelFile } from "../../../src/train/encode-model-file.js";
import { train } from "../../../src/train/train.js";
import { ASTRONOMY, newsPage } from "../../support/news-page.js";
import { trainHead } from "../../support/train-head.js";
import { documentOf } from "../../support/training-pages.js";

const NOTICE = "Copyright © 2024. All rights reserved.";
const pageWith = (inStory: string, inFooter: string) =>
  newsPage({ story: `${ASTRONOMY} ${inStory}.`, footer: `${NOTICE} ${inFooter}` });
const documents = [pageWith("zebra", "zebra zebra"), pageWith("", "zebra"), pageWith("", "")].map((html) =>
  documentOf({ html }),
);

async function fitter() {
  const block = (options: object) => ({
    kind: "block-terms",
    prefix: "",
    options: { minPages: 1, sublinear: false, ...options },
    unitLength: false,
  });
  const corpus = await FeatureCorpus.open([block({})], {});
  for (const document of documents) corpus.add(document);
  return (importances: object) =>
    corpus.fit([block(importances)], { rows: [0, 1, 2], classes: [[0], [1], [1]], classCount: 2 });
}

test("a term weighs the sum of importance times count, times 1 + log(n / k) over the blocks that count", async () => {
  const featuresWith = await fitter();
  const zebraOn = (row: number, importances: object) => {
    const features = featuresWith(importances);
    const { indices, values } = features.vectorOf(row);
    return values[indices.findIndex((feature) => features.nameOf(feature) === "zebra")];
  };
  // The story stands four times on a page.
  expect(zebraOn(0, { main: 2, footer: 0.5 })).toBeCloseTo((2 * 4 + 0.5 * 2) * (1 + Math.log(3 / 2)));
  expect(zebraOn(0, { main: 2, footer: 0 })).toBeCloseTo(2 * 4 * (1 + Math.log(3 / 1)));
  expect(zebraOn(1, { main: 2, footer: 0 })).toBeUndefined();
});

test("loaded features read a page exactly as training did", async () => {
  const features = (await fitter())({ menu: 2, footer: 0.25 });
  const space = await FeatureSpace.load(features.state(), {});
  for (const [row, document] of documents.entries()) expect(space.vectorOf(document)).toEqual(features.vectorOf(row));
});

const rows = Array.from({ length: 40 }, (_, row) => {
  const word = row % 2 ? "zebra" : "walrus";
  return { url: `https://site${row}.com/`, html: pageWith(`${word} ${row}`, ""), labels: [word] };
});

test("a tuning is kept only where held-out pages bear it out", async () => {
  const kind = "block-terms";
  const tunings = [{ menu: 2 }, { main: 1 }, { main: 0, footer: 1 }].map((options) => ({ kind, options }));
  const recipe = { blocks: [{ kind, options: { main: 0, sections: { body: 1 } } }], learner: "svm", tunings };
  const head = await trainHead(
    rows.map(documentOf),
    rows.map(({ labels }) => labels),
    recipe,
    {},
  );
  expect(head.recipe.blocks[0]!.options).toEqual({ main: 1, sections: { body: 1 } });
  expect(head.validation!.score).toBe(1);
});

test("a model answers with the block classifier that it carries, whatever the bundled one becomes", async () => {
  const model = await train(rows, { preset: "two-phase" });
  const { content } = classifierOf(model).parts;
  const carried = embeddedBlockClassifier(content.topics.features)!;
  expect(carried).toEqual((await loadBlockClassifier()).state);
  const row = { html: pageWith("zebra", "") };
  const wordsOf = async () =>
    (await loadModel(encodeModelFile(content))).classify(row, { explain: true }).evidence!.map(({ text }) => text);
  expect(await wordsOf()).toContain("zebra");
  carried.markup.biases[BLOCK_CLASSES.indexOf("advertisement")] = 1000;
  expect(await wordsOf()).not.toContain("zebra");
});
