import { spawnSync } from "node:child_process";
import { chmodSync, lstatSync, openSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { replaceFile } from "../../src/replace-file.js";
import { folderWith } from "../sources/read.js";
import { cliPath, runCli } from "../support/run-cli.js";

const PAGES = resolve("examples/pages");
const ROW = '{"id":"1","text":"Bake the bread with flour and yeast in a hot oven"}\n';

function workspace() {
  const cwd = folderWith({ "rows.jsonl": ROW, "mine.csv": "url,status\na.com,ok\n", "pages/a.html": "<p>Tennis" });
  const run = (...args: string[]) => runCli([...args, "-q"], { cwd });
  const bytesOf = (name: string) => readFileSync(join(cwd, name));
  async function expectKept(name: string, problem: RegExp, ...args: string[]) {
    const before = bytesOf(name);
    expect(await run(...args)).toMatchObject({ code: 2, stderr: expect.stringMatching(problem) });
    expect(bytesOf(name).equals(before)).toBe(true);
  }
  return { cwd, run, bytesOf, expectKept };
}

test.each([
  ["classify", "rows.jsonl", "--output"],
  ["train", PAGES, "--learner", "knn", "--out"],
])("%s replaces another kind of file only with --overwrite, and its own kind always", async (...args) => {
  const { run, expectKept } = workspace();
  await expectKept("mine.csv", /exists and is not .*--overwrite/, ...args, "mine.csv");
  expect((await run(...args, "mine.csv", "--overwrite")).code).toBe(0);
  expect((await run(...args, "mine.csv")).code).toBe(0);
});

test.each(["jsonl", "text"])("results written as %s are known again", async (format) => {
  const { run } = workspace();
  for (const input of ["rows.jsonl", "pages", "rows.jsonl"]) {
    expect(await run("classify", input, "--format", format, "-o", "out")).toMatchObject({ code: 0 });
  }
});

test("the database and the model are inputs", async () => {
  const { run, expectKept } = workspace();
  await run("classify", "rows.jsonl", "--db", "a.db");
  await expectKept("a.db", /also an input/, "classify", "rows.jsonl", "--db", "a.db", "-o", "a.db", "--overwrite");
  await expectKept("a.db", /not a model/, "train", PAGES, "--out", "a.db");
  await run("train", PAGES, "--learner", "knn", "--out", "m");
  await expectKept("m", /also an input/, "classify", "rows.jsonl", "-m", "m", "-o", "m", "--overwrite");
  await expectKept("m", /also an input/, "evaluate", PAGES, "-m", "m", "--report", "m", "--overwrite");
});

test("a page in an input folder is an input, and earlier results there are not", async () => {
  const { cwd, run, expectKept } = workspace();
  writeFileSync(join(cwd, "pages/b.html"), "<p>Golf");
  await expectKept("pages/a.html", /also an input/, "classify", "pages", "-o", "pages/a.html", "--overwrite");
  for (const _ of [1, 2]) expect((await run("classify", "pages", "-o", "pages/out.jsonl")).code).toBe(0);
});

test("the file behind standard input is an input", () => {
  const { cwd, bytesOf } = workspace();
  const args = [cliPath, "classify", "-", "-o", "rows.jsonl", "--overwrite"];
  const { status } = spawnSync(process.execPath, args, { cwd, stdio: [openSync(join(cwd, "rows.jsonl"), "r")] });
  expect([status, bytesOf("rows.jsonl").toString()]).toEqual([2, ROW]);
});

test("replacing keeps the mode and writes through a link, even to a file that is yet to be made", async () => {
  const folder = folderWith({ real: "old" });
  chmodSync(join(folder, "real"), 0o660);
  for (const target of ["real", "new"]) {
    const link = join(folder, `to-${target}`);
    symlinkSync(target, link);
    await replaceFile(link, "fresh");
    expect([lstatSync(link).isSymbolicLink(), readFileSync(join(folder, target), "utf8")]).toEqual([true, "fresh"]);
  }
  expect(statSync(join(folder, "real")).mode & 0o777).toBe(0o660);
});
