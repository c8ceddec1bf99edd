import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BatchJob } from "../../src/server/schemas/jobs.js";
import { apiClient } from "../support/api-client.js";
import { describeOnDatabases } from "../support/databases.js";
import { parseLines, runCli } from "../support/run-cli.js";
import { scratchFolder } from "../support/scratch-folder.js";
import { startCli, until } from "../support/start-cli.js";
import { startServer } from "../support/start-server.js";
import { startWebServer } from "../support/web-server.js";
import { gate, page, RECIPE, TENNIS } from "./pages.js";

const ROWS = 60;
const QUICK_ROWS = 5;

/** A site whose first few pages come at once, and the rest when the test lets them. */
async function slowSite() {
  const { open, opened } = gate();
  const site = await startWebServer({
    "/robots.txt": { status: 404 },
    "*": ({ url }) => (Number(url!.slice(1)) < QUICK_ROWS ? page(RECIPE) : opened.then(() => page(TENNIS))),
  });
  const urls = Array.from({ length: ROWS }, (_, at) => site.url(`/${at}`));
  return { site, open, urls, fetched: () => site.paths().filter((path) => path !== "/robots.txt") };
}

async function serve(db: string) {
  const cli = startCli(["serve", "--db", db, "--port", "0", "--threads", "1", "--allow-private", "--delay", "0"]);
  await cli.says("Serving");
  const url = /http:\S+/.exec(cli.output.stderr)![0];
  return { cli, port: Number(new URL(url).port), ...apiClient(url) };
}

async function resultUrls(client: ReturnType<typeof apiClient>, id: number) {
  return parseLines((await client.get(`/v1/jobs/${id}/results?format=jsonl`)).body).map(({ url }) => url);
}

test("an uploaded table gives counts, and the very CSV that the command line writes", async () => {
  const table = `Our pages\n\nID;Text;Note\n1;"${TENNIS}";=1+1\n2;"${RECIPE}";\n3;"${TENNIS}";"a;b"\n`;
  const file = join(scratchFolder(), "pages.csv");
  writeFileSync(file, table);
  const server = await startServer();
  const started = await server.upload("name=pages.csv&keepColumns&iab", table);
  expect(started).toMatchObject({ status: 202, headers: { location: "/v1/jobs/1" }, body: { total: 3, done: 0 } });
  const job = BatchJob.parse(await server.job(1));
  expect(job).toMatchObject({ state: "done", done: 3, statuses: [{ id: "ok", count: 3 }] });
  expect(job.topics[0]).toEqual({ id: "sports/tennis", name: "Sports > Tennis", count: 2 });

  const download = await server.get("/v1/jobs/1/results");
  expect(download.body).toBe((await runCli(["classify", file, "--format", "csv", "--keep-columns", "--iab"])).stdout);
  expect(download.headers["content-disposition"]).toBe('attachment; filename="webtaxon-1.csv"');
  expect((await server.get("/v1/pages")).body.total).toBe(3);

  for (const [query, bad] of [
    ["name=a.csv", ""],
    ["name=a.csv&urlColumn=site", "url\na.test"],
    ["name=a.xlsx", "PK\x03\x04"],
    ["names=xx", table],
  ]) {
    expect((await server.upload(query!, bad!)).status).toBe(400);
  }
  expect((await server.get("/v1/jobs?kind=batch")).body.total).toBe(1);
});

describeOnDatabases((database) => {
  test("a batch can be stopped on one server and resumed on another, and no row is fetched twice", async () => {
    const { open, urls, fetched } = await slowSite();
    const options = { db: await database.create(), allowPrivate: true };
    const first = await startServer(options);
    const { id } = (await first.upload("name=list.txt", urls.join("\n"))).body;
    await first.job(id, ({ done }) => done === QUICK_ROWS);
    expect(await resultUrls(first, id)).toEqual(urls.slice(0, QUICK_ROWS));
    const second = await startServer(options);
    expect((await second.post(`/v1/jobs/${id}/stop`)).body.state).toBe("stopped");
    const closed = first.close();
    open();
    await closed;
    expect((await second.get(`/v1/jobs/${id}`)).body).toMatchObject({ state: "stopped", done: fetched().length });
    expect(fetched().length).toBeLessThan(ROWS);

    await second.post(`/v1/jobs/${id}/resume`);
    expect(await second.job(id)).toMatchObject({
      state: "done",
      done: ROWS,
      topics: [{ count: ROWS - QUICK_ROWS }, { count: QUICK_ROWS }],
    });
    expect([await resultUrls(second, id), fetched().length]).toEqual([urls, ROWS]);

    await second.post("/v1/submissions", { url: "club.test", note: "Nul \0 and 🎾" });
    expect((await second.get("/v1/submissions")).body).toMatchObject({ total: 1, items: [{ note: "Nul  and 🎾" }] });
    expect((await second.delete(`/v1/jobs/${id}`)).status).toBe(204);
    expect((await second.get(`/v1/jobs/${id}/results`)).status).toBe(404);
    expect([...first.logged, ...second.logged]).toEqual([]);
  });
});

test("on SIGTERM the server answers what it has accepted, and its job goes on after a restart", async () => {
  const { open, urls, fetched } = await slowSite();
  const late = gate();
  const other = await startWebServer(
    { "/": () => late.opened.then(() => page(RECIPE, "Late")) },
    { host: "127.0.0.2" },
  );
  const db = join(scratchFolder(), "directory.db");
  const first = await serve(db);
  const { id } = (await first.upload("name=list.txt", urls.join("\n"))).body;
  await first.job(id, ({ done }) => done === QUICK_ROWS);
  // Browsers open connections that they may never use.
  const unused = connect(first.port, "127.0.0.1").on("error", () => {});
  await once(unused, "connect");
  const accepted = first.post("/v1/classify", { url: other.url() });
  await until(() => other.paths().includes("/"));

  const ended = first.cli.kill("SIGTERM");
  await first.cli.says("Finishing");
  await until(async () => (await first.get("/v1/health").catch(() => undefined))?.status !== 200);
  open();
  late.open();
  expect(await accepted).toMatchObject({ status: 200, body: { title: "Late" }, headers: { connection: "close" } });
  expect((await ended).code).toBe(0);
  expect(fetched().length).toBeLessThan(ROWS);

  const second = await serve(db);
  expect(await second.job(id)).toMatchObject({ state: "done", done: ROWS });
  expect([await resultUrls(second, id), fetched().length]).toEqual([urls, ROWS]);
});

test("the job of a server that was killed is taken over when its lease ends", async () => {
  const { open, urls, fetched } = await slowSite();
  const db = join(scratchFolder(), "directory.db");
  const first = await serve(db);
  const { id } = (await first.upload("name=list.txt", urls.join("\n"))).body;
  await first.job(id, ({ done }) => done === QUICK_ROWS);
  await first.cli.kill("SIGKILL");
  open();
  const second = await startServer({ db, allowPrivate: true });
  expect(await second.job(id)).toMatchObject({ state: "done", done: ROWS });
  expect(await resultUrls(second, id)).toEqual(urls);
  expect(fetched().filter((path) => path === "/0")).toHaveLength(1);
});
