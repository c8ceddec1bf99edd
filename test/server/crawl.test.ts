import { expect, test } from "vitest";
import { deleteCrawl } from "../../src/crawl/stored-crawl.js";
import { crawlName } from "../../src/server/jobs/crawl-job.js";
import { CrawlJob } from "../../src/server/schemas/jobs.js";
import { startServer } from "../support/start-server.js";
import { type Route, startWebServer } from "../support/web-server.js";
import { gate, page, RECIPE, TENNIS } from "./pages.js";

const PLAYERS = ["ana", "bo", "cy", "di", "ed"];

test("a crawl shows its harvest as it goes, and goes on after a restart", async () => {
  const { open, opened } = gate();
  const routes: Record<string, Route> = {
    "/": `${page(TENNIS, "Club")}<a href="/ana">Tennis</a>`,
    "/cake": page(RECIPE),
  };
  for (const [at, name] of PLAYERS.entries()) {
    const html = `${page(`${name} plays. ${TENNIS}`, `Tennis: ${name}`)}<a href="/${PLAYERS[at + 1] ?? "cake"}">Next</a>`;
    routes[`/${name}`] = at === 1 ? () => opened.then(() => html) : html;
  }
  const site = await startWebServer(routes);
  const first = await startServer({ allowPrivate: true });
  const started = await first.post("/v1/crawls", { seeds: [site.url()], topics: ["Tennis"], maxPages: 50 });
  expect(started).toMatchObject({ status: 202, body: { name: "sports/tennis", done: 0, total: 50 } });
  const { id } = started.body;
  expect(await first.job(id, ({ done }) => done === 2)).toMatchObject({ state: "running", relevant: 2 });
  const closed = first.close();
  open();
  await closed;
  expect(site.paths()).not.toContain("/cake");

  const second = await startServer({ db: first.db, allowPrivate: true });
  const job = CrawlJob.parse(await second.job(id));
  expect(job).toMatchObject({ state: "done", done: 7, relevant: 6, reason: expect.stringContaining("No link") });
  expect([job.harvest.at(-1), job.latest[0]]).toEqual([
    { pages: 7, relevant: 6 },
    { url: site.url("/cake"), relevant: false, outcome: "off-topic" },
  ]);
  expect(site.paths().filter((path) => path === "/ana")).toHaveLength(1);

  await second.delete(`/v1/jobs/${id}`);
  expect(await deleteCrawl(second.directory, crawlName(id))).toBe(false);
  expect((await second.get("/v1/pages?topic=sports")).body.total).toBe(6);
});

test("a wrong crawl is refused at once, and private seeds and examples are not fetched", async () => {
  const site = await startWebServer({ "*": page(TENNIS) });
  const server = await startServer();
  const seeds = [site.url()];
  const start = (request: object) => server.post("/v1/crawls", request);
  expect((await start({ seeds })).code).toBe("bad-aim");
  expect((await start({ seeds, topics: ["nonsense"] })).code).toBe("unknown-topic");
  expect((await start({ seeds: ["/home/ann/seeds.txt"], topics: ["sports"] })).code).toBe("bad-seed");
  expect((await start({ seeds, like: [{ row: {} }] })).code).toBe("invalid-request");

  const errorOf = async (request: object) => (await server.job((await start(request)).body.id)).error.code;
  expect(await errorOf({ seeds, topics: ["sports"] })).toBe("seeds-failed");
  expect(await errorOf({ seeds, like: seeds })).toBe("no-examples");
  expect(site.connections).toBe(0);
});
