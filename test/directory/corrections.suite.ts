import { expect, test } from "vitest";
import { coverageChoices } from "../../src/directory/coverage.js";
import { placeInQueue } from "../../src/directory/review-queue.js";
import type { TestDatabase } from "../support/databases.js";
import { answering, found, MODEL, resultOf, store, topicOfSite } from "./pages.js";

export function correctionTests(database: TestDatabase) {
  test("a site's correction covers its pages and subdomains, now and later, under any spelling", async () => {
    const directory = await database.open();
    for (const url of ["example.com/a", "blog.example.com", "notexample.com"])
      await store(directory, url, "food", `soup ${url}`);
    expect(await directory.correct("Example.com/", ["Gambling > Casino", "gambling"])).toMatchObject({
      scope: "site",
      target: "example.com",
      topics: ["gambling/casino"],
    });
    const corrected = { status: "ok", corrected: true, topics: [{ id: "gambling/casino", score: 1 }] };
    expect(await store(directory, "example.com/a", "sports", "soup again")).toMatchObject(corrected);
    const failure = resultOf("example.com/b", "", { status: "blocked", error: { code: "http-403", message: "" } });
    expect(await directory.save(MODEL, failure)).toMatchObject({
      ...corrected,
      status: "blocked",
      error: failure.error,
    });
    await directory.save(MODEL, { ...failure, url: "shop.example.com" });
    expect((await directory.lookUp("shop.example.com"))!.site).toMatchObject({
      status: "blocked",
      topics: corrected.topics,
    });
    expect((await found(directory, "soup", { topics: ["gambling"] })).sort()).toEqual([
      "blog.example.com",
      "example.com/a",
    ]);
    expect(await found(directory, "soup", { topics: ["food"] })).toEqual(["notexample.com"]);
    expect((await directory.lookUp("new.example.com:443"))!.correction!.topics).toMatchObject(corrected.topics);
  });

  test("a front page's URL corrects that page, and a www host no subdomain, as was said beforehand", async () => {
    const directory = await database.open();
    const urls = ["https://www.uni.example/", "uni.example/a", "uni.example/b", "shop.uni.example"];
    for (const url of urls) await store(directory, url, "food", `soup ${url}`);
    const topics = () => Promise.all(urls.map(async (url) => (await directory.page(url))!.result.topics[0]!.id));

    expect(await directory.correct(urls[0]!, ["education"])).toMatchObject({ scope: "page" });
    expect(await topics()).toEqual(["education", "food", "food", "food"]);
    expect(await topicOfSite(directory, "uni.example")).toBe("education");
    expect(await coverageChoices(directory.db, "www.uni.example/a")).toEqual([
      { scope: "page", target: "uni.example/a", pages: 1, subdomains: 0, exceptions: 0 },
      { scope: "host", target: "uni.example", pages: 3, subdomains: 0, exceptions: 1 },
      { scope: "site", target: "uni.example", pages: 4, subdomains: 1, exceptions: 1 },
    ]);

    expect(await directory.correct("www.uni.example", ["vehicles"])).toMatchObject({ scope: "host" });
    expect(await topics()).toEqual(["education", "vehicles", "vehicles", "food"]);
    expect(await directory.lookUp("new.uni.example")).toMatchObject({ correction: undefined, parent: undefined });

    await directory.correct("uni.example", ["sports"]);
    expect(await topics()).toEqual(["education", "sports", "sports", "sports"]);
    expect((await directory.corrections()).map(({ scope }) => scope)).toEqual(["site", "page"]);
    for (const scope of ["site", "host", "page"]) expect(await directory.undo("uni.example")).toMatchObject({ scope });
    expect(await topics()).toEqual(["food", "food", "food", "food"]);
  });

  test("a place in the review queue stays put while pages before it leave", async () => {
    const directory = await database.open();
    const urls = ["a.example/1", "b.example/1", "a.example/2", "c.example/1"];
    for (const url of urls) await store(directory, url, "food", `soup ${url}`);
    const [first, second, third, fourth] = (await directory.pages({ review: true })).items.map(({ id }) => id);
    expect(await placeInQueue(directory.db, {})).toEqual({ total: 4, position: 0, id: first });
    expect(await placeInQueue(directory.db, { after: second })).toEqual({
      total: 4,
      position: 2,
      id: third,
      previousId: second,
    });
    await directory.correct("a.example", ["sports"]);
    expect(await placeInQueue(directory.db, { at: third })).toEqual({
      total: 2,
      position: 1,
      id: fourth,
      previousId: second,
    });
    expect(await placeInQueue(directory.db, { after: fourth })).toEqual({ total: 2, position: 2, previousId: fourth });
  });

  test("the nearest correction wins, and undoing goes back step by step to the model's answer", async () => {
    const directory = await database.open();
    await store(directory, "a.example", "food");
    await store(directory, "a.example/x", "food");
    const topicOfPage = async () => (await directory.page("a.example/x"))!.result.topics[0]!.id;
    const { id } = await directory.correct("a.example/x", ["vehicles"]);
    await directory.correct("a.example", ["tennis"]);
    await directory.correct("a.example", ["poker"]);
    expect([await topicOfPage(), await topicOfSite(directory, "a.example")]).toEqual(["vehicles", "gambling/poker"]);
    expect(await directory.corrections()).toHaveLength(2);
    await directory.undo(id);
    expect(await topicOfPage()).toBe("gambling/poker");
    await directory.undo("https://www.a.example/");
    expect(await topicOfPage()).toBe("sports/tennis");
    await directory.undo("a.example");
    expect((await directory.page("a.example/x"))!.result).toEqual(resultOf("a.example/x", "food"));
    expect(await directory.undo("a.example")).toBeUndefined();
  });

  test("a correction reaches pages that redirect to its target, unless they have their own", async () => {
    const directory = await database.open();
    const moved = (url: string, finalUrl: string) => store(directory, url, "food", `soup ${url}`, { finalUrl });
    const topicOfPage = async (url: string) => (await directory.page(url))!.result.topics[0]!.id;
    await moved("old.example", "https://www.new.example/en");
    await moved("other.example", "https://renew.example/?from=new.example");
    await directory.correct("new.example", ["poker"]);
    expect(await topicOfPage("old.example")).toBe("gambling/poker");
    expect(await topicOfSite(directory, "old.example")).toBe("gambling/poker");
    expect(await topicOfPage("other.example")).toBe("food");
    expect(await moved("short.example/1", "https://blog.new.example/a")).toMatchObject({ corrected: true });
    await directory.correct("blog.new.example/a", ["tennis"]);
    expect(await topicOfPage("short.example/1")).toBe("sports/tennis");
    await directory.correct("short.example", ["vehicles"]);
    expect(await topicOfPage("short.example/1")).toBe("vehicles");
    await directory.undo("new.example");
    expect([await topicOfPage("old.example"), await topicOfSite(directory, "old.example")]).toEqual(["food", "food"]);
    expect(await directory.forget("new.example", "site")).toBe(0);
  });

  test("a site that was never fetched can be corrected, and tenants of a shared domain are apart", async () => {
    const directory = await database.open();
    await store(directory, "ann.github.io", "food");
    await directory.correct("github.io", ["vehicles"]);
    await directory.correct("Bücher.example", ["education"]);
    expect(await topicOfSite(directory, "ann.github.io")).toBe("food");
    expect(await found(directory, "x", { model: answering("education") })).toEqual(["https://xn--bcher-kva.example/"]);
    await directory.undo("xn--bcher-kva.example");
    expect((await directory.lookUp("bücher.example"))!.site).toBeUndefined();
    await expect(directory.correct("sports", ["food"])).rejects.toMatchObject({ code: "invalid-address" });
    await expect(directory.correct("a.example", ["sports/tenis"])).rejects.toThrow("Did you mean sports/tennis?");
  });
}
