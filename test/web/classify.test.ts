import { describe, expect, test } from "vitest";
import { page as html, RECIPE, TENNIS } from "../server/pages.js";
import { chromium } from "../support/chromium.js";
import { startWebServer } from "../support/web-server.js";
import { ESCAPED, MARKUP, PERSIAN, storePages } from "./samples.js";
import { expectAccessible, shows, useWebApp } from "./web-app.js";

describe.skipIf(!chromium)("the Classify view", { timeout: 180_000 }, () => {
  const open = useWebApp();

  test("Classify shows a page's topic and facts, marks the deciding words and greys what was ignored", async () => {
    const { page, button, list } = await open();
    await page.goto("/");
    const background = () => page.evaluate("getComputedStyle(document.body).backgroundColor");
    const light = await background();
    await button("Use the dark theme").click();
    await page.reload();
    expect(await background()).not.toBe(light);
    await button("Use the light theme").click();
    expect(await background()).toBe(light);

    await button("An English guide").click();
    await shows(list("Topic"), "Science › Space");
    expect(await page.locator(".facts").textContent()).toMatch(/Kind.+%LanguageEnglishStatusOK/);
    expect(await page.locator(".sheet-text mark").allTextContents()).toContain("telescope");
    await shows(page.locator(".ignored"), "We use cookies");
    await expectAccessible(page);
    await page.getByLabel("Show ignored blocks").uncheck();
    await page.getByText("We use cookies").waitFor({ state: "detached" });

    const dataTransfer = await page.evaluateHandle(
      (content) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([content], "cake.html"));
        return transfer;
      },
      html(`${RECIPE} ${ESCAPED}`),
    );
    await page.dispatchEvent("main", "drop", { dataTransfer });
    await shows(list("Topic"), "Recipes");
    await shows(page.locator(".sheet-text"), MARKUP);
    expect(await page.locator("main img").count()).toBe(0);

    await page.getByRole("textbox").fill(PERSIAN);
    await page.keyboard.press("Enter");
    await shows(list("Topic"), "Sports");
    await page.reload();
    expect(await page.locator(".sheet-text p:dir(rtl)").textContent()).toBe(PERSIAN);
  });

  test("an address in a shared link is fetched only after a click, and can be kept and corrected", async () => {
    const site = await startWebServer({ "/final": html(TENNIS, "The final") });
    const { server, page, button, list } = await open();
    await page.goto(`/classify?url=${site.url("/final")}`);
    await shows(page, "Press Classify to fetch it");
    expect(site.paths()).toEqual([]);
    await button("Classify").click();
    await shows(list("Topic"), "Sports");
    expect((await server.get("/v1/pages")).body.total).toBe(0);

    await button("Add to the directory").click();
    await shows(page, "Added.");
    await button("Change topic").click();
    await page.getByLabel("The right topic").fill("golf");
    await page.keyboard.press("Enter");
    await shows(list("Topic"), "Golf");
    expect((await server.get("/v1/pages")).body.items).toMatchObject([{ result: { corrected: true } }]);

    await page.getByRole("textbox").fill(site.url("/gone"));
    await page.keyboard.press("Enter");
    await shows(page, "The site answered with an error page.");
    await page.goBack();
    await shows(list("Topic"), "Golf");

    await server.close();
    await button("Classify").click();
    await shows(page.getByRole("alert"), "The server does not answer");
  });

  test("a correction says what it covers, covers no more, and is undone on the spot", async () => {
    const site = await startWebServer({ "/": html(TENNIS, "The club") });
    const { server, page, button, list } = await open();
    await storePages(server, { [site.url("/cake")]: html(RECIPE, "Cake") });
    const topicOfCake = async () => (await server.directory.page(site.url("/cake")))!.result.topics[0]!.id;
    await page.goto("/classify");
    await page.getByRole("textbox").fill(`“${site.url()}”`);
    await page.keyboard.press("Enter");
    await button("Change topic").click();
    await shows(page, "other pages keep their topics");
    await expectAccessible(page);
    await page.keyboard.type("soccer\n");
    await shows(list("Topic"), "Football");
    expect(await topicOfCake()).toBe("food/recipes");
    await button("Undo").click();
    await shows(list("Topic"), "Tennis");

    await button("Change topic").click();
    await page.getByRole("radio", { name: "Host" }).check();
    await shows(page, "All of 127.0.0.1 and no subdomain: 1 stored page, and any added later");
    await page.getByLabel("The right topic").fill("movies");
    await page.getByRole("option", { name: "Film" }).dblclick();
    await shows(page, "all of 127.0.0.1, without subdomains");
    expect(await topicOfCake()).toBe("entertainment/film");
  });

  test("pasted and dropped pages are kept and corrected, each on its own", async () => {
    const { server, page, button, list } = await open();
    await page.goto("/classify");
    await page.getByRole("textbox").fill(html(TENNIS, "Pasted"));
    await page.keyboard.press("Enter");
    await button("Change topic").click();
    await page.keyboard.type("golf\n");
    await shows(list("Topic"), "Golf");
    for (const [content, topic] of [
      [RECIPE, "Recipes"],
      [TENNIS, "Tennis"],
    ] as const) {
      await page
        .locator("[type=file]")
        .setInputFiles({ name: "index.html", mimeType: "text/html", buffer: Buffer.from(html(content)) });
      await shows(list("Topic"), topic);
      await button("Add to the directory").click();
      await shows(page, "Added.");
    }
    const { items } = await server.directory.pages();
    expect(items.map(({ result }) => result.topics[0]!.id)).toEqual(["sports/tennis", "food/recipes", "sports/golf"]);
    await page.goto(`/review/${items[0]!.id}`);
    await shows(page.locator(".desk"), "Only this page");
  });

  test("two pasted columns are classified as addresses, and a name with a dot can be text", async () => {
    const site = await startWebServer({ "/a": html(TENNIS, "The club"), "/b": html(RECIPE, "A cake") });
    const { page, button, list } = await open();
    await page.goto("/classify");
    await page.getByRole("textbox").fill(`Name\tSite\nClub\t${site.url("/a")}\nBakery\t${site.url("/b")}`);
    await shows(page, "2 addresses to fetch");
    await page.keyboard.press("Enter");
    await shows(list("Results"), "Tennis");
    await shows(list("Results"), "Recipes");
    await expectAccessible(page);
    await button("Start a batch").click();
    await page.waitForURL("/batch/1");

    await page.goto("/classify");
    await page.getByRole("textbox").fill("tennis.example");
    await button("Take it as text").click();
    await button("Classify").click();
    await page.reload();
    await shows(page.locator(".sheet-text"), "tennis.example");
    await shows(page.locator(".composer"), "Plain text");
  });

  test("Classify names the flag that a private address needs", async () => {
    const site = await startWebServer({ "/final": html(TENNIS) });
    const { page, button } = await open({ allowPrivate: false });
    await page.goto(`/classify?url=${site.url("/final")}`);
    await button("Classify").click();
    await shows(page, "start the server with --allow-private");
    expect(site.paths()).toEqual([]);
  });

  test("a page that gives no topic shows what is known of its site", async () => {
    const { page, list } = await open();
    // The row has its own HTML, so the address is only a name.
    await page.route("**/v1/explain*", (route) =>
      route.continue({ postData: JSON.stringify({ url: "https://bet365.com/", html: "<p>Hi" }) }),
    );
    await page.goto("/classify?text=Hi");
    await shows(list("The site"), "Gambling");
  });
});
