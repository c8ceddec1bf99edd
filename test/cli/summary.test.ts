import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { folderWith } from "../sources/read.js";
import { runCli } from "../support/run-cli.js";

const topic = (id: string, more = {}) => ({ id, name: id.toUpperCase().replace("/", " > "), score: 0.9, ...more });
const result = (status: string, topics: object[], more = {}) => ({ status, topics, warnings: [], model: "m", ...more });
const linesOf = (rows: object[]) => rows.map((row) => `${JSON.stringify(row)}\n`).join("");

const RESULTS = linesOf([
  result("ok", [topic("sports/tennis"), topic("news")], { url: "a.example", language: "en", kind: { id: "home" } }),
  result("ok", [topic("sports/golf")], { language: "ro", risks: [topic("gambling"), topic("piracy")] }),
  result("ok", [topic("food"), topic("sports/golf", { runnerUp: true })], { language: "en" }),
  result("unsure", [topic("law", { runnerUp: true })]),
  result("blocked", [], { language: "de", risks: [topic("gambling")], error: { code: "http-403", message: "No." } }),
  result("failed", [], { url: "not an address", error: { code: "invalid-url", message: "No." } }),
]);

function workspace(files: Record<string, string | Buffer> = {}) {
  const cwd = folderWith({ "results.jsonl": RESULTS, ...files });
  const run = (...args: string[]) => runCli(args, { cwd });
  async function summary(...inputs: string[]) {
    const { stdout, stderr } = await run("summary", ...inputs, "--format", "json");
    expect(stderr).toBe("");
    return JSON.parse(stdout);
  }
  return { cwd, run, summary, read: (name: string) => readFileSync(join(cwd, name), "utf8") };
}

test("counts first accepted topics, never runners-up, and languages only of pages that were read", async () => {
  const { rows, tables } = await workspace().summary("results.jsonl");
  const counts = (name: string) => [tables[name].rows, tables[name].lines.map(({ id, rows }) => `${id} ${rows}`)];
  expect(rows).toBe(6);
  expect(counts("root")).toEqual([3, ["sports 2", "food 1"]]);
  expect(counts("topic")).toEqual([3, ["food 1", "sports/golf 1", "sports/tennis 1"]]);
  expect(counts("risk")).toEqual([6, ["gambling 2", "piracy 1"]]);
  expect(counts("status")).toEqual([6, ["ok 3", "blocked 1", "failed 1", "unsure 1"]]);
  expect(counts("language")).toEqual([4, ["en 2", "ro 1", "unknown 1"]]);
  expect(counts("kind")).toEqual([4, ["unknown 3", "home 1"]]);
  expect(counts("error")).toEqual([6, ["http-403 1", "invalid-url 1"]]);
  expect([tables.root.lines[0].name, tables.language.lines[1].name]).toEqual(["SPORTS", "Romanian"]);
});

test("every format of one run gives the same summary, whatever columns it carries", async () => {
  const rows = [
    { url: "a.example/1", text: "Bake the cake in the oven for forty minutes", topics: "[]", status: "mine" },
    { url: "a.example/2", text: "The striker scored twice in the football cup final" },
    { url: "b.example", text: "It was there on Tuesday, and then it was not" },
    { url: "c.example" },
    { url: "d.example", text: "Play slots and roulette for real money. Deposit now for 50 free spins." },
    { text: "..." },
  ];
  const { cwd, run, summary, read } = workspace({ "rows.jsonl": linesOf(rows) });
  const classify = ["classify", "rows.jsonl", "--no-fetch", "--top", "3"];
  await run(...classify, "-o", "run.jsonl");
  await run(...classify, "-o", "run.csv", "--keep-columns", "--bom");
  const { data } = Papa.parse<string[]>(read("run.csv").trim());
  const packed = ["run.parquet", "run.xlsx", "run.jsonl.gz", "run.jsonl.zst"];
  for (const name of packed) await run(...classify, "-o", name, "--keep-columns");
  writeFileSync(join(cwd, "excel.csv"), Papa.unparse(data, { delimiter: ";" }));

  const expected = await summary("run.jsonl");
  expect([expected.rows, expected.tables.root.rows > 1, expected.tables.risk.lines.length]).toEqual([6, true, 1]);
  for (const name of ["run.csv", "excel.csv", ...packed]) {
    expect(await summary(name), name).toEqual(expected);
  }
  const piped = await runCli(["summary", "-", "-f", "json"], { stdin: read("run.csv") });
  expect(JSON.parse(piped.stdout)).toEqual(expected);
});

test("text and CSV give each share with its interval", async () => {
  const { run, read } = workspace();
  expect((await run("summary", "results.jsonl")).stdout).toMatch(/^sports +2 +66\.7% +20\.8% to 93\.9%$/m);
  await run("summary", "results.jsonl", "-o", "tables.csv");
  expect(read("tables.csv").split("\n", 2)).toEqual([
    "table,id,name,rows,of_rows,share,low,high",
    "root,sports,SPORTS,2,3,0.666667,0.20766,0.938508",
  ]);
});

test("a label stays text in a spreadsheet and on a terminal", async () => {
  const { run } = workspace({ "odd.jsonl": linesOf([result("ok", [topic("=1+1\x1b[2J")], { model: "\x1b[2J" })]) });
  expect((await run("summary", "odd.jsonl", "-f", "csv")).stdout).toContain("root,'=1+1");
  expect((await run("summary", "odd.jsonl")).stdout).not.toContain("\x1b");
});

test("a folder is counted whole, again after its summary and report were put into it", async () => {
  const { run, read } = workspace({ "out/a.jsonl": RESULTS, "out/b.jsonl": RESULTS, "out/empty.jsonl": "" });
  for (let round = 0; round < 2; round++) {
    expect((await run("summary", "out", "-o", "out/tables.json", "--report", "out/report.html")).code).toBe(0);
    expect(JSON.parse(read("out/tables.json")).rows).toBe(12);
  }
});

test("results without a row give empty tables", async () => {
  const { summary } = workspace({ "none.jsonl": "", "none.csv": "id,url,status,topic,score\n" });
  expect((await summary("none.jsonl", "none.csv")).tables.root).toEqual({ rows: 0, lines: [] });
});

test.each([
  ["pages.jsonl", '{"text":"A page"}\n', 2, "pages.jsonl holds no results"],
  ["leads.csv", "url,status\na.example,open\n", 2, "leads.csv holds no results"],
  ["sites.csv", "url,name\na.example,A\n", 2, "sites.csv holds no results"],
  ["page.html", "<p>Tennis", 2, "page.html holds no results"],
  ["mixed.jsonl", `${RESULTS}{"status":"ok","topics":[7]}\n`, 2, "Row 7 of mixed.jsonl is not a result"],
  ["cut.jsonl", RESULTS.slice(0, -20), 1, "cut.jsonl, line 6"],
])("refuses %s, and prints no shares", async (name, content, code, problem) => {
  const { run } = workspace({ [name]: content });
  expect(await run("summary", name)).toEqual({ code, stdout: "", stderr: expect.stringContaining(problem) });
});

test("an address is a missing file, and is not fetched", async () => {
  const refusal = await workspace().run("summary", "http://127.0.0.1:9/results.jsonl");
  expect(refusal).toMatchObject({ code: 2, stderr: expect.stringContaining("There is no file") });
});

test("replaces its own output, but no input and no other file", async () => {
  const { cwd, run, read } = workspace({ "notes.txt": "Mine" });
  const codeOf = async (...flags: string[]) => (await run("summary", "results.jsonl", ...flags)).code;
  expect(await codeOf("-o", "results.jsonl", "-f", "csv", "--overwrite")).toBe(2);
  expect(await codeOf("-o", "notes.txt")).toBe(2);
  expect(await codeOf("--report", "notes.txt")).toBe(2);
  expect(await codeOf("-o", "both", "--report", resolve(cwd, "both"))).toBe(2);
  expect([read("results.jsonl"), read("notes.txt")]).toEqual([RESULTS, "Mine"]);
  expect(await codeOf("-o", "notes.txt", "--overwrite")).toBe(0);
  expect(await codeOf("-o", "notes.txt", "-f", "csv")).toBe(0);
  expect(read("notes.txt")).toMatch(/^table,/);
});
