import { expect, test } from "vitest";
import type { Directory } from "../../src/directory/directory.js";
import type { TestDatabase } from "../support/databases.js";
import { MODEL, resultOf, store } from "./pages.js";

const TENNIS = "She won the tennis final in three sets, with a strong serve and backhand on the clay court.";
const MORE_TENNIS = "Tennis rackets, balls and lessons: learn to serve and volley on our grass courts.";
const TENIS = "Jucătoarea de tenis a câștigat finala turneului în două seturi, pe zgură, cu un serviciu bun.";
const SOUP = "Simmer the lentils with onion and garlic, season the soup and serve it with bread.";

async function like(directory: Directory, address: string, options = {}) {
  return (await directory.similar(address, options)).hits.map((hit) => hit.url);
}

export function similarTests(database: TestDatabase) {
  test("pages on the same subject are alike in any language, and copies and other subjects are left out", async () => {
    const directory = await database.open();
    await store(directory, "a.example/final", "sports/tennis", TENNIS);
    await store(directory, "copy.example", "sports/tennis", TENNIS);
    await store(directory, "a.example/club", "education", MORE_TENNIS);
    await store(directory, "ro.example/finala", "sports/tennis", TENIS, { language: "ro" });
    await store(directory, "soup.example", "food", SOUP);
    const answer = await directory.similar("https://www.a.example/final/");
    expect(answer).toMatchObject({ page: { url: "a.example/final" }, total: 2 });
    expect(answer.hits.map((hit) => hit.url).sort()).toEqual(["a.example/club", "ro.example/finala"]);
    expect(answer.hits[0]!.similarity).toBeGreaterThan(answer.hits[1]!.similarity);
    expect(await like(directory, "a.example/final", { offset: 1 })).toEqual([answer.hits[1]!.url]);
    expect(await like(directory, "a.example/final", { otherSites: true })).toEqual(["ro.example/finala"]);
    expect(await like(directory, "a.example/final", { topics: ["Education"] })).toEqual(["a.example/club"]);
    expect((await directory.similar("ro.example")).page.url).toBe("ro.example/finala");

    await directory.forget("ro.example/finala");
    await store(directory, "a.example/club", "food", `${SOUP} Add carrots.`);
    expect(await like(directory, "a.example/final")).toEqual([]);
    expect(await like(directory, "soup.example")).toEqual(["a.example/club"]);
    await expect(directory.similar("ro.example")).rejects.toMatchObject({ code: "unknown-page" });
  });

  test("visitors neither get a private or hidden page, nor learn from one that it is there", async () => {
    const directory = await database.open();
    await store(directory, "open.example", "sports", TENNIS);
    await store(directory, "club.example", "sports", MORE_TENNIS);
    await store(directory, "hidden.example", "sports", `${TENNIS} Hidden.`);
    const save = (result: object, text: string, provenance = {}) =>
      directory.save(MODEL, { ...resultOf("", "sports"), ...result }, { row: { text } }, provenance);
    await save({ url: "inner.example" }, `${TENNIS} Inner.`, { isPrivate: true });
    await save({ url: undefined, id: "diary" }, `${TENNIS} Diary.`);
    await directory.hide("hidden.example");
    const audience = "visitors";
    expect(await like(directory, "diary")).toHaveLength(4);
    expect(await directory.similar("open.example", { audience })).toMatchObject({
      hits: [{ url: "club.example" }],
      total: 1,
    });
    for (const address of ["hidden.example", "inner.example", "diary", "never.example"])
      await expect(directory.similar(address, { audience })).rejects.toMatchObject({ code: "unknown-page" });
  });

  test("the like page is found among more pages than are compared whole", async () => {
    const directory = await database.open();
    await Promise.all(
      Array.from({ length: 1100 }, (_, at) => store(directory, `${at}.example`, "food", `${SOUP} ${at}`)),
    );
    await store(directory, "a.example", "sports", TENNIS);
    await store(directory, "b.example", "sports", MORE_TENNIS);
    expect(await like(directory, "a.example")).toEqual(["b.example"]);
  });
}
