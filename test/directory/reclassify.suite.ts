import { expect, test } from "vitest";
import { adaptModel } from "../../src/directory/adapt-model.js";
import { directoryModel } from "../../src/directory/directory-model.js";
import { reclassify } from "../../src/directory/reclassify.js";
import { train } from "../../src/train/train.js";
import type { TestDatabase } from "../support/databases.js";
import { found } from "./pages.js";

const SPORT = "goal match team league keeper striker coach stadium".split(" ");
const FOOD = "soup onion recipe oven butter flour dinner sauce".split(" ");
const textOf = (words: string[], at: number) => words.filter((_, place) => place !== at % words.length).join(" ");

function modelOf([sport, food]: string[], learner = "logistic") {
  const rows = SPORT.flatMap((_, at) => [
    { text: textOf(SPORT, at), labels: [sport!] },
    { text: textOf(FOOD, at), labels: [food!] },
    { text: `canteen menu tickets ${SPORT[at]}`, labels: [sport!] },
  ]);
  return train(rows, { learner, name: sport });
}

export function reclassifyTests(database: TestDatabase) {
  test("another taxonomy replaces the old one only when asked, with no fetching, and corrections outlive it", async () => {
    const directory = await database.open();
    const [first, second] = [await modelOf(["Sport", "Food"]), await modelOf(["Games", "Meals"])];
    for (const [at, words] of [SPORT, FOOD, FOOD].entries()) {
      const row = { url: `s${at}.example`, text: textOf(words, at) };
      await directory.save(
        first,
        { ...first.classify(row), id: `row ${at}`, finalUrl: "https://moved.example/" },
        { row },
      );
    }
    await directory.correct("s2.example", ["Sport"]);
    await expect(reclassify(directory, second)).rejects.toMatchObject({ code: "different-taxonomy" });
    expect(await reclassify(directory, second, { newTaxonomy: true })).toEqual({ pages: 3, changed: 2 });
    expect((await directory.page("s0.example"))!.result).toMatchObject({
      id: "row 0",
      url: "s0.example",
      finalUrl: "https://moved.example/",
      topics: [{ id: "Games" }],
      model: "Games",
    });
    expect(await found(directory, "oven", { topics: ["Meals"] })).toEqual(["s1.example"]);
    expect(await found(directory, "oven", { topics: ["Sport"] })).toEqual(["s2.example"]);
    expect((await directory.taxonomy()).has("Food")).toBe(false);
    expect(await reclassify(directory, await directoryModel(directory))).toEqual({ pages: 0, changed: 0 });
  });

  test.runIf(database.dialect === "sqlite").each(["logistic", "knn", "bayes"])(
    "a %s model learns corrections, carries them to like pages, keeps the rest, and unlearns what is undone",
    async (learner) => {
      const directory = await database.open();
      const model = await modelOf(["Sport", "Food"], learner);
      await expect(adaptModel(directory, model)).rejects.toMatchObject({ code: "no-corrections" });
      const canteen = (at: number) => ({
        url: `s${at}.example`,
        text: `canteen menu tickets, open from ${at} on all weekdays`,
      });
      for (let at = 0; at < 6; at++) {
        await directory.save(model, model.classify(canteen(at)), { row: canteen(at) });
        await directory.correct(`s${at}.example`, ["Food"]);
      }
      const { model: adapted, ...scores } = await adaptModel(directory, model);
      expect(scores).toEqual({
        corrections: 6,
        heldOut: 6,
        before: 0,
        after: 1,
        gained: 6,
        lost: 0,
        verdict: "better",
      });
      expect(await adaptModel(directory, adapted)).toMatchObject({ heldOut: 0, verdict: "unchanged" });
      expect(adapted.classify(canteen(9)).topics[0]!.id).toBe("Food");
      expect(adapted.classify({ text: textOf(SPORT, 0) }).topics).toEqual(
        model.classify({ text: textOf(SPORT, 0) }).topics,
      );
      // The model in use has these right already, where the plain one has none.
      for (let at = 6; at < 11; at++) {
        const row = { ...canteen(at), text: `${canteen(at).text} ${SPORT[at - 6]}` };
        await directory.save(model, model.classify(row), { row });
        await directory.correct(row.url, ["Food"]);
      }
      const second = await adaptModel(directory, adapted);
      expect(second).toMatchObject({ corrections: 11, heldOut: 5, verdict: "unclear" });
      expect(second.before).toBeGreaterThan(0.5);
      for (let at = 0; at < 11; at++) await directory.undo(`s${at}.example`);
      await directory.correct("s0.example", ["Sport"]);
      const again = await adaptModel(directory, adapted);
      expect([again.heldOut, again.model.classify(canteen(9)).topics[0]!.id]).toEqual([0, "Sport"]);
      await directory.undo("s0.example");
      expect((await adaptModel(directory, adapted)).model.id).toBe(model.id);
    },
  );
}
