import { execFile } from "node:child_process";
import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { cliPath, parseLines, runCli } from "../support/run-cli.js";
import { pageAbout, warcOf } from "../support/sample-pages.js";
import { scratchFolder } from "../support/scratch-folder.js";
import { startCli, until } from "../support/start-cli.js";
import { startWebServer } from "../support/web-server.js";

/** A list of `count` pages on one server, and the command that classifies it. */
async function listOf(count: number, output = "out.jsonl") {
  const site = await startWebServer({ "*": pageAbout("food") });
  const cwd = scratchFolder();
  const paths = Array.from({ length: count }, (_, index) => `/${index}`);
  const urls = paths.map((path) => site.url(path));
  writeFileSync(join(cwd, "list.txt"), `${urls.join("\n")}\n`);
  const read = (name = output) => (existsSync(join(cwd, name)) ? readFileSync(join(cwd, name), "utf8") : "");
  const args = ["classify", "list.txt", "-o", output, "--no-robots", "--retries", "0"];
  const run = (...more: string[]) => runCli([...args, ...more], { cwd });
  const rows = () => parseLines(read()).map(({ url, status }) => [url, status]);
  return { site, cwd, paths, urls, args, run, read, rows, allOk: urls.map((url) => [url, "ok"]) };
}

test.each(["out.jsonl", "out.csv"])(
  "after kill -9, %s is finished without fetching the rows that waited",
  async (output) => {
    const { site, cwd, paths, args, run, read } = await listOf(30, output);
    site.routes["/5"] = () => {};
    const first = startCli(args, { cwd });
    await until(() => read(`.${output}.webtaxon`).match(/^\["row"/gm)?.length === 29);
    await until(() => read().includes(site.url("/4")));
    await first.kill();
    appendFileSync(join(cwd, output), "half a ro");
    delete site.routes["/5"];

    expect(await run()).toMatchObject({ code: 2, stderr: expect.stringContaining("Add --resume") });
    const second = await run("--resume");
    expect(second).toMatchObject({ code: 0, stderr: expect.stringMatching(/after 29 from .*\nStatus +30 100.0% +ok/) });
    expect(site.paths().sort()).toEqual([...paths, "/5"].sort());

    const resumed = read();
    await run();
    expect(resumed).toBe(read());
  },
);

test("Ctrl-C lets the requests in flight end, so that no page is asked for twice", async () => {
  const { site, cwd, paths, args, run, rows, allOk } = await listOf(60);
  const first = startCli(args, { cwd });
  site.routes["/10"] = site.routes["/11"] = () => first.says("Finishing").then(() => pageAbout("food"));
  await until(() => site.requests.length === 12);
  expect(await first.kill("SIGINT")).toMatchObject({ code: 1, stderr: expect.stringContaining("--resume") });
  expect(rows()).toEqual(allOk.slice(0, 12));
  await run("--resume");
  expect(rows()).toEqual(allOk);
  expect(site.paths().sort()).toEqual(paths.sort());
});

test.each([
  ["the output", 1, 0],
  ["the journal", 0, 1],
])("when the disk fills under %s, no page is lost or asked for twice", async (_, longColumn, longTitle) => {
  const { site, cwd, paths, urls, args, run, read } = await listOf(400, "out.csv");
  // Rows in hand fill only the output; fetched ones fill the journal sooner.
  const filler = Array.from({ length: 300 * longColumn }, () => ({ text: "a cake recipe", note: "x".repeat(6000) }));
  const listed = urls.map((url) => ({ url, note: "x".repeat(4000 * longTitle) }));
  writeFileSync(
    join(cwd, "list.txt"),
    [...listed.slice(0, 200), ...filler, ...listed.slice(200)].map((row) => JSON.stringify(row)).join("\n"),
  );
  // A limit on the size of a file, in blocks of 512 bytes, fails writes as a full disk does.
  const limited = ["-c", 'ulimit -f 2600; exec "$@"', "sh", process.execPath, cliPath, ...args, "--keep-columns"];
  const first = await promisify(execFile)("sh", limited, { cwd }).catch((error) => error);
  expect(first).toMatchObject({ code: 1, stderr: expect.stringContaining("no room left") });

  expect((await run("--keep-columns", "--resume")).code).toBe(0);
  const written = read()
    .trimEnd()
    .split("\n")
    .slice(1)
    .map((line) => line.split(",")[1]);
  expect(written).toEqual([...urls.slice(0, 200), ...filler.map(() => ""), ...urls.slice(200)]);
  expect(site.paths().sort()).toEqual(paths.sort());
});

test("--retry-failed asks only for the rows that have an error, and --resume for none", async () => {
  const { site, run, rows, allOk } = await listOf(8);
  site.routes["/2"] = { status: 503 };
  site.routes["/6"] = { headers: { "content-type": "application/pdf" }, body: "%PDF-1.4" };
  await run();
  expect(rows().filter(([, status]) => status !== "ok")).toHaveLength(2);
  site.routes["/2"] = site.routes["/6"] = pageAbout("sports");
  site.requests.length = 0;
  expect((await run("--resume")).code).toBe(0);
  expect((await run("--retry-failed", "--timeout", "50")).code).toBe(0);
  expect(site.paths().sort()).toEqual(["/2", "/6"]);
  expect(rows()).toEqual(allOk);
});

test("a changed input, option or output is refused", async () => {
  const { site, cwd, run, read } = await listOf(3);
  await run();
  const refused = (text: string) => ({ code: 2, stderr: expect.stringContaining(text) });
  expect(await run("--resume", "--top", "3")).toMatchObject(refused("--top has changed"));
  const withoutFirst = read().replace(/.*\n/, "");
  writeFileSync(join(cwd, "out.jsonl"), withoutFirst);
  expect(await run("--resume")).toMatchObject(refused("row 1 is not the input's row 1"));
  appendFileSync(join(cwd, "list.txt"), site.url("/more"));
  expect(await run("--resume")).toMatchObject(refused("the input has changed"));
  expect(read()).toBe(withoutFirst);
});

test("when the network goes down, the run pauses, then stops without marking the list dead", async () => {
  const { site, run, rows, allOk } = await listOf(100);
  site.routes["/20"] = () => void site.close();
  const first = await run("--network-wait", "0.3");
  expect(first).toMatchObject({ code: 1, stderr: expect.stringMatching(/Waiting up to 0.3 s.*\n.*--resume/) });
  expect(rows()).toEqual(allOk.slice(0, rows().length));
  delete site.routes["/20"];
  await site.reopen();
  await run("--resume");
  expect(rows()).toEqual(allOk);
});

test("a run over archives goes on in the middle of one, and leaves its output out of the folder's files", async () => {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, "crawl"));
  for (const name of ["a", "b", "c"]) writeFileSync(join(cwd, `crawl/${name}.warc`), warcOf(name, 10));
  const args = ["classify", "crawl", "-o", "crawl/out.jsonl", "--resume"];
  await runCli(args, { cwd });
  const whole = readFileSync(join(cwd, "crawl/out.jsonl"), "utf8");
  writeFileSync(join(cwd, "crawl/out.jsonl"), `${whole.split("\n").slice(0, 14).join("\n")}\n`);
  expect((await runCli(args, { cwd })).stderr).toMatch(/^16 rows .* after 14 /);
  expect(readFileSync(join(cwd, "crawl/out.jsonl"), "utf8")).toBe(whole);
});
