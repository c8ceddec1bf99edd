import { chmodSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { findBrowser } from "../../../src/net/render/find-browser.js";
import type { RenderOptions } from "../../../src/net/render/render-options.js";
import { Renderer } from "../../../src/net/render/renderer.js";
import { chromium, FILLER, PATIENT } from "../../support/chromium.js";
import { scratchFolder } from "../../support/scratch-folder.js";
import { testFetcher } from "../../support/test-fetcher.js";
import { startWebServer } from "../../support/web-server.js";

function testRenderer(options: RenderOptions = PATIENT) {
  const renderer = new Renderer(options);
  onTestFinished(() => renderer.close());
  return renderer;
}

describe.skipIf(!chromium)("the renderer", () => {
  test("serves many pages with one browser, and keeps nothing from one to the next", async () => {
    const renderer = testRenderer({ ...PATIENT, tabs: 1 });
    const browser = await renderer.browser();
    const html = `<script>alert("Hi"); document.write("visit " + (localStorage.n = Number(localStorage.n ?? 0) + 1))</script>`;
    const outcomes = await Promise.all([1, 2].map(() => renderer.render({ html: html + FILLER })));
    for (const outcome of outcomes)
      expect(outcome).toMatchObject({ layout: { html: expect.stringContaining("visit 1<") } });
    expect(await renderer.browser()).toBe(browser);
    expect(browser.contexts()).toEqual([]);
  });

  test("replaces a browser that dies, and renders the page under way again", async () => {
    const renderer = testRenderer();
    const first = await renderer.browser();
    const { processInfo } = await (await first.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
    const site = await startWebServer({
      "/app.js": () => {
        if (site.requests.length === 1) process.kill(processInfo.find(({ type }) => type === "browser")!.id, "SIGKILL");
        return { status: 404 };
      },
    });
    const network = { fetcher: testFetcher(), from: { isPrivate: false, headers: {} } };
    const outcome = await renderer.render({
      url: site.url(),
      html: `${FILLER}<script src="/app.js"></script>`,
      network,
    });
    expect(outcome.ok).toBe(true);
    expect(await renderer.browser()).not.toBe(first);
  });

  test("gives up on a page at its time limit", async () => {
    const outcome = await testRenderer({ timeoutMs: 1 }).render({ html: FILLER });
    expect(outcome).toMatchObject({ ok: false, error: { code: "render-timeout" } });
  });

  test("never waits for a script that does not end", async () => {
    const outcome = await testRenderer({ timeoutMs: 6000 }).render({ html: `<p>before<script>for (;;);</script>` });
    // A busy machine may need the rest of the time to take the layout.
    if (outcome.ok) expect(outcome.isComplete).toBe(false);
    else expect(outcome.error.code).toBe("render-timeout");
  });

  test("refuses a page that grows too large, and goes on", async () => {
    const renderer = testRenderer();
    const html = `${FILLER}<div id="bin" hidden></div><script>bin.innerHTML = "<i></i>".repeat(70000)</script>`;
    expect(await renderer.render({ html })).toMatchObject({ ok: false, error: { code: "render-too-large" } });
    expect((await renderer.render({ html: FILLER })).ok).toBe(true);
  });
});

test.each([{ tabs: 0 }, { timeoutMs: -1 }, { timeoutMs: Number.NaN }])("the options %j are refused", (options) => {
  expect(() => new Renderer(options)).toThrow(/Give a whole number/);
});

test("the browser is the one named, or else one on PATH, and a missing one comes with advice", () => {
  const PATH = scratchFolder();
  const [onPath, named] = ["google-chrome", "mine"].map((name) => join(PATH, name)) as [string, string];
  expect(() => findBrowser(named, { PATH })).toThrow(/none was found.*apt install chromium/);
  for (const path of [onPath, named]) {
    writeFileSync(path, "");
    chmodSync(path, 0o755);
  }
  expect(findBrowser(named, { PATH })).toBe(onPath);
  expect(findBrowser("", { PATH, WEBTAXON_BROWSER: "mine" })).toBe(named);
  expect(() => findBrowser(named, { PATH, WEBTAXON_BROWSER: PATH })).toThrow(/no browser at/);
});
