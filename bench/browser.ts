// Pages a second in Chromium and in Node, from HTML bytes in memory to a result. The two take turns in each round.
// It is timed by the clock, since a page cannot read its processor time: run it on a quiet machine.

import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { buildSync } from "esbuild";
import { chromium } from "playwright-core";
import { type InputRow, loadModel, type Model, type Result } from "../dist/core/index.js";
import { BUNDLED_MODEL, packageFile } from "../dist/core/platform.js";
import { findBrowser } from "../dist/net/render/find-browser.js";
import { dataFolder } from "./support/data-folder.js";
import { median } from "./support/median.js";
import { printTable } from "./support/print-table.js";
import { readRows } from "./support/read-rows.js";

interface Pass {
  seconds: number;
  /** As JSON, which leaves the browser much faster than objects do. */
  results: string;
}

const WARM_UP_ROUNDS = 2;
const ROUNDS = Number(process.argv[3] ?? 9);
/** Never looked up: the driver answers every request itself. */
const ORIGIN = "http://127.0.0.1/";

/** Runs in both. The pages are stored as UTF-8, whatever they declare. */
function classifyPages(model: Model, pages: readonly InputRow[]): Pass {
  const start = performance.now();
  const results = pages.map((page) => model.classify(page, { contentType: "text/html; charset=utf-8" }));
  return { seconds: (performance.now() - start) / 1000, results: JSON.stringify(results) };
}

const rows = readRows(dataFolder(), "pages/dev").map(({ url, html = "" }) => ({ url, html }));
const pages = rows.map(({ url, html }) => ({ url, html: Buffer.from(html) }));
const model = await loadModel();

const entryPoints = [packageFile("dist/core/index.js")];
const core = buildSync({ entryPoints, bundle: true, globalName: "webtaxon", write: false, logLevel: "error" });
const browser = await chromium.launch({ executablePath: findBrowser(chromium.executablePath()) });
const tab = await browser.newPage();
await tab.route("**", (route) => {
  const path = route.request().url().slice(ORIGIN.length);
  if (path === "model") return route.fulfill({ body: readFileSync(BUNDLED_MODEL) });
  return route.fulfill(path === "" ? { body: "", contentType: "text/html" } : { json: rows[Number(path)] ?? null });
});
await tab.goto(ORIGIN);
await tab.addScriptTag({ content: core.outputFiles[0]!.text });
await tab.evaluate(`(async () => {
  globalThis.model = await webtaxon.loadModel("model");
  globalThis.pages = [];
  while (pages.length < ${rows.length}) {
    const { url, html } = await (await fetch(pages.length)).json();
    pages.push({ url, html: new TextEncoder().encode(html) });
  }
})()`);

const rounds: [node: Pass, chromium: Pass][] = [];
for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
  const inNode = classifyPages(model, pages);
  const inChromium = await tab.evaluate<Pass>(`(${classifyPages})(model, pages)`);
  if (round >= 0) rounds.push([inNode, inChromium]);
}
await browser.close();

const [expected, found] = rounds[0]!.map(({ results }): Result[] => JSON.parse(results));
printTable(
  ["Node, pages a second", "Chromium, pages a second", "Chromium's rate over Node's", "results that differ"],
  [
    [
      pages.length / median(rounds.map(([node]) => node.seconds)),
      pages.length / median(rounds.map(([, chromium]) => chromium.seconds)),
      median(rounds.map(([node, chromium]) => node.seconds / chromium.seconds)),
      expected!.filter((result, page) => !isDeepStrictEqual(result, found![page])).length,
    ],
  ],
);
