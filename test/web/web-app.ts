import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import axe from "axe-core";
import { type Browser, type BrowserContextOptions, chromium, type Locator, type Page } from "playwright-core";
import { build } from "vite";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { packageFile } from "../../src/package-file.js";
import type { ServerOptions } from "../../src/server/server-options.js";
import { chromium as executablePath, PATIENT, QUIET } from "../support/chromium.js";
import { startServer } from "../support/start-server.js";

const LAPTOP = { width: 1200, height: 800 };
const PHONE = { width: 360, height: 740 };

/** Builds the app and starts one browser for the enclosing suite. Each `open` is a new server and a new visitor. */
export function useWebApp() {
  let browser: Browser;
  let webFolder: string;

  beforeAll(async () => {
    webFolder = mkdtempSync(join(tmpdir(), "webtaxon-web-"));
    await build({ root: packageFile("web"), logLevel: "warn", build: { outDir: webFolder } });
    browser = await chromium.launch({ executablePath, args: QUIET });
  });
  afterAll(async () => {
    await browser?.close();
    rmSync(webFolder, { recursive: true, force: true });
  }, 120_000);

  return async function open(options: Partial<ServerOptions> = {}, visitor: BrowserContextOptions = {}) {
    const server = await startServer({ webFolder, allowPrivate: true, ...options });
    const page = await browser.newPage({ baseURL: server.url, viewport: LAPTOP, reducedMotion: "reduce", ...visitor });
    page.setDefaultTimeout(PATIENT.timeoutMs);
    const problems: string[] = [];
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("console", (message) => /Content Security|Trusted/.test(message.text()) && problems.push(message.text()));
    page.on("request", (request) => new URL(request.url()).origin === server.url || problems.push(request.url()));
    onTestFinished(async () => {
      await page.close();
      expect(problems, "script errors, policy violations and requests to other hosts").toEqual([]);
    });
    const button = (name: string | RegExp) => page.getByRole("button", { name });
    const link = (name: string | RegExp) => page.getByRole("link", { name }).first();
    const list = (name: string) => page.getByRole("list", { name, exact: true });
    return { server, page, button, link, list };
  };
}

/** Waits until a part of the page shows a text. */
export async function shows(part: Page | Locator, text: string | RegExp) {
  await part.getByText(text).first().waitFor();
}

/** No serious finding of axe-core on a laptop in light or on a phone in dark, and nothing wider than the screen. */
export async function expectAccessible(page: Page) {
  if (await page.evaluate("typeof axe === 'undefined'")) await page.evaluate(axe.source);
  for (const [colorScheme, viewport] of [
    ["dark", PHONE],
    ["light", LAPTOP],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(viewport);
    const { violations } = await page.evaluate<axe.AxeResults>(
      "axe.run({ preload: false, resultTypes: ['violations'] })",
    );
    const serious = violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
    expect(serious, colorScheme).toEqual([]);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBeLessThanOrEqual(viewport.width);
  }
}
