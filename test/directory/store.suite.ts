import { randomBytes } from "node:crypto";
import { expect, test } from "vitest";
import { readPage } from "../../src/core/page/read-page.js";
import { readKeptModel } from "../../src/directory/kept-models.js";
import { indexLinks } from "../../src/directory/page-links.js";
import { storedNeighbours } from "../../src/directory/stored-neighbours.js";
import { matchTopics, reasonOf } from "../../src/directory/verdict.js";
import { decide } from "../../src/filter/squid/decide.js";
import type { TestDatabase } from "../support/databases.js";
import { found, MODEL, resultOf, store, topicOfSite } from "./pages.js";

export function storeTests(database: TestDatabase) {
  test("a page stored again under another spelling replaces itself, and a path keeps its case", async () => {
    const directory = await database.open();
    await store(directory, "http://WWW.Example.com/a/", "sports/tennis", "rackets");
    await store(directory, "https://example.com/a#top", "food/recipes", "soup");
    await store(directory, "https://example.com/A", "vehicles", "engines");
    expect(await directory.counts()).toEqual({ pages: 2, sites: 1 });
    expect(await directory.page("example.com/a")).toMatchObject({
      modelId: MODEL.id,
      result: { topics: [{ id: "food/recipes", name: "food > recipes", score: 0.9 }], model: MODEL.name },
    });
    expect(await found(directory, "rackets")).toEqual([]);
    expect(await found(directory, "soup")).toEqual(["https://example.com/a#top"]);
  });

  test("a page comes back as it was given, whatever its encoding, size or characters", async () => {
    const directory = await database.open();
    const contentType = "text/html; charset=iso-8859-2";
    await directory.save(MODEL, resultOf("a.example", "food"), {
      row: { html: Buffer.from([0xba, 0x69]) },
      contentType,
    });
    const title = "a\0b \ud83c 🎾 '; drop table pages; -- \\";
    const url = `https://b.example/${"x".repeat(9000)}`;
    const html = `<meta charset=koi8-r><p>Țară ${title}<a href="/c">${title}</a>`;
    await directory.save(MODEL, resultOf(url, "food", { title }), { row: { html, title } });
    await directory.save(MODEL, resultOf("c.example", "food"), {
      row: { html: `<!--${randomBytes(7e6).toString("base64")}` },
    });
    await directory.save(
      MODEL,
      { ...resultOf("", "food"), url: undefined, id: "notes/a.txt" },
      { row: { text: "<b>x" } },
    );
    const textOf = async (address: string) => {
      const page = (await directory.content((await directory.page(address))!.id))!;
      return readPage(page.row, page).text;
    };
    expect(await textOf("a.example")).toBe("şi\n");
    expect(await textOf(url)).toContain("Țară");
    expect(await textOf("c.example")).toBe("");
    expect(await textOf("notes/a.txt")).toBe("<b>x\n");
    expect((await directory.page(url))!.result.title).toBe(title);
  });

  test("a failed visit keeps the page that was known, and a page that is gone replaces it", async () => {
    const directory = await database.open();
    await store(directory, "a.example", "food", "soup");
    for (const failure of [
      { status: "failed" },
      { status: "blocked" },
      { status: "error-page", httpStatus: 503 },
      { status: "error-page", httpStatus: 408 },
      { status: "error-page", httpStatus: 200 },
      { status: "empty", httpStatus: 200 },
      { status: "needs-rendering", httpStatus: 200 },
    ] as const) {
      expect((await store(directory, "a.example", "", "Error", failure)).status).toBe(failure.status);
      expect(await topicOfSite(directory, "a.example")).toBe("food");
    }
    expect(await found(directory, "soup")).toHaveLength(1);
    await store(directory, "a.example", "", "soup for sale", { status: "parked" });
    expect((await directory.lookUp("a.example"))!.site).toMatchObject({ status: "parked", topics: [] });
    expect(await found(directory, "soup")).toEqual([]);
    await store(directory, "a.example", "food", "soup");
    await directory.save(MODEL, resultOf("a.example", "", { status: "error-page", httpStatus: 410 }));
    expect(await found(directory, "soup")).toEqual([]);
  });

  test("an unsure page is content: it is found by its words, comes first in review and is under no topic", async () => {
    const directory = await database.open();
    await store(directory, "b.example", "food", "soup", { score: 0.05 });
    await store(directory, "a.example", "food", "soup");
    const topics = [{ id: "gambling/casino", name: "", score: 0.3, runnerUp: true as const }];
    await store(directory, "a.example", "", "quokka", { status: "unsure", topics });
    await store(directory, "a.example", "", "", { status: "empty" });
    expect(await found(directory, "quokka", { audience: "visitors" })).toEqual(["a.example"]);
    expect((await directory.pages({ review: true })).items[0]!.result).toMatchObject({ status: "unsure", topics: [] });
    expect((await directory.sites("gambling")).total).toBe(0);
    const policy = { topics: ["gambling"], minScore: 0, unknown: "OK" } as const;
    expect(decide((await directory.lookUp("a.example"))!, policy).code).toBe("ERR");
    await directory.correct("a.example", ["food"]);
    expect((await directory.page("a.example"))!.result).toMatchObject({ status: "ok", corrected: true });
  });

  test("equal ids of two files are two pages, and a file that comes again replaces its own", async () => {
    const directory = await database.open();
    const save = (text: string, origin?: string, id = "1") =>
      directory.save(MODEL, { ...resultOf("", "food"), url: undefined, id }, { row: { text } }, { origin });
    await save("soup of leeks", "á🎾.csv");
    await directory.correct("1", ["sports"]);
    await save("soup of beans", "b.csv");
    expect(await save("soup of peas", "á🎾.csv")).toMatchObject({ corrected: true });
    const { hits } = await directory.search("soup");
    expect(hits.map(({ storedAs, summary }) => `${storedAs}: ${summary}`).sort()).toEqual([
      "1 in b.csv: soup of beans",
      "1 in á🎾.csv: soup of peas",
    ]);
    await expect(directory.forget("1")).rejects.toThrow('"1 in á🎾.csv" or "1 in b.csv"');
    expect(await directory.forget("1 in b.csv")).toBe(1);
    await save("stored before inputs had names", undefined, "2");
    await save("stored before inputs had names", "b.csv", "2");
    expect((await directory.counts()).pages).toBe(2);
  });

  test("a site follows its front page, and without one only pages that agree across it", async () => {
    const directory = await database.open();
    const paths = ["one.example/a", "folder.example/~ann/a", "folder.example/~ann/b", "folder.example/~ann/c"];
    for (const host of ["front.example", "many.example"]) paths.push(`${host}/a`, `${host}/b`, `${host}/c`);
    await Promise.all(paths.map((url) => store(directory, url, "gambling/casino")));
    await store(directory, "front.example/index.html", "food");
    const gambling = async (host: string) => matchTopics((await directory.lookUp(host))!.site!, ["gambling"]);
    expect(await gambling("many.example:443")).toEqual(["gambling", 0.9]);
    for (const host of ["front.example", "one.example", "folder.example"]) expect(await gambling(host)).toBeUndefined();
    expect(await directory.lookUp("https://one.example/a")).toMatchObject({ page: { basis: "page" } });
    expect((await directory.lookUp("one.example"))!.site!.checkedAt).toBeUndefined();
    expect(await directory.lookUp("cdn.front.example")).toMatchObject({
      site: undefined,
      parent: { host: "front.example" },
    });
    expect(await directory.lookUp("mailto:a@b")).toBeUndefined();
  });

  test("a root's score includes the runners-up under it, and the reason names the words", async () => {
    const directory = await database.open();
    const result = resultOf("a.example", "gambling/casino", { score: 0.5 });
    result.topics.push({ id: "gambling/poker", name: "", score: 0.4, runnerUp: true });
    result.evidence = [{ text: "roulette", section: "body", topic: "gambling/casino", weight: 1 }];
    await directory.save(MODEL, result);
    const site = (await directory.lookUp("a.example"))!.site!;
    expect(matchTopics(site, ["gambling"], 0.8)).toEqual(["gambling", 0.9]);
    expect(matchTopics(site, ["gambling/poker"])).toBeUndefined();
    expect(reasonOf(site)).toBe("gambling/casino 0.50 (the front page: roulette)");
  });

  test("topics are browsed with their counts, sites surest first and pages least certain first", async () => {
    const directory = await database.open();
    await Promise.all(
      [0.5, 0.9, 0.7].map((score, at) => store(directory, `s${at}.example`, "sports/tennis", "", { score })),
    );
    await store(directory, "s1.example/a", "sports/football", "", { score: 0.3 });
    const sports = (await directory.topicTree()).find(({ id }) => id === "sports");
    expect(sports).toMatchObject({ sites: 3, pages: 4, children: [{ sites: 3 }, { sites: 0, pages: 1 }] });
    expect(await directory.sites("Tennis", { limit: 2 })).toMatchObject({
      total: 3,
      items: [{ host: "s1.example", pages: 2 }, { host: "s2.example" }],
    });
    expect((await directory.sites("sports", { offset: 2 })).items).toMatchObject([{ host: "s0.example" }]);
    await directory.correct("s0.example", ["food"]);
    const review = await directory.pages({ review: true });
    expect(review.items.map((page) => page.result.url)).toEqual(["s1.example/a", "s2.example", "s1.example"]);
    expect((await directory.pages({ host: "WWW.s1.example", topic: "football" })).total).toBe(1);
    await expect(directory.sites("sports", { limit: 0 })).rejects.toMatchObject({ code: "invalid-option" });
    await expect(directory.sites("sprts\0")).rejects.toMatchObject({ code: "unknown-topic" });
  });

  test("a model with another taxonomy is refused, and one with more topics is not", async () => {
    const directory = await database.open();
    await directory.useModel(MODEL);
    const other = { id: "2", name: "other", labels: ["sports", "Law"] };
    await expect(directory.useModel(other)).rejects.toMatchObject({ code: "different-taxonomy" });
    await directory.useModel({ ...other, labels: [...MODEL.labels, "__proto__", "Food"] });
    expect(await directory.resolveTopics(["__proto__", "Food", "food"])).toEqual(["__proto__", "Food", "food"]);
  });

  test("a kept model comes back whole, and rolling back gives the one before", async () => {
    const directory = await database.open();
    const [first, second] = [randomBytes(2_500_000), randomBytes(10)];
    await directory.keepModel({ ...MODEL, toBytes: () => first });
    await directory.keepModel({ ...MODEL, id: "2", toBytes: () => second });
    expect(second.equals((await readKeptModel(directory.db))!)).toBe(true);
    expect(await directory.rollBackModel()).toMatchObject({ id: "2" });
    expect(first.equals((await readKeptModel(directory.db))!)).toBe(true);
  });

  test("stored pages are a new page's neighbours of all six kinds, with their corrections", async () => {
    const directory = await database.open();
    const web = {
      grandparent: ["parent"],
      parent: ["new", "sibling"],
      sibling: [],
      spouse: ["child"],
      child: ["grandchild"],
      grandchild: [],
      stranger: ["sibling"],
    };
    for (const [name, links] of Object.entries(web)) {
      await store(directory, `a.example/${name}`, "food", name, { links: links.map((link) => `/${link}`) });
    }
    await directory.correct("a.example/sibling", ["sports"]);
    await indexLinks(directory);
    const neighbours = await storedNeighbours(directory.db, "www.a.example/new", [new URL("http://a.example/child")]);
    expect(neighbours.map(({ result }) => result.url)).toEqual(
      neighbours.map(({ relation }) => `a.example/${relation}`),
    );
    expect(neighbours).toMatchObject([{ anchor: "more" }, {}, { result: { topics: [{ id: "sports" }] } }, {}, {}, {}]);
  });

  test("a forgotten page leaves nothing behind but its correction", async () => {
    const directory = await database.open();
    for (const url of ["a.example", "a.example/x", "blog.a.example", "b.example"])
      await store(directory, url, "food", `soup ${url}`);
    await directory.correct("a.example/x", ["sports"]);
    expect(await directory.forget("b.example")).toBe(1);
    expect(await directory.forget("a.example", "site")).toBe(3);
    expect(await directory.counts()).toEqual({ pages: 0, sites: 0 });
    expect((await directory.search("soup", { report: true })).report!.matches).toBe(0);
    expect((await store(directory, "a.example/x", "food")).corrected).toBe(true);
  });
}
