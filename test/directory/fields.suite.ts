import { sql } from "kysely";
import { expect, test } from "vitest";
import { classifierOf } from "../../src/core/model/classifier.js";
import { rootOf } from "../../src/core/model/label-tree.js";
import { loadClassifier } from "../../src/core/model/load-model.js";
import { fieldsModel, fillFields } from "../../src/directory/fields/fill-fields.js";
import { train } from "../../src/train/train.js";
import type { TestDatabase } from "../support/databases.js";

const TEXTS = {
  "Cooking/Soup": ["the soup needs a carrot and an onion", "a hot soup with bread", "onion soup is a cheap dinner"],
  "Cooking/Cake": ["a cake needs sugar and flour", "the chocolate cake is a sweet dinner", "bread and cake need flour"],
  Banking: ["the bank gives a loan", "a cheap loan has a low rate", "the rate of the bank is high"],
  Sport: ["the team won the match", "a hot match with a late goal", "the goal of the team is the cup"],
};
const ROWS = Object.entries(TEXTS).flatMap(([label, texts]) => texts.map((text) => ({ text, labels: [label] })));

export function fieldTests(database: TestDatabase) {
  test("the bundled fields classify with no training, and a weight edited in SQL changes the next answer", async () => {
    const directory = await database.open();
    await expect(fieldsModel(directory)).rejects.toMatchObject({ code: "no-fields" });
    const bundled = await loadClassifier();
    await fillFields(directory, bundled);
    const model = await fieldsModel(directory);
    expect(model.classify({ text: "Eu dau licenta" }).topics).toMatchObject([{ name: "Education > Universities" }]);
    expect(model.classify({ text: "网球比赛" }).topics).toMatchObject([{ id: "sports/tennis" }]);
    expect(model.classify({ text: "Thank you so much, Zorblat" })).toMatchObject({ status: "unsure", topics: [] });

    const rootOfText = (text: string) => rootOf(model.classify({ text }).topics[0]?.id ?? "");
    const inflected = ["Facultăți", "Apartamentele", "licenței", "hypotékách", "Universitäten", "Universitățile"];
    expect(inflected.map(rootOfText).join()).toBe("education,real-estate,education,finance,education,education");
    // "din" is a Romanian stop word, and the Turkish for religion.
    const withDin = ["Universitatea din Oradea", "UNIVERSITATEA DIN ORADEA", "Apartamente Din Centru", "Din ve inanç"];
    expect(withDin.map(rootOfText).join()).toBe("education,education,real-estate,religion");

    await sql`update weights set weight = 0 where word_id = (select id from words where word = 'licenta')`.execute(
      directory.db,
    );
    await sql`insert into words (word) values ('Licență')`.execute(directory.db);
    await sql`insert into weights (word_id, part_of_speech_id, subcategory_id, weight)
      select words.id, parts_of_speech.id, subcategories.id, 3 from words, parts_of_speech, subcategories
      where word = 'Licență' and parts_of_speech.name = 'any' and label = 'trucks'`.execute(directory.db);
    const edited = await fieldsModel(directory);
    expect(edited.classify({ text: "Eu dau licenta" }).topics).toMatchObject([{ id: "vehicles/trucks" }]);
    await sql`update words set word = 'zorblat' where word = 'Licență'`.execute(directory.db);
    const inAnotherForm = (await fieldsModel(directory)).classify({ text: "Am cumpărat zorblatele" });
    expect(inAnotherForm.topics).toMatchObject([{ id: "vehicles/trucks" }]);
    await expect(fillFields(directory, bundled)).rejects.toMatchObject({ code: "fields-exist" });
    const orphan = sql`insert into subcategories (category_id, label) values (99999, 'orphan')`;
    await expect(orphan.execute(directory.db)).rejects.toThrow(/foreign key/i);
  }, 300_000);

  test("the tables hold a bayes model's plain counts of each word by category, until they are replaced", async () => {
    const directory = await database.open();
    await fillFields(directory, classifierOf(await train(ROWS, { preset: "bayes" })));
    const countsOf = async (...words: string[]) => {
      const { rows } = await sql<Record<string, unknown>>`select word, categories.label as category,
          subcategories.label as subcategory, count
        from word_counts join words on words.id = word_id join subcategories on subcategories.id = subcategory_id
        join categories on categories.id = category_id
        where word in (${sql.join(words)}) order by 1, 2, 3`.execute(directory.db);
      return rows.map((row) => Object.values(row).join());
    };
    expect(await countsOf("soup", "cheap", "loan", "the")).toEqual([
      "cheap,Banking,,1",
      "cheap,Cooking,Soup,1",
      "loan,Banking,,2",
      "soup,Cooking,Soup,3",
    ]);
    await fillFields(directory, classifierOf(await train(ROWS.slice(3), { preset: "bayes" })), true);
    expect(await countsOf("soup", "cheap")).toEqual(["cheap,Banking,,1"]);
  });

  test.each(["bayes", "grammar"])("the tables filled from a %s model give that model's answers", async (preset) => {
    const trained = classifierOf(await train(ROWS, { preset }));
    const directory = await database.open();
    await fillFields(directory, trained);
    const model = await fieldsModel(directory);
    for (const text of [
      "a cheap dinner with bread and flour",
      "the hot rate of a goal. The bank needs a match and a cup",
    ]) {
      const expected = trained.classify({ text }, { top: 4 }).topics;
      const close = expected.map((topic) => ({ ...topic, score: expect.closeTo(topic.score, 2) }));
      expect(model.classify({ text }, { top: 4 }).topics).toEqual(close);
    }
    const svm = classifierOf(await train(ROWS, { learner: "svm" }));
    await expect(fillFields(directory, svm, true)).rejects.toMatchObject({ code: "no-fields" });
  });
}
