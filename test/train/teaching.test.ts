import { beforeAll, describe, expect, test } from "vitest";
import { Random } from "../../src/core/learners/random.js";
import { loadModel } from "../../src/core/model/load-model.js";
import { choosePages } from "../../src/train/taxonomy/choose-pages.js";
import { readCategories } from "../../src/train/taxonomy/read-categories.js";
import { teach } from "../../src/train/taxonomy/teach.js";
import { TeachingPages } from "../../src/train/taxonomy/teaching-pages.js";
import { train } from "../../src/train/train.js";

const WORDS = {
  Cooking: "recipe oven flour butter soup garlic bake dinner sauce onion",
  Football: "goal striker league match referee penalty keeper stadium coach season",
  Space: "planet telescope orbit galaxy comet rocket star moon nebula astronaut",
};
const NAMES = Object.keys(WORDS) as (keyof typeof WORDS)[];
const taxonomy = Object.fromEntries(NAMES.map((name) => [name, null]));
const categories = readCategories(taxonomy);
const random = new Random(1);

function wordsOf(name: keyof typeof WORDS, count: number): string {
  const words = WORDS[name].split(" ");
  random.shuffle(words);
  return words.slice(0, count).join(" ");
}

/** One page in six is as much of the next category as of its own, so that nothing can get it right but by chance. */
const rows = Array.from({ length: 240 }, (_, page) => {
  const [name, next] = [NAMES[page % 3]!, NAMES[(page + 1) % 3]!];
  const isMixed = page % 18 < 3;
  const text = isMixed ? `${wordsOf(name, 3)} ${wordsOf(next, 3)}` : wordsOf(name, 6);
  return { url: `https://site${page}.example/`, text, label: isMixed && random.next() < 0.5 ? next : name, isMixed };
});
const labelsOf = (numbers: Iterable<number>) =>
  new Map([...numbers].map((page) => [page, rows[page]!.label as string]));

let pages: TeachingPages;
beforeAll(async () => {
  pages = await TeachingPages.open();
  for (const row of rows) pages.add({ row });
});

test("pages are numbered as they are kept, and the rest say why they were left out", async () => {
  const own = await TeachingPages.open();
  const texts = ["Bake the bread", " ", "Bake the bread", "A late goal"];
  expect(texts.map((text) => own.add({ row: { text } }))).toMatchObject([
    { page: 0 },
    { leftOut: "empty" },
    { leftOut: "duplicate" },
    { page: 1 },
  ]);
  await teach(own, { categories });
  own.add({ row: { text: "A comet's orbit" } });
  expect((await teach(own, { categories })).answersFor(2)[0]!.label).toBe("Space");
});

test("the saved model answers as the teaching did, and is the one that train makes", async () => {
  const labels = labelsOf([4, 5, 6, 7, 8, 9]);
  const teaching = await teach(pages, { categories, labels, scoresAllLabels: true });
  const model = await loadModel((await teaching.toModel()).toBytes());
  for (const [page, row] of rows.entries()) {
    const answers = model.classify(row, { top: 2 }).topics.map(({ id, score }) => ({ label: id, score }));
    expect(teaching.answersFor(page, 2)).toEqual(answers);
  }
  const labelled = rows.map((row, page) => ({ ...row, labels: labels.has(page) ? [row.label] : [] }));
  expect((await train(labelled, { taxonomy })).id).toBe(model.id);
});

describe("asking for labels", () => {
  test("mixes doubtful pages with a check at every fourth, and passes over those labelled or skipped", async () => {
    const first = (await teach(pages, { categories })).nextPages(12);
    expect(first.map(({ isCheck }) => isCheck)).toEqual(first.map((_, at) => at % 4 === 3));
    expect(first.filter(({ page, isCheck }) => !isCheck && !rows[page]!.isMixed)).toEqual([]);
    const asked = first.map(({ page }) => page);
    const teaching = await teach(pages, {
      categories,
      labels: labelsOf(asked.slice(4)),
      skipped: new Set(asked.slice(0, 4)),
    });
    const rest = teaching.nextPages(1000).map(({ page }) => page);
    expect([...asked, ...rest].sort((a, b) => a - b)).toEqual([...rows.keys()]);
  });

  test("does not spend two questions on pages that say the same", async () => {
    const own = await TeachingPages.open();
    const doubts = ["goal oven striker flour", "planet soup orbit garlic", "league moon referee comet"];
    for (const text of doubts) for (let copy = 0; copy < 10; copy++) own.add({ row: { text: `${text} ${copy}` } });
    const doubtful = Array.from({ length: own.size }, (_, page) => ({ page, doubt: 1 - page / 200 }));
    const textsChosen = (labelled: number[], count: number) =>
      choosePages(own.vectors(), doubtful, labelled, count).map((page) => Math.floor(page / 10));
    expect(textsChosen([], 2)).toEqual([0, 1]);
    expect(textsChosen([0], 1)).toEqual([1]);
  });
});

describe("the score", () => {
  test("is that of the whole collection, though the labelled pages are the hard ones", async () => {
    const asked: number[] = [];
    let teaching = await teach(pages, { categories });
    expect(teaching.score).toBeUndefined();
    for (let round = 0; round < 3; round++) {
      asked.push(...teaching.nextPages(16).map(({ page }) => page));
      teaching = await teach(pages, { categories, labels: labelsOf(asked) });
    }
    const mistakes = teaching.confusions.flatMap((confusion) => confusion.pages);
    expect(mistakes.filter((page) => !rows[page]!.isMixed)).toEqual([]);
    const checks = teaching.nextPages(60, { only: "checks" }).map(({ page }) => page);
    const { score } = await teach(pages, { categories, labels: labelsOf([...asked, ...checks]) });
    const possible = 11 / 12;
    expect(score!.low).toBeLessThan(possible);
    expect(score!.high).toBeGreaterThan(possible);
    expect(1 - mistakes.length / asked.length).toBeLessThan(score!.low);
  });

  test("is that of chance for labels that mean nothing, though the model learns them by heart", async () => {
    const own = await TeachingPages.open();
    const labels = new Map<number, string>();
    for (let page = 0; page < 100; page++) {
      // Two pages of a site share a word and a label, and so must be held out together.
      const site = [...String(page >> 1)].map((digit) => "bcdfghjklm"[Number(digit)]).join("");
      own.add({ row: { url: `https://qq${site}.example/${page}`, text: `zqx${site} vvq${site} ${page}` } });
      labels.set(page, labels.get(page % 2 === 1 ? page - 1 : -1) ?? (random.next() < 0.5 ? "Aaq" : "Bbq"));
    }
    const teaching = await teach(own, { categories: readCategories(["Aaq", "Bbq"]), labels });
    expect([...labels].filter(([page, label]) => teaching.answersFor(page)[0]!.label !== label)).toEqual([]);
    expect(teaching.score).toMatchObject({ total: 100 });
    expect(teaching.score!.accuracy).toBeLessThan(0.7);
  });
});

test("suggestions teach categories whose names say nothing, and are never scored", async () => {
  const groupOf = (page: number) => `Group ${NAMES.indexOf(rows[page]!.label) + 1}`;
  const plain = [...rows.keys()].filter((page) => !rows[page]!.isMixed);
  const suggested = new Map(plain.slice(0, 60).map((page) => [page, groupOf(page)]));
  const teaching = await teach(pages, { categories: readCategories(["Group 1", "Group 2", "Group 3"]), suggested });
  expect(plain.filter((page) => teaching.answersFor(page)[0]!.label !== groupOf(page))).toEqual([]);
  expect(teaching.score).toBeUndefined();
});

test("Other neither swallows a rare category nor loses its pages to it", async () => {
  const own = await TeachingPages.open();
  const kept = rows.filter(({ label, isMixed }, page) => !isMixed && (label !== "Space" || page < 24));
  for (const row of kept) own.add({ row });
  const teaching = await teach(own, { categories: readCategories({ Astronomy: ["planet", "orbit"], Other: null }) });
  const answers = kept.map((_, page) => teaching.answersFor(page)[0]!.label);
  expect(answers).toEqual(kept.map(({ label }) => (label === "Space" ? "Astronomy" : "Other")));
});

test("a label that is no category, or of no page, is refused", async () => {
  await expect(teach(pages, { categories, labels: new Map([[0, "Chess"]]) })).rejects.toThrow(/"Chess"/);
  await expect(teach(pages, { categories, labels: new Map([[240, "Space"]]) })).rejects.toThrow(/no page 240/);
});
