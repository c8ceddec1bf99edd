import { expect, test } from "vitest";
import { loadClassifier } from "../../../src/core/model/load-model.js";
import { classifierOfContent } from "../../../src/train/encode-model-file.js";

const model = await loadClassifier();
const { fronts: _, ...older } = model.parts.content;
const without = await classifierOfContent(older);
const url = "https://zorblat.example/";
const MAKER = "Zorblat Tyre Machinery. Home Products Contact. Presses and moulds for tyre and car makers.";

test("a maker's front page is business, where its words alone name its customers' trade", () => {
  expect(without.classify({ url, text: MAKER }).topics[0]!.id).toMatch(/^vehicles/);
  expect(model.classify({ url, text: MAKER }).topics[0]!.id).toMatch(/^business/);
});

test.each([
  ["home", "Zorblat Dishwashers. Home Shop Basket. Quiet dishwashers and fridges for your family's kitchen."],
  ["food", "Startseite Speisekarte Kontakt. Unser Gasthaus serviert Schnitzel, Braten und hausgemachte Kuchen."],
  ["gambling", "Home Promotions Log in. Slots, roulette and blackjack for real money, with fifty free spins."],
])("a front page that is plainly %s stays so", (root, text) => {
  expect(model.classify({ url, text }).topics[0]!.id.split("/")[0]).toBe(root);
});

test("an inner page, and a text without an address, are not shifted", () => {
  for (const row of [{ url: `${url}blog/presses`, text: MAKER }, { text: MAKER }]) {
    expect(model.classify(row, { scores: true })).toEqual(without.classify(row, { scores: true }));
  }
});
