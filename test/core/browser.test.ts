import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createSinglebyteEncoder } from "@exodus/bytes/single-byte.js";
import { type BuildResult, build } from "esbuild";
import { type Browser, chromium, type Page } from "playwright-core";
import { preview } from "vite";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { loadModel, type Model } from "../../src/core/index.js";
import { BUNDLED_MODEL, packageFile } from "../../src/core/platform.js";
import { buildLanguageProfile } from "../../src/core/text/language-profile.js";
import { modelOfFields } from "../../src/directory/fields/model-of-fields.js";
import { train } from "../../src/train/train.js";
import { runNode, userProject } from "../support/bundles.js";
import { chromium as executablePath, QUIET } from "../support/chromium.js";
import { pageAbout } from "../support/sample-pages.js";
import { labelledPages } from "../support/training-pages.js";
import { startWebServer } from "../support/web-server.js";

const example = (name: string) => readFileSync(packageFile(`examples/${name}`), "utf8");
const EVERYTHING = { top: 3, explain: true, iab: true };
const RUSSIAN =
  "<title>Футбол</title><p>Нападающий забил два гола во втором тайме, вратарь отразил пенальти, и команда выиграла матч.";

let general: Model;
beforeAll(async () => {
  general = await loadModel();
});

let bundling: Promise<BuildResult> | undefined;
function bundleCore() {
  bundling ??= build({
    stdin: { contents: 'export * from "webtaxon/core";', resolveDir: userProject() },
    bundle: true,
    format: "esm",
    write: false,
    metafile: true,
  });
  return bundling;
}

test("the core's browser bundle imports nothing, from Node or elsewhere", async () => {
  const { metafile, warnings } = await bundleCore();
  expect(warnings).toEqual([]);
  expect(Object.values(metafile.outputs).flatMap(({ imports }) => imports)).toEqual([]);
  const own = Object.keys(metafile.inputs).filter((file) => file.startsWith("dist/"));
  expect(own.length).toBeGreaterThan(100);
  expect(own.filter((file) => !file.startsWith("dist/core/"))).toEqual([]);
});

describe.skipIf(!executablePath)("in Chromium", () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath, args: QUIET });
  });
  afterAll(() => browser?.close());

  async function visit(url: string) {
    const page = await browser.newPage();
    onTestFinished(() => page.close());
    await page.goto(url);
    return page;
  }

  /** A page that has the core as `webtaxon`. */
  async function openCore(headers = {}) {
    const server = await startWebServer({
      "/": { headers, body: '<script type="module" src="start.js"></script>' },
      "/start.js": script('import * as core from "./core.js"; globalThis.webtaxon = core;'),
      "/core.js": script((await bundleCore()).outputFiles[0].text),
      "/general.model": { body: readFileSync(BUNDLED_MODEL) },
    });
    return { routes: server.routes, page: await visit(server.url()) };
  }

  const script = (body: string) => ({ headers: { "content-type": "text/javascript" }, body });

  const classifyIn = (page: Page, url: string, rows: object[]) =>
    page.evaluate(
      async ([url, rows, options]) => {
        const model = await webtaxon.loadModel(url);
        return rows.map((row) => model.classify(row, options));
      },
      [url, rows, EVERYTHING],
    );

  const failureIn = (page: Page, url?: string) =>
    page.evaluate((url) => webtaxon.loadModel(url).catch(({ code, message }) => ({ code, message })), url);

  test("the bundled model answers as in Node, without Buffer or shared memory", async () => {
    const { page } = await openCore();
    expect(await page.evaluate("[typeof Buffer, typeof SharedArrayBuffer]")).toEqual(["undefined", "undefined"]);
    const pages = readdirSync(packageFile("examples"), { recursive: true }).filter((file) => file.endsWith(".html"));
    const legacy = createSinglebyteEncoder("windows-1251");
    const rows = [
      { html: legacy(`<meta charset="windows-1251">${RUSSIAN}`) },
      { html: legacy(RUSSIAN) },
      { html: Buffer.from(`\ufeff${RUSSIAN}`, "utf16le") },
      { html: Buffer.from(`\ufeff${RUSSIAN}`) },
      { html: Buffer.from('<meta charset="shift_jis"><title>\x83\x65\x83\x6a\x83\x58</title>', "latin1") },
      { html: '<script type="application/ld+json">{"@type":"Recipe","name":"Crème brûlée"}</script>&eacute;&#x1F600;' },
      { url: "https://example.org/f%C3%BAtbol/%E9%", text: "Quién ganó el partido 😀" },
      { html: pageAbout("food") + "<p>Stir the sauce.".repeat(100_000) },
      ...pages.map((file) => ({ html: example(file) })),
    ].map((row) => (Buffer.isBuffer(row.html) ? { html: new Uint8Array(row.html) } : row));
    const results = await classifyIn(page, "general.model", rows);
    expect(results).toEqual(rows.map((row) => general.classify(row, EVERYTHING)));
    expect(results.slice(0, 5).map(({ title }) => title)).toEqual([...Array(4).fill("Футбол"), "テニス"]);
  });

  test.each([
    {},
    { stemmer: "snowball", learner: "knn", shape: true, urlShape: true, keySentences: true, knowledge: false },
    ...["grammar", "vote", "two-phase"].map((preset) => ({ preset })),
  ])("a model trained with %j answers as in Node", async (options) => {
    const { page, routes } = await openCore();
    const model = await train(labelledPages(6), options);
    routes["/own.model"] = { body: model.toBytes() };
    const rows = labelledPages(2, 7);
    expect(await classifyIn(page, "own.model", rows)).toEqual(rows.map((row) => model.classify(row, EVERYTHING)));
  });

  test("a failure to load names its cause", async () => {
    const { page, routes } = await openCore();
    const changed = (await train(labelledPages(3), { knowledge: false })).toBytes().slice();
    changed[changed.length - 1] ^= 1;
    routes["/changed.model"] = { body: changed };
    expect(await failureIn(page, "changed.model")).toMatchObject({ code: "model-damaged" });
    expect(await failureIn(page, "absent.model")).toMatchObject({ code: "model-not-found" });
    expect(await failureIn(page, "/")).toMatchObject({ code: "not-a-model" });
    expect((await failureIn(page)).message).toContain("webtaxon/general.model");
  });

  test("a model that needs a tagger's file says so", async () => {
    const { page, routes } = await openCore();
    const fields = ["a", "b"].map((topic) => ({
      topic,
      prior: 0,
      penalty: 0,
      words: [{ word: topic, part: "noun", weight: 1 }],
    }));
    const amounts = { by: "sentences", language: "en", sections: { body: 1 }, boilerplate: 1 };
    const scoring = { amounts, flat: true, giveWay: 0, scale: 1, damping: 0, biases: [] };
    const model = await modelOfFields({ fields, scoring }, { languages: buildLanguageProfile() });
    routes["/fields.model"] = { body: model.toBytes() };
    expect(await failureIn(page, "fields.model")).toEqual({
      code: "missing-part",
      message: expect.stringContaining('the tagger for "en"'),
    });
  });

  test("a policy that forbids WebAssembly is not blamed on the model", async () => {
    const { page } = await openCore({ "content-security-policy": "script-src 'self'" });
    expect(await failureIn(page, "general.model")).toEqual({
      code: "no-webassembly",
      message: expect.stringContaining("add 'wasm-unsafe-eval'"),
    });
  });

  test("the Vite page shows what Node answers", async () => {
    const root = userProject("vite-page");
    await runNode(root, "node_modules/vite/bin/vite.js", "build");
    const server = await preview({ root, logLevel: "silent", preview: { host: "127.0.0.1", port: 0 } });
    onTestFinished(() => server.close());
    const page = await visit(server.resolvedUrls.local[0]);
    await page.getByText("empty").waitFor();
    const text = "She won the tennis final with a strong serve";
    await page.getByLabel("Text").fill(text);
    const [{ name, score }] = general.classify({ text }).topics;
    expect(await page.locator("output").textContent()).toBe(`${name} (${score})`);
  });
});

test.skipIf(!executablePath)("the extension shows the current tab's topic, or why it has none", async () => {
  const folder = userProject("extension");
  await runNode(folder, "build.js");
  // Stands in for the click on the toolbar, which grants `activeTab`.
  const manifest = { ...JSON.parse(example("extension/manifest.json")), host_permissions: ["http://127.0.0.1/*"] };
  writeFileSync(join(folder, "dist/manifest.json"), JSON.stringify(manifest));
  const context = await chromium.launchPersistentContext(join(folder, "profile"), {
    executablePath,
    args: [...QUIET, "--enable-unsafe-extension-debugging"],
    ignoreDefaultArgs: ["--disable-extensions"],
  });
  onTestFinished(() => context.close());
  const session = await context.browser().newBrowserCDPSession();
  const { id } = await session.send("Extensions.loadUnpacked", { path: join(folder, "dist") });
  const [popup, tab] = [await context.newPage(), await context.newPage()];
  async function shownFor(url: string) {
    await tab.goto(url);
    await tab.bringToFront();
    await popup.goto(`chrome-extension://${id}/popup.html`);
    return popup.locator("output[aria-busy=false]").textContent();
  }

  // The model does not read Amharic.
  const amharic = "የኢትዮጵያ መንግሥት በዚህ ዓመት አዳዲስ ትምህርት ቤቶችን እንደሚገነባ እና ለልጆች የተሻለ ትምህርት እንደሚሰጥ ዛሬ አስታወቀ።";
  const server = await startWebServer({
    "/a": pageAbout("sports"),
    "/b": `<meta charset="utf-8"><p>${amharic}`,
    "/c": "<p>",
  });
  const [{ name, score }] = general.classify({ url: server.url("/a"), html: pageAbout("sports") }).topics;
  expect(await shownFor(server.url("/a"))).toBe(`${name} (${Math.round(100 * score)}%)`);
  expect(await shownFor(server.url("/b"))).toMatch(/^No topic is likely enough\. The nearest is \w/);
  expect(await shownFor(server.url("/c"))).toContain("(empty)");
  expect(await shownFor("chrome://version")).toContain("does not let extensions read");
});
