import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { loadModel } from "../../src/core/model/load-model.js";
import { Directory } from "../../src/directory/directory.js";
import { classifyAll } from "../../src/pipeline/classify-all.js";
import { train } from "../../src/train/train.js";
import { chromium, FILLER, PATIENT } from "../support/chromium.js";
import { ASTRONOMY, newsPage } from "../support/news-page.js";
import { parseLines, runCli } from "../support/run-cli.js";
import { scratchFolder } from "../support/scratch-folder.js";
import { startWebServer } from "../support/web-server.js";

const RENDER = ["--render-timeout", String(PATIENT.timeoutMs / 1000)];
const SHELL = `<div id="app"></div><script src="/app.js"></script>`;
const drawing = (text: string) => `app.innerHTML = "<p>${text}</p>${FILLER}"`;

function savedPage(html: string) {
  const path = join(scratchFolder(), "page.html");
  writeFileSync(path, html);
  return path;
}

describe.skipIf(!chromium)("with a browser", () => {
  test("classify --render draws a fetched shell, but fetches nothing for a saved one", async () => {
    const script = { headers: { "content-type": "text/javascript" }, body: drawing(ASTRONOMY.repeat(3)) };
    const site = await startWebServer({ "/": `<script>location = "/app"</script>`, "/app": SHELL, "/app.js": script });
    const saved = savedPage(SHELL.replace("/app.js", site.url("/app.js?saved")));
    const { code, stdout } = await runCli(["classify", site.url(), saved, site.url("/gone"), "--render", ...RENDER]);
    expect(code).toBe(0);
    expect(parseLines(stdout)).toMatchObject([
      {
        url: site.url(),
        finalUrl: site.url("/app"),
        status: "ok",
        topics: [{ id: expect.stringMatching(/^science/) }],
      },
      { id: saved, status: "empty" },
      { status: "error-page" },
    ]);
    expect(site.paths()).not.toContain("/app.js?saved");
  }, 120_000);

  test("--render --db keeps the page as it was drawn, for search and for reclassify", async () => {
    const cwd = scratchFolder();
    const page = savedPage(
      `<div id="app"></div><script src="data:text/javascript;base64,${btoa(drawing(ASTRONOMY.repeat(3)))}"></script>`,
    );
    const run = async (...args: string[]) => parseLines((await runCli([...args, "--db", "d.db"], { cwd })).stdout);
    const [result] = await run("classify", page, ...RENDER);
    expect(result.status).toBe("ok");
    expect(await run("search", "telescope")).toMatchObject([{ id: page, matched: "words" }]);
    const directory = await Directory.open(join(cwd, "d.db"));
    const [stored] = (await directory.pages()).items;
    const content = await directory.content(stored!.id).finally(() => directory.close());
    expect((await loadModel()).classify(content!.row).topics[0]!.id).toBe(result.topics[0].id);
  }, 120_000);

  test("a page that cannot be rendered is classified from its markup, with a warning", async () => {
    const results = [];
    const rows = [{ html: newsPage() }, { text: ASTRONOMY }];
    for await (const result of classifyAll(rows, { render: { timeoutMs: 1 } })) results.push(result);
    expect(results).toMatchObject([
      { status: "ok", warnings: ["render-timeout"] },
      { status: "ok", warnings: [] },
    ]);
  });

  test("train learns from what scripts draw", async () => {
    const rows = ["zebra", "walrus"].map((word) => ({
      html: `<div id="app"></div><script>${drawing(`${word} ${word}`)}</script>`,
      labels: [word],
    }));
    const model = await train(rows, { preset: "two-phase", render: PATIENT });
    expect(model.classify({ text: "a walrus" }).topics[0]!.id).toBe("walrus");
  }, 120_000);

  test("inspect saves a screenshot, and gives each block its box", async () => {
    const png = join(scratchFolder(), "shot.png");
    const { stdout } = await runCli(["inspect", savedPage(newsPage()), "--screenshot", png, "-f", "json", ...RENDER]);
    const { blocks } = JSON.parse(stdout);
    expect(blocks[0]).toMatchObject({ text: expect.stringMatching(/^Home/), appearance: { fontSize: 16 } });
    expect(blocks.at(-1)).toMatchObject({ class: "footer", appearance: { fontSize: 11, background: 0xeeeeee } });
    const image = readFileSync(png);
    expect([image.toString("latin1", 1, 4), image.readUInt32BE(16)]).toEqual(["PNG", 1280]);
  }, 120_000);
});

test("without a browser, --render says how to install one", async () => {
  const env = { WEBTAXON_BROWSER: join(scratchFolder(), "none") };
  const { code, stdout, stderr } = await runCli(["classify", savedPage(SHELL), "--render"], { env });
  expect([code, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(/no browser at .*apt install chromium/);
});

test("inspect lists a page's blocks with their classes and topics, with no browser", async () => {
  const site = await startWebServer({ "/": newsPage({ footer: "Copyright © 2024 \u009b31m. All rights reserved." }) });
  const { stdout } = await runCli(["inspect", site.url()]);
  expect(stdout).toMatch(
    /1 {2}(?:menu|header) .*\n {3}Home \| News.*\n2 {2}main +\d+ words · Science.*\n.*\n3 {2}footer/i,
  );
  expect(stdout).not.toContain("\u009b");
});

test("inspect refuses several pages, a model's flags, and a screenshot over its own input", async () => {
  const page = savedPage(newsPage());
  const list = join(scratchFolder(), "rows.jsonl");
  writeFileSync(list, `{"text": "one"}\n{"text": "two"}\n`);
  const runs = await Promise.all(
    [[list], [page, "--rules"], [page, "--screenshot", page]].map((args) => runCli(["inspect", ...args])),
  );
  expect(runs.map(({ code }) => code)).toEqual([2, 2, 2]);
  expect(runs[0]!.stderr).toContain("several pages");
  expect(readFileSync(page, "utf8")).toBe(newsPage());
});
