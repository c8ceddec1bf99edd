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
});
