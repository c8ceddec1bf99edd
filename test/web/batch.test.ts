import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { gate, page as html, RECIPE, SPACE, TENNIS } from "../server/pages.js";
import { chromium } from "../support/chromium.js";
import { startWebServer } from "../support/web-server.js";
import { TOKEN } from "./samples.js";
import { expectAccessible, shows, useWebApp } from "./web-app.js";

describe.skipIf(!chromium)("the Batch view", { timeout: 180_000 }, () => {
  const open = useWebApp();

  test("Batch takes a file, shows its progress and topics as it goes, and gives the CSV in order", async () => {
    const slow = gate();
    const site = await startWebServer({ "/tennis": html(TENNIS), "/cake": html(RECIPE) });
    const other = await startWebServer({ "/": () => slow.opened.then(() => html(SPACE)) }, { host: "127.0.0.2" });
    const urls = [other.url(), site.url("/tennis"), site.url("/gone"), site.url("/cake")];
    const { page, button, link, list } = await open({ token: TOKEN });
    await page.goto(`/batch#token=${TOKEN}`);
    const upload = async (content: string | Buffer) => {
      const file = { name: "sites.csv", mimeType: "text/csv", buffer: Buffer.from(content) };
      await page.getByLabel("Choose a file").setInputFiles(file);
      await button("Start").click();
    };
    await upload("");
    await page.getByRole("alert").waitFor();
    await expectAccessible(page);

    await upload(Buffer.from("url,town\na.com,Besançon", "latin1"));
    await shows(page.getByRole("alert"), "give the field “Encoding” its name");
    expect(await page.getByLabel("Encoding").isVisible()).toBe(true);

    await upload(["url", ...urls].join("\n"));
    await shows(page, 'Columns read: address from "url"');
    await shows(page, "3 of 4 rows");
    await shows(list("Rows by topic"), "Sports");
    slow.open();
    await shows(page.getByRole("status"), "Done");
    await shows(list("Rows by topic"), "Science");
    expect(await list("Rows by status").textContent()).toBe("OK375%Error page125%");
    await expectAccessible(page);

    const [download] = await Promise.all([page.waitForEvent("download"), button("Download CSV").click()]);
    expect(download.suggestedFilename()).toBe("sites-topics.csv");
    const [, ...lines] = readFileSync(await download.path(), "utf8")
      .trim()
      .split("\n");
    expect(lines.map((line) => line.split(",")[1])).toEqual(urls);

    await link("New batch").click();
    await link("sites.csv").click();
    page.once("dialog", (dialog) => dialog.accept());
    await button("Delete").click();
    await shows(page, "None yet.");
  });
});
