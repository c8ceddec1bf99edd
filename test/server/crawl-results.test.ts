import { expect, test } from "vitest";
import type { CrawlTables } from "../../src/crawl/tables.js";
import { createCrawlPages } from "../../src/directory/migrations/create-crawl-pages.js";
import { Schema } from "../../src/directory/sql/schema.js";
import type { CrawlPagesAnswer } from "../../src/server/schemas/job-results.js";
import { describeOnDatabases } from "../support/databases.js";
import { parseLines } from "../support/run-cli.js";
import { startServer, type TestServer } from "../support/start-server.js";
import { redirectTo, startWebServer } from "../support/web-server.js";
import { gate, page, RECIPE, TENNIS } from "./pages.js";

const ROMANIAN =
  "Jucătoarea a câștigat finala turneului de tenis după trei seturi, iar publicul din tribune a aplaudat-o pentru că este cea mai bună din țară și pentru că nu a pierdut niciun meci în acest an.";

function club() {
  const links = ["cake", "ro", "down", "members", "locked", "hidden", "old"].map((to) => `<a href="/${to}">tennis</a>`);
  return startWebServer({
    "/robots.txt": { body: "User-agent: *\nDisallow: /members", headers: { "content-type": "text/plain" } },
    "/": page(`${TENNIS} ${links.join(" ")}`, "Club"),
    "/cake": page(RECIPE, "Cake"),
    "/ro": page(ROMANIAN, "Finala"),
    "/down": { status: 503 },
    "/locked": { status: 403 },
    "/hidden": { body: page(`In secret. ${TENNIS}`, "Secret"), headers: { "x-robots-tag": "noindex" } },
    "/old": redirectTo("/new"),
    "/new": page(`A new season. ${TENNIS}`, "Season"),
  });
}

const pagesOf = async (server: TestServer, query = ""): Promise<CrawlPagesAnswer> =>
  (await server.get(`/v1/jobs/1/pages?${query}`)).body;
const countsOf = async (server: TestServer) =>
  Object.fromEntries((await pagesOf(server)).outcomes.map(({ id, count }) => [id, count]));

describeOnDatabases((database) => {
  async function crawled() {
    const site = await club();
    const server = await startServer({ db: await database.create(), allowPrivate: true });
    await server.post("/v1/classify?store=true", { url: "other.test", html: page(`Elsewhere. ${TENNIS}`) });
    await server.post("/v1/crawls", { seeds: [site.url()], topics: ["sports"], languages: ["en"], maxPages: 20 });
    expect(await server.job(1)).toMatchObject({ state: "done", done: 7, relevant: 2 });
    return { site, server };
  }

  test("a crawl lists its own pages best first, names what became of each, and retries only failures", async () => {
    const { site, server } = await crawled();
    const others = { "off-topic": 1, "other-language": 1, "not-kept": 1, refused: 2 };
    expect(await countsOf(server)).toEqual({ "on-topic": 2, failed: 1, ...others });
    const { total, items } = await pagesOf(server);
    expect([total, items[2]!.result.title]).toEqual([8, "Cake"]);
    expect(items[0]!.relevance).toBeGreaterThanOrEqual(items[1]!.relevance!);
    expect((await pagesOf(server, "outcome=other-language")).items).toMatchObject([{ reason: "It is in Romanian." }]);
    const lines = parseLines((await server.get("/v1/jobs/1/results?format=jsonl")).body);
    expect(lines.map(({ url }) => url)).toEqual(items.map(({ result }) => result.url));
    expect((await server.get("/v1/jobs/1/results?outcome=failed")).body).toMatch(
      /^url,outcome,.*\n.*\/down,failed,,1,.*503.*\n$/,
    );

    await server.post("/v1/jobs/1/retry");
    expect(await server.job(1)).toMatchObject({ state: "done", done: 7, relevant: 2 });
    site.routes["/down"] = page(`Up again. ${TENNIS}`, "Up");
    const asked = site.requests.length;
    await server.post("/v1/jobs/1/retry");
    const { done, harvest } = await server.job(1);
    expect([done, harvest.at(-1)]).toEqual([7, { pages: 7, relevant: 3 }]);
    expect(site.paths().slice(asked)).toEqual(["/robots.txt", "/down"]);
    expect(await countsOf(server)).toEqual({ "on-topic": 3, ...others });

    await server.delete("/v1/jobs/1");
    expect(await server.directory.db.withTables<CrawlTables>().selectFrom("crawl_pages").selectAll().execute()).toEqual(
      [],
    );
  });

  test("a crawl of release 0.2 gets its list from its frontier, and can be retried", async () => {
    const { site, server } = await crawled();
    const { db } = server.directory;
    await db.schema.dropTable("crawl_pages").execute();
    await createCrawlPages(new Schema(db, database.dialect));
    expect(await countsOf(server)).toEqual({ "on-topic": 2, failed: 3, unrecorded: 3 });
    const { items } = await pagesOf(server, "outcome=on-topic");
    expect(items.map(({ result }) => result.title)).toEqual(["Club", "Season"]);

    site.routes["/down"] = page(`Up again. ${TENNIS}`, "Up");
    await server.post("/v1/jobs/1/retry");
    expect(await server.job(1)).toMatchObject({ state: "done", done: 7, relevant: 3 });
    expect(await countsOf(server)).toEqual({ "on-topic": 3, refused: 2, unrecorded: 3 });
  });
});

test("a crawl is extended once it has ended, and fetches nothing twice", async () => {
  const site = await club();
  const { open, opened } = gate();
  const front = site.routes["/"];
  site.routes["/"] = () => opened.then(() => front);
  const server = await startServer({ allowPrivate: true });
  const extend = (body: object) => server.post("/v1/jobs/1/extend", body);
  await server.post("/v1/crawls", { seeds: [site.url()], topics: ["sports"], maxPages: 1 });
  expect((await extend({ maxPages: 5 })).code).toBe("still-running");
  open();
  await server.job(1);
  expect((await extend({ maxPages: 1 })).code).toBe("limit-reached");
  expect((await extend({ maxPages: 5, seeds: ["no address"] })).code).toBe("bad-seed");
  expect((await extend({ maxPages: 3, seeds: [site.url("/new")] })).body).not.toHaveProperty("reason");
  expect(await server.job(1)).toMatchObject({ done: 3, total: 3, request: { seeds: { length: 2 } } });
  expect(site.paths().filter((path) => path === "/" || path === "/new")).toEqual(["/", "/new"]);
});

test("each seed and example that cannot be read says why, until it can", async () => {
  const site = await club();
  const server = await startServer({ allowPrivate: true });
  await server.post("/v1/crawls", { seeds: [site.url("/down")], like: [site.url("/gone"), site.url("/new")] });
  const example = { role: "example", url: site.url("/gone"), code: "http-404", reason: expect.stringContaining("404") };
  expect(await server.job(1)).toMatchObject({
    error: { code: "seeds-failed", message: expect.stringContaining("HTTP 503") },
    unread: [example, { role: "seed", code: "http-503" }],
  });
  site.routes["/down"] = page(TENNIS);
  await server.post("/v1/jobs/1/resume");
  expect(await server.job(1)).toMatchObject({ state: "done", done: 1, unread: [example] });
  const { message } = (await server.post("/v1/crawls", { seeds: [site.url()] })).body.error;
  expect(message).toContain("the parameter topics or the parameter like");
});
