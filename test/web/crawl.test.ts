import { describe, expect, test } from "vitest";
import { gate, page as html, RECIPE, TENNIS } from "../server/pages.js";
import { chromium } from "../support/chromium.js";
import { startWebServer } from "../support/web-server.js";
import { expectAccessible, shows, useWebApp } from "./web-app.js";

describe.skipIf(!chromium)("the Crawl view", { timeout: 180_000 }, () => {
  const open = useWebApp();

  test("Crawl takes seeds and a topic, draws the harvest as it grows, and stops and resumes", async () => {
    const slow = gate();
    const links = '<a href="/open">tennis open</a> <a href="/cup">tennis cup</a>';
    const site = await startWebServer({
      "/": html(`${TENNIS} ${links}`, "Courtside"),
      "/open": () => slow.opened.then(() => html(`At the open. ${TENNIS}`, "The open")),
      "/cup": () => slow.opened.then(() => html(RECIPE, "Cup cakes")),
    });
    const { page, button, link, list } = await open();
    await page.goto("/crawl");
    await page.getByLabel("Seeds one a line").fill(site.url());
    await button("Start crawling").click();
    await shows(page.getByRole("alert"), "Pick a topic");
    await page.getByRole("combobox", { name: "Topics" }).fill("sports");
    await page.keyboard.press("Enter");
    await button("Start crawling").click();

    await page.getByRole("img", { name: "100% of 1 page on topic" }).waitFor();
    await button("Stop").click();
    await button("Resume").click();
    slow.open();
    await shows(page.getByRole("status"), "Done");
    await page.getByRole("img", { name: "67% of 3 pages on topic" }).waitFor();
    await shows(list("Latest pages").getByRole("listitem").filter({ hasText: "Cup cakes" }), "Off topic");
    await expectAccessible(page);
    await link("See the pages").click();
    await shows(list("Pages"), "The open");
  });

  test("Crawl keeps to the depth and the languages that are typed", async () => {
    const site = await startWebServer({ "/": html(`${TENNIS} <a href="/open">tennis open</a>`, "Courtside") });
    const { page, button } = await open();
    await page.goto(`/crawl?seed=${site.url()}&topic=sports`);
    await page.getByLabel("Most clicks from a seed").fill("0");
    await page.getByLabel("Only these languages").fill("EN, ro");
    const sent = page.waitForRequest((request) => request.method() === "POST");
    await button("Start crawling").click();
    expect((await sent).postDataJSON()).toMatchObject({ maxDepth: 0, languages: ["en", "ro"] });
    await shows(page.getByRole("status"), "Done");
    await page.getByRole("img", { name: "100% of 1 page on topic" }).waitFor();
  });
});
