import { expect, test } from "vitest";
import { deleteCrawl } from "../../src/crawl/stored-crawl.js";
import { describeOnDatabases } from "../support/databases.js";
import { startWebServer } from "../support/web-server.js";
import { a, crawlInto, page, pagesAsked, startSportsSite, word } from "./small-web.js";

describeOnDatabases((database) => {
  test("a crawl goes on where it stopped, fetches nothing twice, and can be deleted", async () => {
    const directory = await database.open();
    const site = await startSportsSite(7);
    const stop = new AbortController();
    const onPage = (_, { pages }) => void (pages === 2 && stop.abort());
    const run = (options) => crawlInto(directory, [site.url()], { name: "Mine", ...options });
    expect(await run({ signal: stop.signal, onPage })).toMatchObject({ stopped: "interrupted", pages: 2, waiting: 6 });
    expect(await run({ maxPages: 5 })).toMatchObject({ stopped: "max-pages", pages: 5, waiting: 3 });
    await expect(run({ topics: ["food"] })).rejects.toMatchObject({ code: "different-crawl" });
    const last = await run({ fetch: { concurrency: 4 } });
    expect(last).toMatchObject({ stopped: "exhausted", pages: 8, relevant: 8, waiting: 0 });
    expect(last.harvest.map(({ pages }) => pages)).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
    expect(pagesAsked(site)).toHaveLength(8);

    expect(await deleteCrawl(directory, "Mine")).toBe(true);
    expect((await directory.pages({ topic: "sports" })).total).toBe(8);
    expect(await run({ maxPages: 1 })).toMatchObject({ pages: 1, waiting: 7 });
  });

  test("a hub's other links come first, although it is off the topic itself", async () => {
    const targets = await startWebServer({ "*": () => page("sports") }, { host: "127.0.0.3" });
    const listed = Array.from({ length: 6 }, (_, at) => targets.url(`/${word(at)}`));
    const site = await startWebServer({
      "/hub": page("finance", ...listed.map((url) => a(url))),
      "/other": page("sports", a("/x"), a("/y")),
      "*": () => page("finance"),
    });
    const seeds = [site.url("/hub"), site.url("/other"), ...listed.slice(0, 3)];
    const { seen, hubs } = await crawlInto(await database.open(), seeds);
    const afterSeeds = seen.slice(seeds.length).map(({ url }) => url);
    expect(afterSeeds.slice(0, 3).sort()).toEqual(listed.slice(3));
    expect(afterSeeds).toHaveLength(5);
    expect(hubs).toEqual([{ url: site.url("/hub"), share: 1 }]);
  });

  test("an endless run of pages that differ only in a number is dropped", async () => {
    const template = page("sports", "NEXT");
    const site = await startWebServer({
      "*": ({ url }) => template.replace("NEXT", `<li>Round ${url}</li>${a(`/${Number(url.slice(1)) + 1}`)}`),
    });
    const report = await crawlInto(await database.open(), [site.url("/1")]);
    expect(report).toMatchObject({ stopped: "exhausted", pages: 9, traps: 1 });
  });
});
