import { describe, expect, onTestFinished, test } from "vitest";
import { page as html, RECIPE, SPACE, TENNIS } from "../server/pages.js";
import { chromium } from "../support/chromium.js";
import { startWebServer } from "../support/web-server.js";
import { ESCAPED, MARKUP, storePages, TOKEN } from "./samples.js";
import { expectAccessible, shows, useWebApp } from "./web-app.js";

describe.skipIf(!chromium)("the Directory view", { timeout: 180_000 }, () => {
  const open = useWebApp();

  test("Directory leads from categories to sites, and to search results at an address that can be shared", async () => {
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
    const roots = await page.getByLabel("Results by category").getByRole("link").allTextContents();
    expect(roots).toEqual(["Food and drink 1", "Sports 1"]);
    expect(new Set(await list("Results").locator("mark").allTextContents())).toEqual(new Set(["Quokka"]));
    await expectAccessible(page);
  });

  test("hits come best first and are counted whole, with their words marked and a way to pages like them", async () => {
    const { server, page, link, list } = await open();
    const others = Array.from({ length: 24 }, (_, at) => [
      `https://${at}.example/`,
      html(`${at % 2 ? RECIPE : SPACE} ${ESCAPED} A racket, number ${at}.`, `Page ${at}`),
    ]);
    await storePages(server, {
      ...Object.fromEntries(others),
      "http://club.example:8080/shop": html(TENNIS, "Rackets"),
      "https://open.example/": html(`${TENNIS.replace(/racket/gi, "")} Wimbledon.`, "The open"),
    });
    await page.goto("/directory?q=racket");
    const hits = list("Results").getByRole("listitem");
    await shows(page.getByRole("status"), "26 results");
    expect(await hits.first().getByRole("link").first().getAttribute("href")).toBe("http://club.example:8080/shop");
    await shows(hits.nth(1), "A racket, number");
    await link("Next").click();
    await shows(list("Matched by category"), "The open");

    await link("More like this open.example").click();
    await shows(list("Results").getByRole("listitem").first(), "Rackets");
    await page.getByLabel("Only other sites").check();
    await page.reload();
    expect(await page.getByLabel("Only other sites").isChecked()).toBe(true);
    await expectAccessible(page);
  });

  test("the public directory speaks the chosen language, and so does a link to it in another browser", async () => {
    const { server, page, link } = await open({ public: true, token: TOKEN });
    await storePages(server, { "https://tennis.example/": html(TENNIS, "Courtside") });
    await page.goto("/");
    await page.getByLabel("Language").selectOption("ro");
    await shows(page, "1 site și 1 pagină");
    await link("Sport 1").click();
    await page.getByLabel("Caută în director").fill("tennis");
    await page.keyboard.press("Enter");
    await shows(page.getByRole("status"), "1 rezultat");
    expect(await link("Propune un site").getAttribute("href")).toBe("/submit?names=ro");

    const other = await page.context().browser()!.newPage({ locale: "de-DE" });
    onTestFinished(() => other.close());
    await other.goto(page.url());
    await shows(other, "Căutare: tennis");
    for (const [language, words] of Object.entries({ es: "Páginas similares", cs: "Podobné stránky", fa: "۱ نتیجه" })) {
      await other.goto(`${server.url}/directory?q=tennis&names=${language}`);
      await shows(other, words);
    }
    await other.locator("html[lang=fa]:dir(rtl)").waitFor();
    await expectAccessible(other);
    await other.getByRole("link", { name: "پیشنهاد وبگاه" }).click();
    await other.getByLabel("نشانی").fill("no address");
    await other.keyboard.press("Enter");
    await shows(other.getByRole("alert"), "example.org بنویسید");
  });

  test("a visitor reads the public directory in their language and submits a site, which the owner accepts", async () => {
    const site = await startWebServer({ "/": html(SPACE, "The night sky") });
    const { server, page, button, link, list } = await open({ public: true, token: TOKEN }, { locale: "fa-IR" });
    await storePages(server, { "https://tennis.example/": html(TENNIS, "Courtside") });
    await page.goto("/");
    await page.locator(".index:dir(rtl)").getByRole("link", { name: "ورزش" }).first().click();
    await shows(list("وبگاه‌ها"), "Courtside");
    await page.getByLabel("زبان").selectOption("en");
    await shows(page.getByRole("heading", { level: 1 }), "Sports");
    expect(await page.getByLabel("Views").getByRole("link").allTextContents()).toEqual(["Directory", "Submit a site"]);
    expect(await button("Change topic").count()).toBe(0);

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
