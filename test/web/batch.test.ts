import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { gate, page as html, RECIPE, SPACE, TENNIS } from "../server/pages.js";
import { chromium } from "../support/chromium.js";
import { startWebServer } from "../support/web-server.js";
import { contactsWorkbook, sheetOf } from "../support/workbooks.js";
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
    };
    await upload("");
    await page.getByRole("alert").waitFor();
    await expectAccessible(page);

    await upload(Buffer.from("url,town\na.com,Besançon", "latin1"));
    await shows(page.getByRole("alert"), "give the field “Encoding” its name");
    await page.getByLabel("Encoding").fill("windows-1252");
    await page.getByRole("cell", { name: "Besançon" }).waitFor();

    await upload(["url", ...urls].join("\n"));
    await button("Start").click();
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
    expect(lines.map((line) => line.split(",")[0])).toEqual(urls);

    await link("New batch").click();
    await link("sites.csv").click();
    page.once("dialog", (dialog) => dialog.accept());
    await button("Delete").click();
    await shows(page, "None yet.");
  });

  test("the first rows show before the run, and the rows after it, with their reasons and corrections", async () => {
    const site = await startWebServer({ "/tennis": html(TENNIS, "Club"), "/cake": html(RECIPE, "Bakery") });
    const { page, button, list } = await open();
    await page.goto("/batch");
    const choose = (name: string, buffer: Buffer) =>
      page.getByLabel("Choose a file").setInputFiles({ name, mimeType: "application/octet-stream", buffer });
    await choose("two.csv", Buffer.from("Ours,Theirs\na.test,b.test"));
    await shows(page.getByRole("alert"), "Choose one with the field “Column of addresses”");
    await page.getByLabel("Column of addresses").selectOption("Theirs");
    await shows(page, 'Will read address from "Theirs"');

    await choose("contacts.xlsx", contactsWorkbook([site.url("/tennis"), site.url("/cake"), site.url("/gone")]));
    await page.getByRole("columnheader", { name: "Company Address" }).waitFor();
    await page.getByRole("cell", { name: "09:30" }).first().waitFor();
    await expectAccessible(page);
    expect(site.requests).toEqual([]);
    await button("Start").click();
    await shows(page.getByRole("status"), "Done");
    const rows = list("Rows").getByRole("listitem");
    await shows(rows.filter({ hasText: "Club" }), /Because of: .*tennis/i);
    await expectAccessible(page);

    await page.getByRole("combobox", { name: "Status" }).selectOption("error-page");
    await expect
      .poll(() => rows.allTextContents(), { timeout: 30_000 })
      .toEqual([expect.stringMatching(/Row 3.*HTTP 404/)]);
    await page.getByRole("combobox", { name: "Status" }).selectOption("ok");
    await button(/Change topic.*cake/).click();
    await page.getByRole("radio").first().waitFor();
    await page.getByRole("combobox", { name: "The right topic" }).fill("sports");
    await page.getByRole("listbox", { name: "Topics" }).getByRole("option").first().click();
    await shows(rows.filter({ hasText: "Bakery" }), "A correction gave it this topic.");
    await list("Rows by topic").getByRole("link", { name: "Sports" }).click();
    await page.waitForURL(/topic=sports/);
    await expect.poll(() => rows.count(), { timeout: 30_000 }).toBe(2);

    const [download] = await Promise.all([page.waitForEvent("download"), button("Download for Excel").click()]);
    expect(download.suggestedFilename()).toBe("contacts-topics.xlsx");
    expect((await sheetOf(readFileSync(await download.path())))[1]).toMatchObject({
      Company: "Firm 2",
      topic: "sports",
    });
  });

  test("Resume works while the last requests of a stopped batch still hang, and an outage shows", async () => {
    let hangs = true;
    const site = await startWebServer({
      "*": ({ url }) => (hangs && /^\/[1-9]/.test(url!) ? new Promise(() => {}) : html(TENNIS)),
    });
    const other = await startWebServer({ "*": html(RECIPE) }, { host: "127.0.0.2" });
    const { server, page, button } = await open({ networkWaitMs: 170_000, fetch: { timeoutMs: 170_000 } });
    const urls = [other.url(), ...Array.from({ length: 12 }, (_, at) => site.url(`/${at}`))];
    await server.upload("name=list.txt", urls.join("\n"));
    await page.goto("/batch/1");
    await shows(page, "2 of 13 rows");
    await button("Stop").click();
    await button("Resume").waitFor();
    hangs = false;
    await button("Resume").click();
    await shows(page.getByRole("status"), "Done");
    expect((await server.job(1)).statuses).toEqual([{ id: "ok", count: 13 }]);

    hangs = true;
    await server.upload("name=list.txt", urls.join("\n"));
    await page.goto("/batch/2");
    await shows(page, "2 of 13 rows");
    await Promise.all([site.close(), other.close()]);
    await shows(page, "Waiting for the network");
    hangs = false;
    await Promise.all([site.reopen(), other.reopen()]);
    await shows(page.getByRole("status"), "Done");
    expect(await server.job(2)).toMatchObject({ statuses: [{ id: "ok", count: 13 }] });
  });

  test("a page's risk shows in its row of a batch, as it does in Classify", async () => {
    const { server, page, list } = await open();
    const casino = "Play slots and roulette for real money. Deposit now and get 50 free spins.";
    await server.upload("name=pages.jsonl", [casino, RECIPE].map((text) => JSON.stringify({ text })).join("\n"));
    await server.job(1);
    await page.goto("/batch/1");
    await shows(list("Rows").getByRole("listitem").first(), "Risk: Gambling");
    expect(await list("Rows").getByText("Risk:").count()).toBe(1);
    await page.goto(`/classify?text=${encodeURIComponent(casino)}`);
    await shows(page.getByLabel("Result"), /Risk: Gambling .* play for money/);
  });
});
