import { describe, expect, test } from "vitest";
import { loadModel } from "../../src/index.js";
import { readCategories } from "../../src/train/taxonomy/read-categories.js";
import { jsonLines, readySet, SET_ROWS, setAt, TYPED_LIST, uploadSet } from "../support/category-sets.js";
import { describeOnDatabases } from "../support/databases.js";
import { startServer, type TestServer } from "../support/start-server.js";
import { startWebServer } from "../support/web-server.js";
import { gate, page as html, RECIPE, TENNIS } from "./pages.js";

type Named = { id: number; name: string };

const TOKEN = "a-token-of-enough-length";
const namesOf = ({ categories }: { categories: Named[] }) => categories.map(({ name }) => name);
const rightCategory = (page: number) => Math.ceil(page / 15);

describeOnDatabases((database) => {
  test("a set of the directory's pages outlives a restart, with its undo, and leaves the directory as it was", async () => {
    const first = await startServer({ db: await database.create() });
    await first.post("/v1/classify/batch?store", { rows: SET_ROWS });
    const directoryOf = (server: TestServer) =>
      Promise.all(
        ["/v1/taxonomy", "/v1/pages?limit=100", "/v1/model"].map(async (path) => (await server.get(path)).body),
      );
    const directory = await directoryOf(first);

    const { id } = (await first.post("/v1/category-sets/from-directory")).body;
    await first.job(id);
    const before = setAt(first, id);
    await before.change({ action: "list", text: `${TYPED_LIST}\nعلوم 🧪` });
    const [{ page }] = (await before.get("/pages?show=checks")).items;
    const labelled = await before.change({ action: "label", page, category: 3 });
    const report = await before.get("/report");
    expect(labelled).toMatchObject({ pages: 60, revision: 2, lastChange: { page } });
    expect(report.score.total).toBe(1);
    await first.close();

    const second = await startServer({ db: first.db });
    const after = setAt(second, id);
    expect(await after.get()).toEqual(labelled);
    expect(await after.get("/report")).toEqual(report);
    expect((await second.delete(`${after.path}/changes/2`)).body.categories[2].labelled).toBe(0);
    expect(await directoryOf(second)).toEqual(directory);

    await second.directory.forget(SET_ROWS[0]!.url);
    expect([(await after.get()).pages, (await after.get("/pages")).total]).toEqual([59, 59]);

    expect((await second.delete(after.path)).status).toBe(204);
    expect((await second.get("/v1/category-sets")).body.total).toBe(0);
    expect((await second.get(`${after.path}/report`)).status).toBe(404);
    expect(
      await second.directory.db
        .selectFrom("category_pages" as never)
        .selectAll()
        .execute(),
    ).toEqual([]);
  });
});

describe("category sets", () => {
  test("start from discovery or the built-in topics, and are renamed, merged, split and deleted", async () => {
    const server = await startServer();
    const set = await readySet(server, null);
    expect((await server.get(`${set.path}/report`)).code).toBe("no-categories");
    const sizes = async () => (await set.get("/report")).categories.map(({ pages }: { pages: number }) => pages);

    expect(namesOf(await set.change({ action: "topics" }))).toEqual(["Sports", expect.any(String), expect.any(String)]);
    expect(await sizes()).toEqual([30, 15, 15]);
    const { revision } = await set.change({
      action: "add",
      name: "Tennis",
      keywords: ["racket", "volley", "baseline"],
    });
    expect(await sizes()).toEqual([15, 15, 15, 15]);
    await server.delete(`${set.path}/changes/${revision}`);
    await set.change({ action: "split", category: 1 });
    expect(await sizes()).toEqual([15, 15, 15, 15]);

    await set.change({ action: "discover", groups: 4 });
    expect(await sizes()).toEqual([15, 15, 15, 15]);
    await set.change({ action: "edit", category: 1, name: "Mine" });
    await set.change({ action: "merge", category: 2, into: 1 });
    expect(await sizes()).toEqual([30, 15, 15]);
    await set.change({ action: "delete", category: 3 });
    expect(namesOf(await set.change({ action: "add", name: "Other" }))).toEqual(["Mine", expect.any(String), "Other"]);
  });

  test("score only the pages drawn at random, and list the mistakes", async () => {
    const set = await readySet(await startServer());
    expect((await set.get("/report")).score).toBeUndefined();
    const checks = (await set.get("/pages?show=checks&limit=8")).items;
    for (const { page } of checks) await set.change({ action: "label", page, category: rightCategory(page) });
    expect((await set.get("/report")).score).toMatchObject({ right: 8, total: 8, high: 1 });

    // A page on cooking that is said to be on banking, far back in the random order.
    const next = (await set.get("/pages?show=checks&limit=1")).items[0];
    const cooking = (await set.get("/pages?category=3")).items;
    const { page } = cooking.find((one: { page: number; label?: number }) => !one.label && one.page !== next.page);
    await set.change({ action: "label", page, category: 4 });
    const { score, confusions } = await set.get("/report");
    expect(score).toMatchObject({ right: 8, total: 8 });
    expect(score.low).toBeLessThan(0.8);
    expect(confusions).toEqual([{ category: 4, answer: 3, pages: 1 }]);
    expect((await set.get("/pages?show=confused&category=4&answer=3")).items).toMatchObject([{ page, label: 4 }]);

    await set.change({ action: "skip", page: next.page });
    const asked = (await set.get("/pages?show=next")).items.map((one: { page: number }) => one.page);
    expect(asked.filter((one: number) => [page, next.page, checks[0].page].includes(one))).toEqual([]);
  });

  test("refuse a change or an undo that was meant for another state, and undo 50 steps", async () => {
    const server = await startServer();
    const set = await readySet(server);
    const label = (revision: number) =>
      server.post(`${set.path}/changes`, { action: "label", page: 1, category: 1, revision });
    const undo = (revision: number) => server.delete(`${set.path}/changes/${revision}`);
    expect((await Promise.all([label(1), label(1)])).map(({ status }) => status).sort()).toEqual([200, 409]);
    expect([(await undo(2)).status, (await undo(2)).code]).toEqual([200, "changed-elsewhere"]);
    expect((await label(1)).body.revision).toBe(3);
    for (const wrong of [
      { page: 61, category: 1 },
      { page: 1, category: 5 },
    ]) {
      expect((await server.post(`${set.path}/changes`, { action: "label", ...wrong })).status).toBe(404);
    }

    await Promise.all(Array.from({ length: 51 }, (_, at) => set.change({ action: "skip", page: at + 2 })));
    for (let revision = 54; revision > 4; revision--) expect((await undo(revision)).status).toBe(200);
    expect((await undo(4)).code).toBe("nothing-to-undo");
    expect(await set.get()).toMatchObject({ skipped: 1 });
  });

  test("give a model, a taxonomy file that starts a set again, and the labels", async () => {
    const server = await startServer();
    const set = await readySet(server);
    await set.change({ action: "add", name: "=Keywords: #1", keywords: ["a: b"], description: 'Says "so"' });
    const { categories } = await set.change({ action: "label", page: 1, category: 5 });
    await server.send("PATCH", set.path, { name: "Hobbies" });

    const model = await loadModel(new Uint8Array(await (await fetch(`${server.url}${set.path}/model`)).arrayBuffer()));
    expect(model.classify(SET_ROWS[20]!)).toMatchObject({ model: "Hobbies", topics: [{ id: "Sports/Football" }] });
    expect(await set.get("/labels")).toMatch(
      /^id,url,title,label,answer,score\nrow-1,https:[^,]+,[a-z ]+,'=Keywords: #1,/,
    );
    const text = await set.get("/taxonomy");
    expect(readCategories(text).map(({ label }) => label)).toEqual(namesOf({ categories }));
    expect((await set.change({ action: "list", text })).categories).toEqual(categories);
  });

  test("answer in classify, explain and batches, without storing and without the directory's corrections", async () => {
    const server = await startServer();
    const set = await readySet(server, "sports\nKitchen: recipe, oven\nMoney");
    const row = SET_ROWS[30]!;
    await server.post("/v1/corrections", { address: row.url, topics: ["science"] });
    const topics = [{ id: "Kitchen", name: "Kitchen" }];
    const ask = async (route: string, body: object) =>
      (await server.post(`/v1/${route}?model=${set.id}&names=ro`, body)).body;
    expect(await ask("classify", row)).toMatchObject({ topics, model: "pages.jsonl" });
    expect(await ask("explain", row)).toMatchObject({ result: { topics } });
    expect(await ask("classify/batch", { rows: [row] })).toMatchObject({ results: [{ topics }] });

    const { id } = (await server.upload(`name=a.jsonl&model=${set.id}`, jsonLines([SET_ROWS[0]!, row]))).body;
    expect(await server.job(id)).toMatchObject({ state: "done", model: { id: set.id } });
    const rows = (await server.get(`/v1/jobs/${id}/rows`)).body;
    expect(rows.items[1].result.topics).toMatchObject(topics);
    expect(rows.topics).toContainEqual({ id: "sports", name: "sports", count: 1 });

    expect((await server.post(`/v1/classify?model=${set.id}&store`, row)).code).toBe("other-taxonomy");
    expect((await server.upload(`model=${set.id}&store`, row.url)).code).toBe("other-taxonomy");
    expect((await server.post("/v1/classify?model=99", row)).status).toBe(404);
    expect((await server.directory.counts()).pages).toBe(0);
    await set.change({ action: "edit", category: 2, name: "Food" });
    expect((await ask("classify", row)).topics[0].id).toBe("Food");
  });

  test("keep the model that a batch began with, whatever is taught before it goes on", async () => {
    const slow = gate();
    const site = await startWebServer({ "/": () => slow.opened.then(() => html(RECIPE)) });
    const first = await startServer({ allowPrivate: true });
    const set = await readySet(first);
    const { id } = (await first.upload(`inputFormat=urls&model=${set.id}`, site.url())).body;
    await first.post(`/v1/jobs/${id}/stop`);
    await set.change({ action: "edit", category: 3, name: "Food" });
    await first.close();

    slow.open();
    const second = await startServer({ db: first.db, allowPrivate: true });
    await second.post(`/v1/jobs/${id}/resume`);
    expect(await second.job(id)).toMatchObject({ state: "done", topics: [{ id: "Cooking" }] });
  });

  test("say so where pages are too few, all alike or without text", async () => {
    const server = await startServer();
    const failureOf = async (file: string | Uint8Array, query?: string) => {
      const { body } = await uploadSet(server, file, query);
      return body.error ?? (await server.job(body.id)).error;
    };
    const twelve = (rowAt: (at: number) => object) => jsonLines(Array.from({ length: 12 }, (_, at) => rowAt(at)));
    expect(await failureOf(jsonLines(SET_ROWS.slice(0, 3)))).toMatchObject({
      code: "too-few-pages",
      message: expect.stringContaining("3 rows, which is too few"),
    });
    expect((await failureOf(twelve((at) => (at < 4 ? SET_ROWS[at]! : { html: "<p>" })))).code).toBe("too-few-pages");
    expect((await failureOf(twelve((id) => ({ id, text: TENNIS })))).code).toBe("pages-alike");
    expect((await failureOf(twelve((id) => ({ text: `${TENNIS} ${id}` })))).code).toBe("pages-alike");
    expect((await failureOf(twelve(() => ({ html: "<img src=a.png>" })))).message).toContain(
      "None of the 12 rows has text",
    );
    const addresses = twelve((at) => ({ url: `https://site${at}.invalid/` }));
    expect((await failureOf(addresses, "name=a.jsonl&fetch=false")).message).toContain("not fetched (12)");
    expect((await failureOf("")).code).toBe("empty-input");
    expect((await server.post("/v1/category-sets/from-directory")).body.error.message).toContain("has 0 pages");
  });

  test("fetch a list's pages, go on after a restart, and count what they leave out", async () => {
    const slow = gate();
    const pages = Object.fromEntries(SET_ROWS.map((row) => [`/${row.id}`, html(row.html)]));
    const site = await startWebServer({
      ...pages,
      "/copy": pages["/row-1"]!,
      "/slow": () => slow.opened.then(() => html(RECIPE)),
    });
    const list = [...Object.keys(pages), "/slow", "/copy", "/gone"].map((path) => site.url(path)).join("\n");
    const first = await startServer({ allowPrivate: true });
    const { id } = (await uploadSet(first, list, "name=list.txt")).body;
    await first.job(id, ({ done }) => done === 60);
    expect((await first.post(`/v1/category-sets/${id}/changes`, { action: "discover" })).code).toBe("not-ready");
    const closed = first.close();
    slow.open();
    await closed;

    const second = await startServer({ db: first.db, allowPrivate: true });
    await second.job(id);
    const leftOut = [
      { id: "error-page", count: 1 },
      { id: "duplicate", count: 1 },
    ];
    expect(await setAt(second, id).get()).toMatchObject({ isReady: true, pages: 61, reading: { read: 63, leftOut } });
    expect(site.paths().filter((path) => path === "/row-2")).toHaveLength(1);
  });

  test("take an even sample of a large file", async () => {
    const server = await startServer();
    // Rows without text cost next to nothing, and only the last 60 have any.
    const rows = Array.from({ length: 10_000 }, (_, at) => (at >= 9940 ? SET_ROWS[at - 9940]! : { html: "<p>" }));
    const { id } = (await uploadSet(server, jsonLines(rows))).body;
    await server.job(id);
    const set = setAt(server, id);
    expect(await set.change({ action: "list", text: TYPED_LIST })).toMatchObject({
      pages: 30,
      reading: { available: 10_000, taken: 5000 },
    });
    expect(await set.get("/labels")).toMatch(/row-\d*[13579],.*row-\d*[02468],/s);
  });

  test("are the owner's alone, also where the directory is public", async () => {
    const server = await startServer({ token: TOKEN, public: true });
    const { paths } = (await server.get("/v1/openapi.json")).body;
    const routes = Object.keys(paths)
      .filter((path) => path.startsWith("/v1/category-sets"))
      .flatMap((path) => Object.keys(paths[path]).map((method) => [method.toUpperCase(), path.replace(/{\w+}/g, "1")]));
    expect(routes).toHaveLength(14);
    for (const [method, path] of routes) expect((await server.visitor.send(method!, path!)).status, path).toBe(401);
  });
});

test("a page with little text of its own is shown for labelling with its menu, and another without", async () => {
  const server = await startServer();
  const menu = '<nav><a href="/a">Donate blood</a> <a href="/b">Find a centre</a></nav>';
  const rows = ["Welcome to our foundation.", RECIPE.repeat(3)].map((text) => ({
    html: `${menu}<main><p>${text}</p></main>`,
  }));
  const { body } = await uploadSet(server, jsonLines([...rows, ...SET_ROWS]));
  await server.job(body.id);
  const set = setAt(server, body.id);
  await set.change({ action: "list", text: TYPED_LIST });
  expect((await set.get("/pages/1")).excerpt).toMatch(/^Welcome.*Donate blood/s);
  expect((await set.get("/pages/2")).excerpt).not.toContain("Donate blood");
});

describe("a file's own labels", () => {
  async function setOf(server: TestServer, lines: string[]) {
    const { body } = await uploadSet(server, lines.join("\n"), "name=pages.csv");
    expect(await server.job(body.id)).toMatchObject({ state: "done" });
    return setAt(server, body.id);
  }

  test("start the categories, where a row has exactly one, and give way to the user's", async () => {
    const server = await startServer();
    const labels = ["Sport/Tennis", "sport / tennis", "Sport", "Food|Money", "-", "", "Food", "Money"];
    const rows = SET_ROWS.map(({ html }, at) => `"${html.replaceAll('"', "'")}",${labels[at] ?? ""}`);
    const set = await setOf(server, ["html,Category", ...rows]);
    expect((await set.change({ action: "labels" })).categories).toMatchObject([
      { name: "Sport/Tennis", labelled: 2 },
      { name: "Food", labelled: 1 },
      { name: "Money", labelled: 1 },
    ]);
    await set.change({ action: "label", page: 7, category: 3 });
    const again = await set.change({ action: "labels" });
    expect(again.categories).toMatchObject([{ labelled: 2 }, { labelled: 0 }, { labelled: 2 }]);
  });

  test("are not looked for in the column that holds the text", async () => {
    const server = await startServer();
    const texts = SET_ROWS.map(({ html }) => /<p>(.*)<\/p>/.exec(html)![1]!);
    const set = await setOf(server, ["number,topic", ...texts.map((text, at) => `${at},${text}`)]);
    expect(await set.get()).toMatchObject({ pages: 60, reading: { hasLabels: false } });
    expect((await server.post(`${set.path}/changes`, { action: "labels" })).body.error.code).toBe("no-labels");
  });
});
