import { expect, test } from "vitest";
import { classifyAll } from "../../src/pipeline/classify-all.js";
import { folderWith, read } from "../sources/read.js";
import { parseLines, runCli } from "../support/run-cli.js";
import { startWebServer } from "../support/web-server.js";

const BREAD = "Bake the bread with flour and yeast in a hot oven";
const TENNIS = "She won the tennis final in three sets on grass";
const table = (...texts: string[]) => `id,text\n${texts.map((text, at) => `${at + 1},${text}\n`).join("")}`;

test("with fetching off, no command and no function makes a request", async () => {
  const site = await startWebServer({});
  const rows = [
    { url: site.url("/a"), labels: ["food"] },
    { text: BREAD, labels: ["food"] },
    { text: TENNIS, labels: ["sports"] },
  ];
  const cwd = folderWith({ "rows.jsonl": rows.map((row) => JSON.stringify(row)).join("\n") });
  const run = (...args: string[]) => runCli([...args, "rows.jsonl", "--no-fetch"], { cwd });
  const { stdout, stderr } = await run("classify");
  expect(parseLines(stdout).map((result) => result.error?.code)).toEqual(["not-fetched", undefined, undefined]);
  expect(stderr).toContain('rows.jsonl: reading address from "url"');
  expect((await run("train", "--learner", "knn", "--no-cache")).stdout).toContain("1 failed");
  expect((await run("evaluate", "--no-cache")).stdout).toContain("1 failed");
  expect((await classifyAll([site.url()], { fetch: false }).next()).value?.error?.code).toBe("not-fetched");
  expect(site.requests).toEqual([]);
});

test("equal ids of two files or pipes are all stored, and the same input again replaces its own", async () => {
  const cwd = folderWith({ "a.csv": table(BREAD, TENNIS), "b.csv": table(TENNIS, BREAD) });
  for (const name of ["a.csv", "b.csv", "./a.csv"]) await runCli(["classify", name, "--db"], { cwd });
  for (const text of [BREAD, TENNIS, BREAD]) await runCli(["classify", "-", "--db"], { cwd, stdin: table(text) });
  expect(parseLines((await runCli(["export"], { cwd })).stdout)).toHaveLength(6);
});

test("two uploads of one name have the same origin only if they are the same", async () => {
  const [a, b, again] = await Promise.all([BREAD, TENNIS, BREAD].map((text) => read("upload.csv", table(text))));
  expect([b, again].map((items) => items![0]!.origin === a![0]!.origin)).toEqual([false, true]);
});
