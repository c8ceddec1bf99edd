import fc from "fast-check";
import { expect, test } from "vitest";
import { updateRanks } from "../../src/directory/ranks/update-ranks.js";
import { groupHits } from "../../src/directory/search/group-hits.js";
import type { TestDatabase } from "../support/databases.js";
import { answering, found, store } from "./pages.js";

export function searchTests(database: TestDatabase) {
  test("words are found in any script and form, and only as their page's language reads them", async () => {
    const directory = await database.open();
    const pages = {
      ro: "Universitățile din Timișoara și studenţii lor",
      fa: "دانشگاه تهران و کتاب‌های علمی",
      zh: "北京大学是一所著名的高校",
      en: `The car is an EU model of 2024 by node.js, ${"long".repeat(40)}`,
    };
    for (const [language, text] of Object.entries(pages))
      await store(directory, `${language}.example`, "food", text, { language });
    const queries = {
      ro: ["timisoara", "TIMIŞOARA", "studentii", "student", "universitatile timisoarei"],
      fa: ["دانشگاه", "علمي", "كتاب‌های"],
      zh: ["大学", "北京大学", "校"],
      en: ["cars", "eu", "the", "2024", "Node.js", "what about the car", "long".repeat(40)],
    };
    for (const [language, list] of Object.entries(queries)) {
      for (const query of list)
        expect([query, await found(directory, query)]).toEqual([query, [`${language}.example`]]);
    }
    // "care" has the stem "car" in Romanian.
    for (const query of ["care", "car timisoara", "京北", "long".repeat(41)])
      expect(await found(directory, query)).toEqual([]);
  });

  test("a query is text, never syntax", async () => {
    const directory = await database.open();
    await store(directory, "a.example", "sports", "tennis near clay");
    for (const query of [
      '"tennis',
      "-tennis",
      "tennis*",
      "+tennis ~clay",
      "NEAR(tennis clay)",
      "!tennis & (clay\0",
      "'tennis';--\\",
    ]) {
      expect([query, await found(directory, query)]).toEqual([query, ["a.example"]]);
    }
    for (const query of ["", "*", "%", "tenn*", "tennis OR golf", "terms:tennis"])
      expect(await found(directory, query)).toEqual([]);
    const anyText = fc.string({ unit: "binary", maxLength: 12 });
    await fc.assert(
      fc.asyncProperty(anyText, async (query) => void expect((await found(directory, query)).length).toBeLessThan(2)),
      { numRuns: 40 },
    );
    await expect(directory.search("x ".repeat(600))).rejects.toMatchObject({ code: "query-too-long" });
  });

  test("a narrowed search says what it skipped and lost, and a site is found by its topic alone", async () => {
    const directory = await database.open();
    await store(directory, "uni.example", "education/universities", "faculties");
    await store(directory, "school.example", "education/schools", "after us, university");
    await store(directory, "club.example", "sports/football", "university club");
    await store(directory, "soup.example", "food", "soup");
    const model = answering("education/universities");
    const wide = await directory.search("university", { model });
    expect(wide.hits.map(({ url, matched }) => `${url} ${matched}`)).toEqual([
      "school.example words",
      "club.example words",
      "uni.example category",
    ]);
    expect(groupHits(wide).map(({ id, hits }) => `${id} ${hits.length}`)).toEqual(["education 2", "sports 1"]);
    const narrow = await directory.search("university", { model, narrow: true, report: true });
    expect(narrow).toMatchObject({ topics: ["education"], hits: [{ url: "school.example" }, { url: "uni.example" }] });
    expect(narrow.report).toEqual({ pages: 4, skippedPages: 2, matches: 1, lostMatches: 1 });
    expect(await found(directory, "university", { model, topics: ["sports", "food"] })).toEqual(["club.example"]);
    const unsure = await directory.search("university", { model: answering("food", 0.1), narrow: true });
    expect([unsure.topics, unsure.hits.length]).toEqual([[], 2]);
  });

  test("a title counts for more, copies show once, and paging meets every hit once", async () => {
    const directory = await database.open();
    await Promise.all(
      Array.from({ length: 130 }, (_, at) => store(directory, `a.example/${at}`, "food", `soup ${at}`)),
    );
    await store(directory, "a.example/copy", "food", "soup 1");
    await store(directory, "a.example/best", "food", "x", { title: "Soup" });
    const urls = [];
    for (let more = true; more; ) {
      const answer = await directory.search("soup", { limit: 30, offset: urls.length });
      urls.push(...answer.hits.map((hit) => hit.url));
      ({ more } = answer);
    }
    expect(urls[0]).toBe("a.example/best");
    expect(new Set(urls).size).toBe(urls.length);
    expect(urls.length).toBeGreaterThan(130);
    await store(directory, "b.example/1", "food", "stew");
    await store(directory, "b.example/2", "food", "stew");
    expect(await found(directory, "stew")).toHaveLength(1);
  });

  test("of two equal pages, the one that the query's topic links to comes first", async () => {
    const directory = await database.open();
    for (const name of ["a", "b"]) await store(directory, `${name}.example/x`, "education", `jaguar ${name}`);
    await store(directory, "fans.example/x", "sports", "fans", { links: ["http://www.a.example/x/"] });
    await store(directory, "garage.example/x", "vehicles", "garage", { links: ["https://b.example/x", "/gone"] });
    expect(await updateRanks(directory)).toEqual({ pages: 4, links: 2, topics: 3 });
    expect((await found(directory, "jaguar", { model: answering("sports") }))[0]).toBe("a.example/x");
    expect((await found(directory, "jaguar", { model: answering("vehicles") }))[0]).toBe("b.example/x");
  });
}
