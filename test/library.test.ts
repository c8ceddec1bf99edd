import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { classifyAll, crawl, evaluate, openDirectory, openPipeline, readRows, train } from "../src/index.js";
import { packageFile } from "../src/package-file.js";
import { parseLines, runCli } from "./support/run-cli.js";
import { pageAbout, rootOf } from "./support/sample-pages.js";
import { scratchFolder } from "./support/scratch-folder.js";
import { startWebServer } from "./support/web-server.js";

async function all(entries) {
  const list = [];
  for await (const entry of entries) list.push(entry);
  return list;
}

async function newDirectory() {
  const directory = await openDirectory(join(scratchFolder(), "d.db"));
  onTestFinished(() => directory.close());
  return directory;
}

function fileWith(name: string, content: string) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

describe("readRows", () => {
  const lines =
    '{"id": "a", "text": "Bake the cake for forty minutes"}\n{broken\n{"id": "c", "text": "A tennis match"}\n';

  test("gives classifyAll what the command reads, bad rows included", async () => {
    const path = fileWith("rows.jsonl", lines);
    const results = await all(classifyAll(readRows(path)));
    expect(results).toEqual(parseLines((await runCli(["classify", path])).stdout));
    expect(results[1].status).toBe("failed");
  });

  test("in a loop of one's own throws at a bad row, unless it is told what to do with it", async () => {
    const path = fileWith("rows.jsonl", lines);
    await expect(all(readRows(path))).rejects.toThrow(/line 2.*onFailure/s);
    const failures = [];
    const rows = await all(readRows(path, { onFailure: (failure) => failures.push(failure) }));
    expect([rows.map(({ id }) => id), failures.length]).toEqual([["a", "c"], 1]);
  });

  test("gives train and evaluate the labels of folders and of columns", async () => {
    const model = await train(readRows(packageFile("examples/pages")), { learner: "bayes" });
    expect(model.labels).toContain("Sports/Tennis");
    const evaluation = await evaluate(readRows(packageFile("examples/held-out.csv")), { model });
    expect(evaluation.accuracy).toBeGreaterThan(0.5);
  });

  test("refuses a misspelt option", () => {
    expect(() => readRows("a.csv", { urlColum: "site" } as never)).toThrow(/no option "urlColum".*urlColumn/);
  });
});

describe("openDirectory", () => {
  test("keeps, finds, corrects and forgets pages", async () => {
    const store = await newDirectory();
    const row = { url: "https://cakes.example/", html: pageAbout("food", { title: "Quokka cake" }) };
    const pipeline = await openPipeline({ store });
    onTestFinished(() => pipeline.close());
    await pipeline.classify(row);
    expect((await store.search("quokka")).hits).toMatchObject([{ url: row.url, matched: "words" }]);
    expect((await store.sites("food")).items).toMatchObject([{ host: "cakes.example" }]);
    await store.correct("cakes.example", ["travel"]);
    expect(await pipeline.classify(row)).toMatchObject({ topics: [{ id: "travel" }], corrected: true });
    await store.undo("cakes.example");
    expect(rootOf((await store.page(row.url))!.result)).toBe("food");
    expect(await store.forget(row.url)).toBe(1);
    expect((await store.pages()).total).toBe(0);
  });

  test("with create: false, makes no database", async () => {
    const folder = scratchFolder();
    await expect(openDirectory(join(folder, "d.db"), { create: false })).rejects.toThrow(/d\.db/);
    expect(readdirSync(folder)).toEqual([]);
  });
});

describe("crawl", () => {
  test("fills a directory, and goes on where it stopped", async () => {
    const site = await startWebServer({
      "/": pageAbout("food", { links: ["/soup"] }),
      "/soup": pageAbout("food", { title: "Quokka soup" }),
    });
    const options = { store: await newDirectory(), seeds: [site.url()], topics: ["food"], sitemaps: false };
    expect(await crawl({ ...options, maxPages: 1 })).toMatchObject({ pages: 1, stopped: "max-pages" });
    const seen = [];
    expect(await crawl({ ...options, onPage: ({ url }) => void seen.push(url) })).toMatchObject({ pages: 2 });
    expect(seen).toEqual([site.url("/soup")]);
    expect((await options.store.search("quokka")).hits[0]!.url).toBe(site.url("/soup"));
  });

  test("says that it needs a directory", async () => {
    await expect(crawl({ seeds: [], topics: ["food"] } as never)).rejects.toThrow("openDirectory");
  });
});

test("importing the library loads no database, fetcher, crawler, thread pool or file reader", () => {
  const cwd = scratchFolder();
  execFileSync(process.execPath, [packageFile("dist/index.js")], { env: { ...process.env, NODE_V8_COVERAGE: cwd } });
  const loaded = readFileSync(join(cwd, readdirSync(cwd)[0]!), "utf8");
  expect(loaded).toContain("dist/directory/open-directory.js");
  const heavy =
    /node_modules\/(?:kysely|libsql|tinypool|papaparse|playwright-core)\b|dist\/(?:net\/fetcher|crawl\/crawler)\.js/g;
  expect(loaded.match(heavy)).toBeNull();
});
