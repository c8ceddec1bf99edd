import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Directory } from "../../src/directory/directory.js";
import { openDirectory } from "../support/databases.js";
import { freePort } from "../support/free-port.js";
import { redisProgram, startRedis } from "../support/redis-server.js";
import { parseLines, runCli } from "../support/run-cli.js";
import { scratchFolder } from "../support/scratch-folder.js";
import { startCli } from "../support/start-cli.js";
import { startWebServer } from "../support/web-server.js";

const UNIVERSITY = `<html lang=ro><title>UVT</title><p>Facultatea de Litere primește studenți la admitere. Rectorul și
  decanul anunță burse, cămine și orarul pentru noul semestru și pentru sesiunea de examene.`;
const RECIPE = `<title>Onion soup recipe \x1b[2J</title><p>Ingredients: onions, butter, a tablespoon of flour. Preheat the
  oven, simmer the soup in a saucepan and bake for twenty minutes. Serves four for dinner.`;

test("a directory is filled, searched, corrected, adapted and exported from the command line", async () => {
  const cwd = scratchFolder();
  const run = async (line: string) => {
    const { code, stdout, stderr } = await runCli(line.split(" "), { cwd });
    expect(code, stderr).toBe(0);
    return { stdout, stderr };
  };
  const site = await startWebServer({ "/": RECIPE });
  writeFileSync(join(cwd, "rows.jsonl"), JSON.stringify({ url: "uvt.example", html: UNIVERSITY }));
  const inputs = `rows.jsonl ${site.origin} ${site.url("/gone")}`;
  expect((await run(`classify ${inputs} --threads 2 --db`)).stdout).toBe((await run(`classify ${inputs}`)).stdout);

  const search = await run("search universitate --narrow");
  expect(parseLines(search.stdout)).toMatchObject([{ url: "uvt.example", status: "ok", matched: "category" }]);
  expect(search.stderr).toContain("skipped 66% of the index");
  const text = (await run("search --group -f text -- -onions")).stdout;
  expect(text).toMatch(/^Food and drink \(1\)\n\nOnion soup recipe/);
  expect(text).not.toContain("\x1b");
  expect(text).toContain("Ingredients: *onions*, butter");
  expect((await run("similar uvt.example")).stderr).toBe("Pages like uvt.example: 0.\n");

  expect((await run("correct WWW.uvt.example/ schools")).stdout).toMatch(/without its subdomains.+Stored pages: 1\./);
  const [corrected] = parseLines((await run("classify rows.jsonl --db webtaxon.db --names ro")).stdout);
  expect(corrected).toMatchObject({ corrected: true, topics: [{ id: "education/schools", score: 1 }] });
  expect((await run("export --topic education/schools -f adblock")).stdout).toBe(
    `! Written by webtaxon export\n${String.raw`/^([a-z]+:\/\/)?(www\.)?uvt\.example\.?(:[0-9]+)?([/?]|$)/`}\n`,
  );

  const requests = site.requests.length;
  await run("train --db");
  expect((await run("reclassify")).stdout).toMatch(/\+corrections: 2\. With another topic: 0/);
  await run("correct uvt.example --undo");
  expect(parseLines((await run("export --topic schools")).stdout)).toMatchObject([{ url: "uvt.example" }]);
  expect(site.requests).toHaveLength(requests);
}, 180_000);

test.skipIf(!redisProgram)(
  "queue workers store a run's pages, and refuse a run for another directory",
  async () => {
    const { url } = await startRedis();
    const [ours, other] = [await openDirectory(), await openDirectory()];
    await startCli(["worker", "--queue", url, "--db", ours.name]).says("Waiting for jobs");
    const stdin = JSON.stringify({ url: "soup.example", html: RECIPE });
    const classify = (db: string) => runCli(["classify", "-", "--queue", url, "--db", db], { stdin });
    expect(await classify(other.name)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("the --db of the run"),
    });
    expect((await classify(ours.name)).code).toBe(0);
    expect((await ours.search("onions")).hits).toMatchObject([{ url: "soup.example" }]);
  },
  180_000,
);

test("a mistyped path creates no database, and a file that is none is left as it was", async () => {
  const cwd = scratchFolder();
  const missing = await runCli(["search", "soup", "--db", "typo.db"], { cwd });
  expect([missing.code, existsSync(join(cwd, "typo.db"))]).toEqual([2, false]);
  const path = join(cwd, "sites.csv");
  writeFileSync(path, "url\nexample.com\n".repeat(50));
  await expect(Directory.open(path)).rejects.toThrow(/sites.csv \(file is not a database\)/);
  expect(readFileSync(path, "utf8")).toBe("url\nexample.com\n".repeat(50));
  await expect(Directory.open(cwd)).rejects.toThrow("is a folder");
});

test("no message about a database holds its password", async () => {
  const hangsUp = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  onTestFinished(() => void hangsUp.close());
  await once(hangsUp, "listening");
  const ports = [await freePort(), (hangsUp.address() as AddressInfo).port];
  const addresses = ["mysql", "postgres"].flatMap((scheme) => [
    ...ports.map((port) => `${scheme}://ann:hunter2@127.0.0.1:${port}/sites`),
    `${scheme}://127.0.0.1:${ports[0]}/sites?password=hunter2`,
    `${scheme}://127.0.0.1:${ports[0]}/hunter2@127.0.0.1/sites`,
    `${scheme}://ann:hunter2%@127.0.0.1/sites`,
    `${scheme}:/ann:hunter2@127.0.0.1/sites`,
    `${scheme}x://ann:hunter2@127.0.0.1/sites`,
  ]);
  for (const address of [...addresses, "ann:hunter2@127.0.0.1/sites", "host=127.0.0.1 password=hunter2"]) {
    const error = await Directory.open(address).catch((reason) => reason);
    expect(error.code, address).toMatch(/^(invalid-database|database-unreachable)$/);
    expect(`${error.stack} ${JSON.stringify(error)} ${error.cause}`).not.toContain("hunter2");
  }
  const { code, stderr } = await runCli(["export"], { env: { WEBTAXON_DB: addresses[0] } });
  expect(code).toBe(1);
  expect(stderr).toMatch(
    /^webtaxon: Cannot use the database mysql:\/\/127.0.0.1:\d+\/sites \(connect ECONNREFUSED.*\n$/,
  );
});
