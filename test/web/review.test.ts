import type { Route } from "playwright-core";
import { describe, expect, test } from "vitest";
import { page as html, TENNIS } from "../server/pages.js";
import { chromium } from "../support/chromium.js";
import { storePages } from "./samples.js";
import { expectAccessible, shows, useWebApp } from "./web-app.js";

describe.skipIf(!chromium)("the Review view", { timeout: 180_000 }, () => {
  const open = useWebApp();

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
      { scope: "host", topics: [opinion.topics[0].id, opinion.topics[1].id] },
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
    await button("Undo").first().dblclick({ delay: 100 });
    await link("Corrections 5").waitFor();
    await button("Undo").first().click({ trial: true });
    expect(await corrections()).toHaveLength(5);
  });

  async function openQueue() {
    const app = await open();
    const clubs = [1, 2, 3, 4].map((n) => [`https://www.club${n}.example/`, html(TENNIS, `Club ${n}`)]);
    await storePages(app.server, Object.fromEntries(clubs));
    const queue = (await app.server.get("/v1/pages?review=true")).body.items;
    const reaches = (place: number) => shows(app.page.locator(".desk[aria-busy=false]"), queue[place].result.title);
    await app.page.goto("/review");
    await reaches(0);
    return { ...app, queue, reaches, corrections: () => app.server.directory.corrections() };
  }

  test("no key or click acts on a page that has not been seen", async () => {
    const { page, list, reaches, corrections } = await openQueue();
    await list("Likely topics").getByRole("button").first().dblclick({ delay: 250 });
    await reaches(1);
    expect(await corrections()).toHaveLength(1);

    // The page comes back while a word is half typed, and the rest of it is all shortcuts.
    const held = page.waitForRequest("**/v1/review*");
    const routes: Route[] = [];
    await page.route("**/v1/review*", (route) => void routes.push(route), { times: 1 });
    await page.keyboard.press("u");
    await held;
    await page.keyboard.type("1thoc");
    await routes[0]!.continue();
    await reaches(0);
    await page.keyboard.type("key");
    expect(await corrections()).toEqual([]);
    await page.keyboard.press("Enter");
    await reaches(1);
    expect(await corrections()).toMatchObject([{ topics: ["sports/hockey"] }]);

    await page.keyboard.type("hockey\n");
    await reaches(1);
    expect(await corrections()).toHaveLength(1);
  });

  test("a word that starts with a shortcut's letter does nothing, and the letter alone acts", async () => {
    const { page, reaches, corrections } = await openQueue();
    await page.clock.install();
    await page.clock.pauseAt((await page.evaluate<number>("Date.now()")) + 60_000);
    for (const word of ["yoga", "soccer", "jobs", "sync"]) {
      await page.keyboard.type(`${word}\n`);
      await page.clock.runFor(2000);
      // A key that is no letter ends the word.
      await page.keyboard.press("Escape");
    }
    await page.clock.resume();
    await reaches(0);
    await page.keyboard.press("y");
    await reaches(1);
    await shows(page, "1 of 3");
    expect(await corrections()).toMatchObject([{ scope: "page" }]);
  });

  test("the queue keeps its place through Back and reload, and ticks end with the filing", async () => {
    const { page, link, queue, reaches, corrections } = await openQueue();
    await page.keyboard.press("j");
    await reaches(1);
    await page.reload();
    await reaches(1);
    await link(queue[1].result.title).click();
    await page.getByText("2 of 4").waitFor({ state: "detached" });
    await page.goBack();
    await shows(page, "2 of 4");
    await reaches(1);

    await page.goto(`/review/${queue[0].id}`);
    await reaches(0);
    for (const key of ["Shift+Digit2", "s", "s", "1"]) await page.keyboard.press(key);
    await shows(page.locator(".desk[aria-busy=false]"), "Corrected");
    expect(await corrections()).toMatchObject([{ scope: "site", topics: { length: 2 } }]);
    expect(await page.getByLabel("Likely topics").locator(":checked").count()).toBe(0);
    expect(await page.getByRole("radio", { name: "Page" }).isChecked()).toBe(true);
  });

  test("Adapt lists the pages that changed, and unlearns a correction that was undone", async () => {
    const { server, page, button, link, list, queue } = await openQueue();
    const { id } = await server.directory.correct(queue[0].result.url, ["sports/golf"]);
    await link("Adapt").click();
    await button("Adapt").click();
    await shows(page, "Of 4 stored pages, 3 got another topic");
    expect(await list("Changed pages").getByRole("listitem").allTextContents()).toEqual(
      [1, 2, 3].map(() => expect.stringMatching(/^Club \d.*Tennis.*Golf$/)),
    );
    await expectAccessible(page);

    await server.directory.undo(id);
    await page.reload();
    await button("Adapt").click();
    await shows(page, "The corrections that you undid are unlearned");
    await shows(page, "Of 4 stored pages, 4 got another topic");
    expect((await server.directory.sites("sports/tennis")).total).toBe(4);
  });

  test("a site that is moved out of a list can be moved back from there", async () => {
    const { server, page, button, list } = await open();
    const pages = ["www", "shop"].map((name) => [`https://${name}.club.example/`, html(TENNIS, `The ${name}`)]);
    await storePages(server, Object.fromEntries(pages));
    await page.goto("/directory?topic=sports/tennis");
    await button("Change topic of https://www.club.example/").click();
    await shows(page, "All of club.example and no subdomain");
    await page.keyboard.type("golf\n");
    await page.getByText("The www").waitFor({ state: "detached" });
    await shows(list("Sites"), "The shop");
    await expectAccessible(page);
    await button("Undo").click();
    await shows(list("Sites"), "The www");
  });

  test("a refused value is explained in plain words, by the name of its field", async () => {
    const { page, button } = await open();
    await page.goto("/review/hidden");
    await page.getByLabel("Site to hide").fill("  ");
    await button("Hide from visitors").click();
    await shows(page.getByRole("alert"), /^The address must not be empty.$/);
    await page.goto("/review/99999999999999999999");
    await shows(page.getByRole("alert"), /^The number in this link is too large.$/);
    await page.goto("/directory?q=club&page=9999");
    await shows(page.getByRole("alert"), /^The number of results before this page must be/);
    await page.goto("/crawl?seed=club.example&topic=sports");
    await page.getByLabel("Only these languages").fill(`ro, ${"x".repeat(40)}`);
    await button("Start crawling").click();
    await shows(page.getByRole("alert"), "“Only these languages” (entry 2) must have at most 35 characters.");
  });
});
