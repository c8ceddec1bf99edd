import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { describeOnDatabases, openDirectory } from "../support/databases.js";
import { redisProgram, startRedis } from "../support/redis-server.js";
import { parseLines, runCli } from "../support/run-cli.js";
import { scratchFolder } from "../support/scratch-folder.js";
import { startCli, until } from "../support/start-cli.js";
import { startWebServer } from "../support/web-server.js";
import { a, page, pagesAsked, startSportsSite, word } from "./small-web.js";

test("crawl reports a bad seed's line, and after kill -9 fetches again only what was in flight", async () => {
  const [site, cwd] = [await startSportsSite(6), scratchFolder()];
  const stuck = `/${word(3)}`;
  const held = site.routes[stuck]!;
  site.routes[stuck] = () => undefined;
  writeFileSync(join(cwd, "seeds.txt"), `${site.url()}\nnot an address\n`);
  const args = ["crawl", "seeds.txt", "--topic", "sports", "--no-sitemaps", "--timeout", "100"];
  const first = startCli(args, { cwd });
  await until(() => first.output.stdout.split("\n").length > 6);
  expect((await first.kill()).stderr).toContain("seeds.txt, line 2");
  site.routes[stuck] = held;
  const { code, stdout, stderr } = await runCli(args, { cwd });
  expect(parseLines(stdout)).toMatchObject([{ url: site.url(stuck), status: "ok", relevant: true, depth: 1 }]);
  expect(stderr).toMatch(/Pages: 7; relevant: 7 \(harvest rate 100%\).*stopped \(exhausted\)/s);
  expect([code, pagesAsked(site).length]).toEqual([0, 8]);
  expect((await (await openDirectory(join(cwd, "webtaxon.db"))).counts()).pages).toBe(7);
});

test("--retry-failed fetches only what failed, and counts it once", async () => {
  const [site, cwd] = [await startSportsSite(2), scratchFolder()];
  const path = `/${word(1)}`;
  const mended = site.routes[path]!;
  site.routes[path] = { status: 404 };
  const args = ["crawl", site.url(), "--topic", "sports", "--no-sitemaps"];
  expect((await runCli(args, { cwd })).stdout).toContain('"outcome":"failed"');
  site.routes[path] = mended;
  const { stdout, stderr } = await runCli([...args, "--retry-failed"], { cwd });
  expect(parseLines(stdout)).toMatchObject([{ url: site.url(path), outcome: "on-topic" }]);
  expect(stderr).toContain("Pages: 3; relevant: 3 (harvest rate 100%).");
});

test("links ranks a page's links for a topic or an example, and fetches none of them", async () => {
  const html = page("finance", a("/a", "Mortgage loans"), a("/b", "Cake \x1b[2J recipes"), a("/c", "Football league"));
  const [site, cwd] = [await startWebServer({ "/": html }), scratchFolder()];
  const ranked = parseLines((await runCli(["links", site.url(), "--topic", "Sports"])).stdout);
  expect(ranked).toHaveLength(3);
  expect(ranked[0]).toMatchObject({ url: site.url("/c"), text: "Football league" });
  writeFileSync(join(cwd, "saved.html"), html);
  writeFileSync(join(cwd, "cake.html"), page("food"));
  const args = ["links", "saved.html", "--url", site.url(), "--like", "cake.html", "--limit", "1", "-f", "text"];
  expect((await runCli(args, { cwd })).stdout).toMatch(/^0\.\d\d {2}\S+\/b {2}Cake [ -~]*recipes\n$/);
  expect(pagesAsked(site)).toEqual(["/"]);
  expect(await runCli(["links", site.url()])).toMatchObject({ code: 2, stderr: expect.stringContaining("--topic") });
});

describeOnDatabases(
  (database) => {
    test.skipIf(!redisProgram)("a queue's worker fetches for a crawl, which stores the pages whole", async () => {
      const [{ url }, site, db] = await Promise.all([startRedis(), startSportsSite(5), database.create()]);
      const run = startCli(["crawl", site.url(), "--topic", "sports", "--db", db, "--queue", url]);
      await run.says("Waiting for a worker");
      expect(site.requests).toEqual([]);
      startCli(["worker", "--queue", url]);
      expect(await run.ended).toMatchObject({ code: 0, stderr: expect.stringContaining("Pages: 6; relevant: 6") });
      const directory = await database.open(db);
      const content = await directory.content((await directory.page(site.url()))!.id);
      expect(Buffer.from(content!.row.html!).toString()).toBe(site.routes["/"]);
    });
  },
  ["mysql", "postgres"],
);
