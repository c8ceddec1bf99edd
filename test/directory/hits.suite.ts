import { expect, test } from "vitest";
import { loadClassifier } from "../../src/core/model/load-model.js";
import type { Directory } from "../../src/directory/directory.js";
import { updateRanks } from "../../src/directory/ranks/update-ranks.js";
import type { TestDatabase } from "../support/databases.js";
import { answering, found, MODEL, resultOf, store } from "./pages.js";

const FILLER = "Nothing of note is said in this sentence. ".repeat(30);

/** The first hit's snippet, with its marks in brackets. */
async function marked(directory: Directory, query: string) {
  const { snippet = "", marks = [] } = (await directory.search(query)).hits[0]!;
  const bracket = (text: string, { start, end }: (typeof marks)[number]) =>
    `${text.slice(0, start)}[${text.slice(start, end)}]${text.slice(end)}`;
  return marks.reduceRight(bracket, snippet);
}

export function hitTests(database: TestDatabase) {
  test("a hit shows the passage that holds the most of the query, with each form of its words marked", async () => {
    const directory = await database.open();
    const text = `A racket. ${FILLER}New 🎾 Rackets need &lt;b>strings of gut. ${FILLER}`;
    await store(directory, "pro-shop.example/kit", "sports", text, { title: "Wimbledon" });
    await store(directory, "ro.example", "education", "Știri despre facultățile din Iași", { language: "ro" });
    await store(directory, "zh.example", "education", "歡迎來到國立臺灣大學圖書館。", { language: "zh" });
    const passage = await marked(directory, "the string racket");
    expect(passage).toMatch(/^New 🎾 \[Rackets\] need <b>\[strings\] of gut\. Nothing .* \w+…$/);
    expect(passage.length).toBeLessThan(230);
    expect(await marked(directory, "wimbledon")).toBe("[Wimbledon]");
    await store(directory, "sea.example", "sports", "Æsop's reefs are dying");
    expect(await marked(directory, "aesop reef die")).toBe("[Æsop]'s [reefs] are [dying]");
    expect(await marked(directory, "kit")).toBe("pro-shop.example/[kit]");
    expect(await marked(directory, "facultate iasi")).toBe("Știri despre [facultățile] din [Iași]");
    expect(await marked(directory, "台湾大学")).toBe("歡迎來到國立[臺灣大學]圖書館。");
    expect(await marked(directory, "馆")).toBe("歡迎來到國立臺灣大學圖書[館]。");
  });

  test("simplified and traditional Chinese find each other", async () => {
    const directory = await database.open();
    await store(directory, "tw.example", "education", "為什麼這裡的圖書館很著名", { language: "zh" });
    await store(directory, "cn.example", "education", "为什么这里的图书馆很著名", { language: "zh" });
    for (const query of ["图书馆", "圖書館", "什么", "什麼", "這裏", "著名", '"这里的图书馆"', "「這裡的圖書館」"])
      expect([query, (await found(directory, query)).sort()]).toEqual([query, ["cn.example", "tw.example"]]);
  });

  test("words in quotes must stand together, in that order and form", async () => {
    const directory = await database.open();
    await store(directory, "phrase.example", "sports", `Art and state. ${FILLER} It is the State-of-the-Art court.`);
    await store(directory, "apart.example", "sports", "The art of the state court");
    await store(directory, "plural.example", "sports", "states of the arts");
    await store(directory, "title.example", "sports", "of the art", { title: "State" });
    const model = answering("sports");
    for (const query of ['"state of the art"', "„state of the ART” courts", '"of the art" "art court"']) {
      const { hits, total } = await directory.search(query, { model });
      expect([query, hits.map((hit) => hit.url), total]).toEqual([query, ["phrase.example"], 1]);
    }
    expect(await marked(directory, '"state of the art" court')).toBe("It is the [State-of-the-Art] [court].");
    expect(await found(directory, '"states"')).toEqual(["plural.example"]);
    expect(await found(directory, '"state of the art" golf')).toEqual([]);
    expect(await found(directory, '"state of the art')).toHaveLength(4);
  });

  test("an address finds its page first, however it is written and whoever else mentions it", async () => {
    const directory = await database.open();
    const text = "uvt.example ".repeat(20);
    await Promise.all(
      Array.from({ length: 60 }, (_, at) => store(directory, `${at}.example`, "food", text + at, { title: text })),
    );
    await store(directory, "https://uvt.example/", "education", FILLER);
    await store(directory, "https://uvt.example/burse?an=2", "education", `${FILLER} Grants.`);
    await store(directory, "bücher.example", "education", "Bücher", { finalUrl: "https://books.example/" });
    await directory.correct("bets.example", ["gambling"]);
    for (const query of ["uvt.example", "www.uvt.example", " HTTP://WWW.UVT.EXAMPLE/ ", '"www.uvt.example"'])
      expect([query, (await found(directory, query))[0]]).toEqual([query, "https://uvt.example/"]);
    for (const query of ["https://www.uvt.example/burse?an=2", "www.uvt.example grants"])
      expect((await found(directory, query))[0]).toBe("https://uvt.example/burse?an=2");
    expect(await found(directory, "www.bücher.example")).toEqual(["bücher.example"]);
    expect(await directory.search("www.bets.example")).toMatchObject({ total: 1, roots: [{ id: "gambling" }] });
    expect(await found(directory, "uvt.example", { topics: ["sports"] })).toEqual([]);
    await directory.hide("uvt.example");
    expect((await found(directory, "uvt.example", { audience: "visitors" })).join()).not.toContain("uvt");
  });

  test("a category's name finds all its pages, after those that hold the word", async () => {
    const directory = await database.open();
    await Promise.all(Array.from({ length: 70 }, (_, at) => store(directory, `a.example/${at}`, "food/recipes")));
    await store(directory, "b.example", "sports", "recipes for success");
    const first = await directory.search("Recipes", { limit: 60 });
    const all = [...first.hits.map((hit) => hit.url), ...(await found(directory, "recipes", { offset: 60 }))];
    expect([all[0], new Set(all).size, first.total]).toEqual(["b.example", 71, 71]);
    expect((await directory.search("food > recipes")).total).toBe(70);
    expect(await found(directory, "recipes", { topics: ["sports"] })).toEqual(["b.example"]);
  });

  test("sites of the query's topic and of its root follow the pages with its words, its language first", async () => {
    const directory = await database.open();
    const model = await loadClassifier();
    const save = (url: string, topic: string, language: string, text = url, score = 0.9) =>
      directory.save(model, resultOf(url, topic, { language, score }), { row: { text } });
    await Promise.all(Array.from({ length: 25 }, (_, at) => save(`en${at}.example`, "education/universities", "en")));
    await save("ro.example", "education/universities", "ro", "Cursuri", 0.5);
    await save("menu.example", "education", "ro", "Admitere Studii doctorat", 0.5);
    await save("soup.example", "food", "ro");
    const urls = await found(directory, "universitate", { model, limit: 100 });
    expect([urls.slice(0, 2), urls.length]).toEqual([["ro.example", "menu.example"], 21]);
    expect((await found(directory, "university", { model, language: "ro" }))[0]).toMatch(/^en/);
    const mute = { classify: () => resultOf("", "education/universities", { language: undefined }) };
    const byReader = (language: string) => found(directory, "xyz", { model: mute, language });
    expect([(await byReader("RO-ro"))[0], (await byReader("\0"))[0]]).toEqual([
      "ro.example",
      expect.stringMatching(/^en/),
    ]);
    expect(await found(directory, model.catalogue.nameOf("food", "cs"), { model })).toEqual(["soup.example"]);

    await save("weak.example", "food", "ro", `${FILLER} lângă universitate`);
    const { hits } = await directory.search("universitate", { model });
    expect(hits.slice(0, 2).map(({ url, matched }) => `${url} ${matched}`)).toEqual([
      "weak.example words",
      "ro.example category",
    ]);
  });

  test("counts cover all hits, each set of copies once, and only what the audience may see", async () => {
    const directory = await database.open();
    const topicOf = (at: number) => (at < 80 ? "food/recipes" : at < 110 ? "sports" : "");
    await Promise.all(
      Array.from({ length: 115 }, (_, at) => store(directory, `${at}.example`, topicOf(at), `soup ${at}`)),
    );
    await Promise.all(Array.from({ length: 70 }, (_, at) => store(directory, `c.example/${at}`, "food", "soup soup")));
    await store(directory, "kitchen.example", "food");
    const model = answering("food");
    const roots = [
      { id: "food", total: 82 },
      { id: "sports", total: 30 },
      { id: "", total: 5 },
    ];
    const urls = new Set();
    for (const offset of [0, 40, 80]) {
      const answer = await directory.search("soup", { model: answering("vehicles"), limit: 40, offset });
      expect([answer.total, answer.more]).toEqual([116, offset < 80]);
      for (const hit of answer.hits) urls.add(hit.url);
    }
    expect(urls.size).toBe(116);
    expect(await directory.search("soup", { model, limit: 1 })).toMatchObject({ total: 117, roots });
    await directory.hide("100.example");
    expect((await directory.search("soup", { topics: ["sports"], audience: "visitors" })).total).toBe(29);
  });

  test("a page that is newer than the ranks takes the place that ranking will give it", async () => {
    const directory = await database.open();
    for (const name of ["a", "b", "c"]) await store(directory, `${name}.example`, "food", `soup soup and ${name}`);
    await store(directory, "x.example", "food", "stew", { links: ["//y.example"] });
    await store(directory, "y.example", "food", "broth");
    await updateRanks(directory);
    await store(directory, "new.example", "food", "soup soup soup new");
    const before = await found(directory, "soup", { model: answering("food") });
    await updateRanks(directory);
    expect(before[0]).toBe("new.example");
    expect(await found(directory, "soup", { model: answering("food") })).toEqual(before);
  });

  test("a site without a front page is listed with an inner page's title, and links are kept as fetched", async () => {
    const directory = await database.open();
    await store(directory, "http://a.example:8080/~ann/", "food", "soup", { title: "Ann's soups" });
    await store(directory, "b.example:81", "food", "stew", { title: "Stews", finalUrl: "http://b.example:81/ro/" });
    const listed = async () => (await directory.sites("food")).items.map(({ title, url }) => `${title} ${url}`).sort();
    expect(await listed()).toEqual(["Ann's soups http://a.example:8080/~ann/", "Stews http://b.example:81/ro/"]);
    await directory.save(MODEL, resultOf("a.example", "", { status: "error-page", httpStatus: 404, title: "Lost" }));
    expect((await listed())[0]).toBe("Ann's soups http://a.example:8080/~ann/");
    await store(directory, "https://a.example/", "food", "home", { title: "Home" });
    expect((await listed())[0]).toBe("Home https://a.example/");
  });
}
