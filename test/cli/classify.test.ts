import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { loadModel } from "../../src/core/model/load-model.js";
import { freePort } from "../support/free-port.js";
import { cliPath, parseLines, runCli } from "../support/run-cli.js";
import { pageAbout, rootOf } from "../support/sample-pages.js";
import { scratchFolder } from "../support/scratch-folder.js";
import { startCli, until } from "../support/start-cli.js";
import { startWebServer } from "../support/web-server.js";

const jsonLine = (row: object) => `${JSON.stringify(row)}\n`;

test("a URL and a file in windows-1250 both give their topic, title and language", async () => {
  const html = `<meta charset="windows-1250"><title>Fotbalová liga: zápas a góly</title><p>Fotbalisté vyhráli ligový zápas,
    když útočník dal dva góly a brankář chytil penaltu. Trenér pochválil hráče a klub je v čele fotbalové ligy.</p>`;
  const bytes = Buffer.from(html.replaceAll("č", "\xe8").replaceAll("ř", "\xf8"), "latin1");
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "page.html"), bytes);
  const site = await startWebServer({ "/": { body: bytes } });
  const { code, stdout } = await runCli(["classify", "page.html", site.url()], { cwd });
  const expected = { status: "ok", title: "Fotbalová liga: zápas a góly", language: "cs" };
  expect(parseLines(stdout)).toMatchObject([
    { id: "page.html", ...expected },
    { url: site.url(), ...expected },
  ]);
  expect(parseLines(stdout).map(rootOf)).toEqual(["sports", "sports"]);
  expect(code).toBe(0);
});

test("folders, gzipped JSON Lines and standard input come out in order, with a summary", async () => {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, "saved"));
  writeFileSync(join(cwd, "saved/a.html"), pageAbout("food"));
  writeFileSync(join(cwd, "rows.jsonl.gz"), gzipSync(`${jsonLine({ id: 1, html: pageAbout("sports") })}{broken\n`));
  const run = await runCli(["classify", "saved", "rows.jsonl.gz", "-"], { cwd, stdin: pageAbout("finance") });
  expect(parseLines(run.stdout).map(rootOf)).toEqual(["food", "sports", undefined, "finance"]);
  expect(run.stderr).toMatch(/"id"\n4 rows in .*\nStatus +3 +75.0% +ok\n +1 +25.0% +failed\nTopics +1 +25.0% +finance/);
  expect(run.code).toBe(0);
});

test("a file of texts fetches nothing, not even for a row that leaves its text out", async () => {
  const site = await startWebServer({ "*": pageAbout("food") });
  const rows = [{ url: site.url("/a") }, { url: site.url("/b"), text: "" }, { url: site.url("/c") }];
  const { stdout } = await runCli(["classify", "-"], { stdin: rows.map(jsonLine).join("") });
  expect(parseLines(stdout).map(({ status }) => status)).toEqual(["failed", "empty", "failed"]);
  expect(site.paths()).toEqual([]);
});

test("CSV carries the user's columns and keeps a formula as text", async () => {
  const site = await startWebServer({ "/": pageAbout("food", { title: "=1+1" }) });
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "firms.csv"), `Firm;Website;Staff\r\nAna's, Ltd;${site.url()};12\r\n`);
  await runCli(["classify", "firms.csv", "-o", "out.csv", "--keep-columns", "--iab", "--explain"], { cwd });
  const { data } = Papa.parse(readFileSync(join(cwd, "out.csv"), "utf8"), { header: true, skipEmptyLines: true });
  const filled = { iab_v3: expect.stringMatching(/./), evidence: expect.stringContaining("recipe") };
  expect(data).toMatchObject([{ url: site.url(), title: "'=1+1", Firm: "Ana's, Ltd", Staff: "12", ...filled }]);
});

test("--bom marks CSV once, also when the run is resumed", async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "page.html"), pageAbout("food"));
  for (const flag of ["--resume", "--resume", "--retry-failed"]) {
    expect((await runCli(["classify", "page.html", "-o", "out.csv", "--bom", flag], { cwd })).code).toBe(0);
    expect(readFileSync(join(cwd, "out.csv"), "utf8")).toMatch(/^\ufeffid,url,.*\npage\.html,.*\n$/);
  }
});

test("text names the topics in the language asked for", async () => {
  const args = ["classify", "-", "--format", "text", "--names", "ro", "--top", "3"];
  const { stdout, stderr } = await runCli(args, { stdin: pageAbout("sports") });
  const { topics } = (await loadModel()).classify({ html: pageAbout("sports") }, { names: "ro", top: 3 });
  expect(stdout).toMatch(/^stdin\n( +<?\d+% .*\n){3} {2}Football: the league/);
  for (const { id, name } of topics) expect(stdout).toContain(`%  ${name}  ${id}\n`);
  expect(stderr).toBe("");
});

test("one small file loads no fetcher, no thread pool and no queue", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "page.html"), pageAbout("food"));
  const env = { ...process.env, NODE_V8_COVERAGE: cwd };
  execFileSync(process.execPath, [cliPath, "classify", "page.html"], { cwd, env });
  const loaded = execFileSync("sh", ["-c", "cat coverage-*.json"], { cwd, encoding: "utf8", maxBuffer: 1 << 28 });
  expect(loaded).toContain("dist/pipeline/pipeline.js");
  expect(loaded.match(/node_modules\/(?:undici|tinypool|bullmq|papaparse)|dist\/net\/fetcher/g)).toBeNull();
});

test("the exit code is 1 when every input failed", async () => {
  const { code, stdout } = await runCli(["classify", `http://127.0.0.1:${await freePort()}/`]);
  expect(parseLines(stdout)).toMatchObject([{ status: "failed", error: { code: "connection-refused" } }]);
  expect(code).toBe(1);
});

test.each([
  [["missing.html", "-o", "old.csv"], 'no file or folder "missing.html"'],
  [["page.html", "--threads", "0"], "whole number from 1"],
  [["page.html", "--resume"], "Give --output FILE"],
  [["page.html", "--keep-columns", "-f", "text"], "--format csv"],
  [["page.html", "--bom"], "--format csv"],
  [["page.html", "-o", "out.csv.gz"], "does not write"],
  [["page.html", "--only", "sport"], "Did you mean sports"],
  [["page.html", "-", "-o", "out/"], "only files and folders"],
  [["old.csv", "-o", "./old.csv"], "is also an input"],
  [["page.html", "-o", "old.csv", "--resume"], "old.csv exists and is not a file of results"],
  [["page.html", "-o", "old.csv", "--queue", "localhost"], "not a Redis URL"],
])("the wrong call %j exits with 2 and touches nothing", async (args, message) => {
  const cwd = scratchFolder();
  const old = "id,text\n1,a cake recipe\n";
  writeFileSync(join(cwd, "page.html"), pageAbout("food"));
  writeFileSync(join(cwd, "old.csv"), old);
  const run = await runCli(["classify", ...args], { cwd });
  expect(run).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(message) });
  expect(readFileSync(join(cwd, "old.csv"), "utf8")).toBe(old);
});

test("rows from a pipe are answered as they come, and a closed pipe ends the run quietly", async () => {
  const run = startCli(["classify", "-", "--input-format", "jsonl"]);
  const row = jsonLine({ html: pageAbout("food") });
  run.child.stdin.write(row);
  await until(() => run.output.stdout.endsWith("\n"));
  run.child.stdout.destroy();
  run.child.stdin.write(row);
  expect(await run.ended).toMatchObject({ code: 0, stderr: 'stdin: reading HTML from "html"\n' });
});
