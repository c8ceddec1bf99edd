import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { describe, expect, test, vi } from "vitest";
import { RECIPE } from "../server/pages.js";
import { jsonLines, readySet, SET_ROWS } from "../support/category-sets.js";
import { chromium } from "../support/chromium.js";
import { MARKUP, TOKEN } from "./samples.js";
import { expectAccessible, shows, useWebApp } from "./web-app.js";

const fileOf = (content: string) => ({ name: "pages.jsonl", mimeType: "text/plain", buffer: Buffer.from(content) });

/** The number of the page that is up for labelling, once keys act on it. */
async function seenPage(page: Page, other?: number) {
  const link = page.locator('.label-desk[aria-busy="false"] .address a');
  return vi.waitUntil(
    async () => {
      const url = await link.getAttribute("href");
      const number = SET_ROWS.findIndex((row) => row.url === url) + 1;
      return number !== other && number;
    },
    { timeout: 50_000 },
  ) as Promise<number>;
}

describe.skipIf(!chromium)("the Categories view", { timeout: 180_000 }, () => {
  const open = useWebApp();

  test("discovers a file's categories, and renames, merges, splits, deletes and undoes", async () => {
    const { page, button, link, list } = await open({ token: TOKEN });
    await page.goto(`/categories#token=${TOKEN}`);
    const upload = async (rows: object[]) => {
      await page.getByLabel("Choose a file").setInputFiles(fileOf(jsonLines(rows)));
      await button("Read the file").click();
    };
    await upload(SET_ROWS.slice(0, 3));
    await shows(page.getByRole("alert"), "too few");
    await expectAccessible(page);
    await upload(SET_ROWS.map(() => ({ text: RECIPE })));
    await shows(page.getByRole("alert"), "all alike");
    await button("Delete this set").click();

    await upload([...SET_ROWS, SET_ROWS[0]!]);
    await shows(page, "Left out: duplicate (1).");
    await expectAccessible(page);
    await button("Take the labels").click();
    await shows(page, "4 categories · 60 labels");
    await button("Undo").click();
    await page.getByLabel("Number of groups").fill("4");
    await button("Discover").click();
    const names = list("Categories").getByRole("heading");
    const hasCards = (count: number) => expect.poll(() => names.count(), { timeout: 50_000 }).toBe(count);
    await shows(list("Categories"), "15 pages");
    await hasCards(4);

    await button(/^Edit/).first().press("Enter");
    await page.keyboard.press("ControlOrMeta+A");
    await page.keyboard.type(MARKUP);
    await expectAccessible(page);
    await page.keyboard.press("Enter");
    await shows(names, MARKUP);

    await button(/^Merge/)
      .nth(1)
      .click();
    await page.getByLabel("Merge into").selectOption({ label: MARKUP });
    await page.getByRole("button", { name: "Merge", exact: true }).click();
    await shows(list("Categories"), "30 pages");
    await button(`Split ${MARKUP}`).click();
    await page.keyboard.press("Enter");
    await hasCards(4);
    await button(/^Delete/)
      .first()
      .dblclick({ delay: 100 });
    await hasCards(3);

    await page.reload();
    await shows(page.getByRole("status"), "Deleted");
    await page.keyboard.press("u");
    await hasCards(4);
    await link("All category sets").click();
    await shows(list("Your category sets"), "60 pages · 4 categories");
  });

  test("labels from the keyboard, never a page that was not seen, and shows the score and the confusions", async () => {
    const { server, page, button, link, list } = await open();
    const set = await readySet(server);
    const labelled = async () => (await set.get("/pages?show=labelled")).items.map((one: { page: number }) => one.page);
    await page.clock.install();
    await page.goto(`/categories/${set.id}?tab=label&checks=1`);
    const first = await seenPage(page);
    await expectAccessible(page);
    expect(await list("Categories to choose from").textContent()).not.toContain("%");

    // With the clock stopped, the next page is never on the screen for long enough.
    await page.clock.pauseAt((await page.evaluate<number>("Date.now()")) + 60_000);
    for (const key of [String(Math.ceil(first / 15)), "1", "2", "j"]) await page.keyboard.press(key);
    await button(/Cooking/).click({ force: true });
    await page.clock.resume();
    const second = await seenPage(page, first);
    await shows(page.getByRole("region", { name: "Held-out score" }), "to 100%, on 1 page");
    expect([await labelled(), (await set.get()).skipped]).toEqual([[first], 0]);

    await button(second > 45 ? /Cooking/ : /Banking/).dblclick({ delay: 400 });
    const third = await seenPage(page, second);
    await page.keyboard.press("j");
    await seenPage(page, third);
    await page.keyboard.press("u");
    await shows(page.getByRole("status"), "Labelled");
    await expect.poll(() => seenPage(page), { timeout: 50_000 }).toBe(third);
    expect((await labelled()).sort()).toEqual([first, second].sort());

    await link(/^Score$/).click();
    await shows(page, "1 of 2");
    await expectAccessible(page);
    await list("Confusions").getByRole("link", { name: "1 page" }).click();
    await shows(list("Pages"), "Your label");
    await expectAccessible(page);
    await list("Pages").getByRole("link").first().click();
    expect(await seenPage(page)).toBe(second);

    // Another tab has changed what the digits mean.
    await set.change({ action: "list", text: Array.from("abcdefghijkl", (letter) => `Kind ${letter}`).join("\n") });
    await page.keyboard.press("1");
    await shows(page.getByRole("alert"), "changed elsewhere");
    expect(await labelled()).toEqual([]);
    await seenPage(page);
    await page.keyboard.press("t");
    await page.keyboard.type("kind l");
    await page.keyboard.press("Enter");
    await shows(page.getByRole("status"), "Labelled “Kind l”");
  });

  test("starts from the directory and a typed list, and gives its model to Classify, to Batch and as a file", async () => {
    const { server, page, button, link, list } = await open();
    await server.post("/v1/classify/batch?store", { rows: SET_ROWS });
    await page.goto("/categories");
    await button("Use the directory's pages").click();
    await page.getByLabel(/^Categories one a line/).fill("Home/Kitchen: recipe, oven\nsports\nMoney");
    await button("Use this list").click();
    await link(/^Use$/).click();
    await shows(page, "Take it with you");
    await expectAccessible(page);
    const [download] = await Promise.all([page.waitForEvent("download"), button("Taxonomy file").click()]);
    expect(download.suggestedFilename()).toBe("Directory.yaml");
    expect(readFileSync(await download.path(), "utf8")).toContain("Home/Kitchen");

    await link("Classify a page").click();
    await page.getByLabel("An address, HTML or text").fill(RECIPE);
    await page.keyboard.press("Enter");
    await shows(list("Topic"), "Home › Kitchen");
    expect(await page.getByRole("region", { name: "Result" }).getByRole("link").count()).toBe(0);
    expect(await button("Add to the directory").count()).toBe(0);
    await expectAccessible(page);
    await page.getByLabel("Model").selectOption("");
    await shows(list("Topic"), "Food");

    await link("Batch").click();
    await page.getByLabel("Model").selectOption({ index: 1 });
    expect(await page.getByLabel("Add the pages to the directory").count()).toBe(0);
    await page.getByLabel("Choose a file").setInputFiles(fileOf(jsonLines(SET_ROWS)));
    await button("Start").click();
    await shows(list("Rows by topic"), "Kitchen 15");
    await shows(list("Rows"), /^sports$/);
    await expectAccessible(page);
  });
});
