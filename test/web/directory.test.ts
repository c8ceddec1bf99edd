import { describe, expect, test } from "vitest";
import { page as html, RECIPE, SPACE, TENNIS } from "../server/pages.js";
import { chromium } from "../support/chromium.js";
import { startWebServer } from "../support/web-server.js";
import { ESCAPED, MARKUP, storePages, TOKEN } from "./samples.js";
import { expectAccessible, shows, useWebApp } from "./web-app.js";

describe.skipIf(!chromium)("the Directory view", { timeout: 180_000 }, () => {
  const open = useWebApp();

  test("Directory leads from categories to sites, and groups search results at an address that can be shared", async () => {
    const { server, page, link, list } = await open();
    await page.goto("/directory");
    await shows(page, "The directory is empty");
    await storePages(server, {
      "https://tennis.example/": html(`${TENNIS} Quokka.`, `Courtside ${ESCAPED}`),
      "https://cake.example/": html(`${RECIPE} Quokka.`, "Cakes"),
      "https://sky.example/": html(SPACE, "The night sky"),
    });
    await page.reload();
    await shows(page, "3 sites and 3 pages");
    await expectAccessible(page);
    await link("Sports 1").click();
    await shows(list("Sites"), `Courtside ${MARKUP}`);
    expect(await link("Courtside").getAttribute("href")).toBe("https://tennis.example/");

    await page.keyboard.press("/");
    await page.keyboard.type("quokka\n");
    await link("Search everywhere").click();
    await link("Cakes").waitFor();
    expect(page.url()).toBe(`${server.url}/directory?q=quokka`);
    await page.reload();
    await link("Cakes").waitFor();
    expect((await page.locator(".group-head h2").allTextContents()).sort()).toEqual(["Food and drink", "Sports"]);
    await expectAccessible(page);
  });

  test("a visitor reads the public directory in their language and submits a site, which the owner accepts", async () => {
    const site = await startWebServer({ "/": html(SPACE, "The night sky") });
    const { server, page, button, link, list } = await open({ public: true, token: TOKEN }, { locale: "fa-IR" });
    await storePages(server, { "https://tennis.example/": html(TENNIS, "Courtside") });
    await page.goto("/");
    await page.locator(".index:dir(rtl)").getByRole("link", { name: "ورزش" }).first().click();
    await shows(list("Sites"), "Courtside");
    expect(await page.getByLabel("Views").getByRole("link").allTextContents()).toEqual(["Directory", "Submit a site"]);
    expect(await button("Change topic").count()).toBe(0);
    await page.getByLabel("Topic names in").selectOption("en");
    await shows(page.getByRole("heading", { level: 1 }), "Sports");

    await link("Submit a site").click();
    await page.getByLabel("Address").fill(site.url());
    await page.getByLabel("Note").fill(MARKUP);
    await page.getByLabel("Category").fill("physics");
    await expectAccessible(page);
    await page.getByRole("option", { name: "Physics" }).first().click();
    await button("Submit for review").click();
    await shows(page, "now waits for review");

    await page.goto("/review/submissions");
    await page.getByLabel("Token").fill("a guess");
    await page.keyboard.press("Enter");
    await shows(page.getByRole("alert"), "not this server's token");
    await page.getByLabel("Token").fill(TOKEN);
    await page.keyboard.press("Enter");
    await shows(list("Submissions"), MARKUP);
    await expectAccessible(page);
    await button("Accept").click();
    await shows(page, "under Science › Physics");
    expect((await server.get("/v1/sites?topic=science/physics")).body.total).toBe(1);

    await server.visitor.post("/v1/submissions", { url: site.url(), topic: "gambling" });
    await page.reload();
    await shows(page, "You have already filed this under Science › Physics. The visitor proposes Gambling.");
    await button("Accept").click();
    await shows(page.getByRole("status"), /Added .* under Science › Physics/);
  });

  test("the owner hides a site, and signing out takes it off the screen in every tab", async () => {
    const { server, page, button, list } = await open({ public: true, token: TOKEN });
    await storePages(server, { "https://tennis.example/": html(TENNIS, "Courtside") });
    await page.goto(`/directory?topic=sports#token=${TOKEN}`);
    await button("Hide tennis.example").click();
    await button("Stop hiding").waitFor();
    await page.goto("/review/hidden");
    await page.getByLabel("Site to hide").fill("other.example");
    await page.keyboard.press("Enter");
    await shows(list("Hidden sites"), "other.example");
    await expectAccessible(page);

    await page.goto("/directory?q=tennis");
    await shows(page, "Courtside");
    const [tab] = await Promise.all([
      page.waitForEvent("popup"),
      page.evaluate("void open('/directory?topic=sports')"),
    ]);
    await shows(tab, "Courtside");
    await button("Sign out").click();
    for (const one of [page, tab]) {
      await one.getByRole("link", { name: "Sign in" }).waitFor();
      expect(await one.content()).not.toMatch(/Courtside|tennis/);
    }
  });
});
