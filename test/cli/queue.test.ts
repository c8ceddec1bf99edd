import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { decodeModelFile } from "../../src/core/model/decode-model-file.js";
import { loadModel } from "../../src/core/model/load-model.js";
import { connectRedis } from "../../src/runs/queue/connect-redis.js";
import { encodeModelFile } from "../../src/train/encode-model-file.js";
import { freePort } from "../support/free-port.js";
import { redisProgram, startRedis } from "../support/redis-server.js";
import { parseLines, runCli } from "../support/run-cli.js";
import { pageAbout, SUBJECTS, warcOf } from "../support/sample-pages.js";
import { scratchFolder } from "../support/scratch-folder.js";
import { startCli, until } from "../support/start-cli.js";
import { startWebServer } from "../support/web-server.js";

async function startWorker(url: string, ...more: string[]) {
  const worker = startCli(["worker", "--queue", url, ...more]);
  await worker.says("Waiting for jobs");
  return worker;
}

async function listOf(count: number) {
  const site = await startWebServer({
    "*": ({ url }) => sleep(2, pageAbout(SUBJECTS[url.charCodeAt(url.length - 1) % 3])),
  });
  const cwd = scratchFolder();
  const paths = Array.from({ length: count }, (_, index) => `/${index}`);
  writeFileSync(join(cwd, "list.txt"), paths.map((path) => site.url(path)).join("\n"));
  return { site, cwd, paths, args: ["classify", "list.txt", "--no-robots"] };
}

describe.skipIf(!redisProgram)("a queue", () => {
  test("workers give a local run's output, and together keep to a host's limit", async () => {
    const { url } = await startRedis();
    const { site, cwd, args } = await listOf(200);
    writeFileSync(join(cwd, "page.html"), pageAbout("food"));
    writeFileSync(join(cwd, "rows.jsonl"), '{"text":"a cake recipe"}\n{broken\n');
    const workers = await Promise.all([startWorker(url), startWorker(url)]);
    const all = [...args, "page.html", "rows.jsonl", "--top", "2"];
    const queued = await runCli([...all, "--queue", url], { cwd });
    expect(site.peak).toBeLessThanOrEqual(2);
    for (const worker of workers) expect(worker.output.stderr).toContain("Working on run");
    expect(parseLines(queued.stdout)).toHaveLength(203);
    expect(queued).toMatchObject({ code: 0, stdout: (await runCli(all, { cwd })).stdout });
    for (const worker of workers) expect((await worker.kill("SIGTERM")).code).toBe(0);
  });

  test("workers write the outputs of a folder themselves, as a local run does", async () => {
    const { url } = await startRedis();
    const cwd = scratchFolder();
    for (const name of ["a", "b", "c"]) writeFileSync(join(cwd, `${name}.warc`), warcOf(name, 30));
    await startWorker(url);
    const args = ["classify", "a.warc", "b.warc", "c.warc", "--only", "food", "--keep-columns", "-f", "parquet"];
    const queued = await runCli([...args, "-o", "queued/", "--queue", url], { cwd });
    expect(queued).toMatchObject({ code: 0, stderr: expect.stringContaining("30 written, 60 left out") });
    await runCli([...args, "-o", "local/"], { cwd });
    const filesOf = (folder: string) =>
      readdirSync(join(cwd, folder)).map((name) => [name, readFileSync(join(cwd, folder, name), "base64")]);
    expect(filesOf("queued")).toEqual(filesOf("local"));
  });

  test("others finish a killed worker's jobs, and repeat only what it had not finished", async () => {
    const { url } = await startRedis();
    const { site, cwd, paths, args } = await listOf(20);
    site.routes["/18"] = site.routes["/19"] = () => {};
    const doomed = await startWorker(url, "--lease", "2");
    const run = startCli([...args, "--queue", url], { cwd });
    await until(() => site.requests.length === 20 && run.output.stdout.split("\n").length === 19);
    await doomed.kill();
    site.routes["/18"] = site.routes["/19"] = pageAbout("food");
    await startWorker(url, "--lease", "2");
    const { code, stdout } = await run.ended;
    expect(parseLines(stdout).map(({ url, status }) => [url, status])).toEqual(
      paths.map((path) => [site.url(path), "ok"]),
    );
    expect(site.paths().sort()).toEqual([...paths, "/18", "/19"].sort());
    expect(code).toBe(0);
  });

  test("what workers finish after the run was stopped is not fetched again", async () => {
    const { url } = await startRedis();
    const { site, cwd, paths, args } = await listOf(20);
    const worker = await startWorker(url);
    const queued = [...args, "--queue", url, "-o", "out.jsonl", "--resume"];
    const first = startCli(queued, { cwd });
    site.routes["/3"] = site.routes["/4"] = () => first.ended.then(() => pageAbout("food"));
    await until(
      () => site.requests.length === 5 && readFileSync(join(cwd, "out.jsonl"), "utf8").split("\n").length === 4,
    );
    expect((await first.kill("SIGINT")).code).toBe(1);
    await worker.kill("SIGTERM");
    await startWorker(url);
    expect((await runCli(queued, { cwd })).code).toBe(0);
    expect(parseLines(readFileSync(join(cwd, "out.jsonl"), "utf8")).map(({ url }) => url)).toEqual(
      paths.map((path) => site.url(path)),
    );
    expect(site.paths().sort()).toEqual(paths.sort());
  });

  test("workers read whole archives themselves, and say so when they cannot", async () => {
    const { url } = await startRedis();
    const cwd = scratchFolder();
    mkdirSync(join(cwd, "crawl"));
    const sizes = { a: 600, b: 3, c: 3, d: 3, e: 3, f: 3 };
    for (const [name, count] of Object.entries(sizes))
      writeFileSync(join(cwd, `crawl/${name}.warc`), warcOf(name, count));
    writeFileSync(join(cwd, "crawl/g.warc"), warcOf("g", 2).slice(0, -100));
    const worker = await startWorker(url);
    const queued = await runCli(["classify", "crawl", "--queue", url], { cwd });
    expect(parseLines(queued.stdout)).toHaveLength(617);
    expect(queued.stdout).toBe((await runCli(["classify", "crawl"], { cwd })).stdout);

    await worker.kill("SIGTERM");
    const run = startCli(["classify", "crawl/b.warc", "--queue", url], { cwd });
    await run.says("Waiting for a worker");
    rmSync(join(cwd, "crawl/b.warc"));
    await startWorker(url);
    expect(await run.ended).toMatchObject({ code: 1, stderr: expect.stringMatching(/b.warc does not exist on/) });
  });

  test("a worker with another model is refused, and takes no job", async () => {
    const { url } = await startRedis();
    const { site, cwd, args } = await listOf(3);
    const { content } = decodeModelFile((await loadModel()).toBytes(), "the bundled model");
    writeFileSync(join(cwd, "other.model"), encodeModelFile({ ...(content as object), name: "other" }));
    const early = await startWorker(url, "--model", join(cwd, "other.model"));
    const run = startCli([...args, "--queue", url], { cwd });
    await run.says("Waiting for a worker");
    const late = await runCli(["worker", "--queue", url, "--model", "other.model"], { cwd });
    const refused = { code: 1, stderr: expect.stringContaining("Give the worker the same --model") };
    expect([await early.ended, late]).toMatchObject([refused, refused]);
    expect(site.requests).toEqual([]);
  });

  test("a Redis that loses its data stops the run rather than leaving it waiting", async () => {
    const { url } = await startRedis();
    const { cwd, args } = await listOf(3);
    const run = startCli([...args, "--queue", url], { cwd });
    await run.says("Waiting for a worker");
    const { redis } = await connectRedis(url);
    await redis.flushall().finally(() => redis.disconnect());
    expect(await run.ended).toMatchObject({ code: 1, stderr: expect.stringContaining("no longer knows this run") });
  });

  test("a Redis that is absent or refuses the password gives a message without the password", async () => {
    const { port } = await startRedis("--requirepass", "right");
    for (const [at, reason] of [
      [port, "WRONGPASS"],
      [await freePort(), "ECONNREFUSED"],
    ]) {
      const { code, stderr } = await runCli(["worker", "--queue", `redis://:secret@127.0.0.1:${at}`]);
      expect([code, stderr]).toEqual([1, expect.stringContaining(reason as string)]);
      expect(stderr).not.toContain("secret");
    }
  });
});

test("without BullMQ, the message says how to install it", async () => {
  const cwd = scratchFolder();
  const hook = `export const resolve = (name, context, next) => next(name === "bullmq" ? "not-installed" : name, context);`;
  writeFileSync(join(cwd, "hook.mjs"), hook);
  writeFileSync(
    join(cwd, "hide.mjs"),
    `import { register } from "node:module"; register("./hook.mjs", import.meta.url);`,
  );
  const env = { NODE_OPTIONS: "--import ./hide.mjs" };
  const run = await runCli(["worker", "--queue", `redis://127.0.0.1:${await freePort()}`], { cwd, env });
  expect(run).toMatchObject({ code: 1, stderr: expect.stringContaining("npm install bullmq ioredis") });
});
