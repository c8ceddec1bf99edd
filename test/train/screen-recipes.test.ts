import { expect, test } from "vitest";
import { Random } from "../../src/core/learners/random.js";
import { profileOf } from "../../src/train/corpus-profile.js";
import { planRecipes } from "../../src/train/plan-recipes.js";
import { screenRecipes } from "../../src/train/screen-recipes.js";
import { train } from "../../src/train/train.js";
import { documentOf } from "../support/training-pages.js";

const random = new Random(1);
const pick = (words: string) => words.split(" ")[random.below(words.split(" ").length)]!;
const filler = (count: number) => Array.from({ length: count }, () => `word${random.below(1000)}`).join(" ");
const texts = (rowOf: () => { text: string; labels: string[] }) => Array.from({ length: 6100 }, rowOf);

/** Both classes have the same words, in another order. */
const reviews = texts(() => {
  const [said, denied] = random.next() < 0.5 ? ["good", "bad"] : ["bad", "good"];
  return { text: `${filler(3)}, very ${said} and hardly ${denied}`, labels: [said] };
});
/** One word tells the class, and is lost among stop words and numbers if those are kept. */
const news = texts(() => {
  const topic = random.below(30);
  const noise = Array.from({ length: 30 }, () => `${pick("the of and to in that for")} ${random.below(300)}`);
  return { text: `topic${topic}x${random.below(8)} ${noise.join(" ")}`, labels: [`class ${topic % 3}`] };
});

async function survivors(rows: typeof news, areAll = true): Promise<string[]> {
  const pages = rows.map(({ text }) => ({ document: documentOf({ text }), site: undefined }));
  const recipes = await planRecipes(profileOf(pages.slice(0, 200).map(({ document }) => document)), {});
  const kept = await screenRecipes(recipes, { pages, labels: rows.map(({ labels }) => labels), areAll }, {});
  return kept.map((recipe) => ["words", "pairs", "word table"][recipes.indexOf(recipe)]!);
}

test("where the order of words decides, only pairs go on, and they make the model", async () => {
  expect(await survivors(reviews)).toEqual(["pairs"]);
  const model = await train(reviews);
  expect(model.classify({ text: "hardly good and very bad" }).topics[0]!.id).toBe("bad");
});

test("pairs that only add noise drop out, unless more texts follow", async () => {
  expect(await survivors(news)).toEqual(["words", "word table"]);
  expect(await survivors(news, false)).toEqual(["words", "pairs", "word table"]);
});

test("nothing drops out on few texts, or on texts of one label", async () => {
  expect(await survivors(reviews.slice(0, 1000))).toHaveLength(3);
  expect(
    await survivors(
      reviews.map((row) => ({ ...row, labels: ["good"] })),
      false,
    ),
  ).toHaveLength(3);
});
