import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { gate, page as html, RECIPE, TENNIS } from "../server/pages.js";
import { chromium } from "../support/chromium.js";
import { startWebServer } from "../support/web-server.js";
import { sheetOf } from "../support/workbooks.js";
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
    const { page, button, list } = await open();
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
    const pages = list("Pages").getByRole("listitem");
    await shows(pages.last().filter({ hasText: "Cup cakes" }), "Off topic");
    await expectAccessible(page);
    const [download] = await Promise.all([page.waitForEvent("download"), button("Download for Excel").click()]);
    const outcomes = (await sheetOf(readFileSync(await download.path()))).map(({ outcome }) => outcome);
    expect(outcomes).toEqual(["on-topic", "on-topic", "off-topic"]);
  });

  test("Crawl names failures and an unread seed, retries them, goes further, and fills the form again", async () => {
    const site = await startWebServer({
      "/robots.txt": { body: "User-agent: *\nDisallow: /members", headers: { "content-type": "text/plain" } },
      "/": html(`${TENNIS} <a href="/open">tennis open</a>`, "Courtside"),
      "/open": { status: 503 },
      "/more": html(`One more match. ${TENNIS}`, "More tennis"),
    });
    const { server, page, button, link, list } = await open();
    const seeds = [site.url(), site.url("/members")];
    await server.post("/v1/crawls", { seeds, topics: ["sports"], maxPages: 2, scope: "host", languages: ["en"] });
    await page.goto("/crawl/1");
    await shows(page, "It reached the limit of 2 pages.");
    await shows(list("Seeds and examples that could not be read"), /members.*robots\.txt/);
    await shows(page, "Only the seeds' hosts");
    await link("Refused 1").waitFor();
    await link("Failed 1").click();
    await shows(list("Pages"), "HTTP 503");

    site.routes["/open"] = html(`At the open. ${TENNIS}`, "The open");
    await button("Retry 1 failed page").click();
    await link("On topic 2").click();
    await button("Extend").click();
    await page.getByLabel("More seeds").fill(site.url("/more"));
    await expectAccessible(page);
    await button("Go on crawling").click();
    await shows(list("Pages"), "More tennis");
    await shows(page, "3 of at most 4 pages");

    await link("Start again from these").click();
    const sent = page.waitForRequest((request) => request.method() === "POST");
    await button("Start crawling").click();
    expect((await sent).postDataJSON()).toEqual((await server.job(1)).request);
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
