import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { gate, page as html, RECIPE, SPACE, TENNIS } from "../server/pages.js";
import { chromium } from "../support/chromium.js";
import type { TestServer } from "../support/start-server.js";
import { startWebServer } from "../support/web-server.js";
import { expectAccessible, shows, useWebApp } from "./web-app.js";

const TOKEN = "a-token-for-the-tests";
const MARKUP = "<img src=x onerror=alert(1)>";
const ESCAPED = MARKUP.replace("<", "&lt;");
const PERSIAN = "FIFA اعلام کرد که تیم ملی فوتبال با دو گل در نیمه دوم پیروز شد و سرمربی از بازیکنان تشکر کرد.";

async function storePages(server: TestServer, pages: Record<string, string>) {
  const rows = Object.entries(pages).map(([url, html]) => ({ url, html }));
  expect((await server.post("/v1/classify/batch?store=true", { rows })).status).toBe(200);
}

describe.skipIf(!chromium)("the web app", { timeout: 180_000 }, () => {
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

  test("Classify names the flag that a private address needs", async () => {
    const site = await startWebServer({ "/final": html(TENNIS) });
    const { page, button } = await open({ allowPrivate: false });
    await page.goto(`/classify?url=${site.url("/final")}`);
    await button("Classify").click();
    await shows(page, "start the server with --allow-private");
    expect(site.paths()).toEqual([]);
  });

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

  test("an unsure page is called so, and Review offers its closest topics", async () => {
    const { server, page, list } = await open();
    const row = { url: "https://vague.example/a", text: "Some notes on this and that" };
    await storePages(server, { "https://tennis.example/": html(TENNIS, "Courtside") });
    await server.post("/v1/classify?store&minScore=1", row);
    await page.goto(`/classify?text=${encodeURIComponent("ეს არის ტექსტი ქართულ ენაზე")}`);
    await shows(page.getByLabel("Result"), "no topic is likely enough");
    await page.goto("/review");
    await shows(page.locator(".desk"), "Unsure");
    await list("Likely topics").getByRole("button").first().click();
    await shows(page.locator(".desk"), "Courtside");
    expect((await server.directory.page(row.url))!.result).toMatchObject({ status: "ok", corrected: true });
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

  test("Review corrects the least certain pages from the keyboard, then adapts the model and rolls it back", async () => {
    const { server, page, button, link, list } = await open();
    const clubs = [1, 2, 3, 4, 5, 6].map((n) => [`https://club${n}.example/news`, html(TENNIS, `Club ${n}`)]);
    await storePages(server, Object.fromEntries(clubs));
    const queue = (await server.get("/v1/pages?review=true")).body.items;
    const reaches = (place: number) => shows(page.locator(".desk[aria-busy=false]"), queue[place].result.title);
    const corrections = async () => (await server.get("/v1/corrections")).body.items;

    await page.goto("/review");
    await reaches(0);
    await expectAccessible(page);
    await page.keyboard.press("j");
    await reaches(1);
    const { opinion } = (await server.get(`/v1/pages/${queue[1].id}`)).body;
    for (const key of ["Shift+Digit1", "s", "2"]) await page.keyboard.press(key);
    await reaches(2);
    expect(await corrections()).toMatchObject([
      { scope: "site", topics: [opinion.topics[0].id, opinion.topics[1].id] },
    ]);
    await page.keyboard.press("u");
    await reaches(1);
    expect(await corrections()).toEqual([]);
    await page.keyboard.press("k");
    for (const place of queue.keys()) {
      await reaches(place);
      await page.keyboard.type("tgolf\n");
    }
    await shows(page, "Nothing to review");
    expect(await corrections()).toMatchObject(queue.map(() => ({ scope: "page", topics: ["sports/golf"] })));

    await link("Adapt").click();
    await button("Adapt").click();
    await shows(page, "got another topic");
    const { after } = (await server.get("/v1/jobs?kind=adapt")).body.items[0].adaptation;
    expect(await list("Right on held-out corrections").textContent()).toBe(`Before0%After${Math.round(after * 100)}%`);
    await shows(page, "+corrections");
    await expectAccessible(page);
    await button("Roll back").click();
    await shows(page, "Rolled back");
    expect((await server.get("/v1/model")).body.canRollBack).toBe(false);

    await link("Corrections 6").click();
    await button("Undo").first().click();
    await link("Corrections 5").waitFor();
  });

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
