import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parquetWriteBuffer } from "hyparquet-writer";
import { expect, test } from "vitest";
import { parseLines, runCli } from "../support/run-cli.js";
import { pageAbout, SUBJECTS, warcOf } from "../support/sample-pages.js";
import { scratchFolder } from "../support/scratch-folder.js";
import { startCli, until } from "../support/start-cli.js";
import { startWebServer } from "../support/web-server.js";

const ARCHIVES = ["a.warc", "b.warc", "c.warc", "d.warc"];

function archivesOf(pages: number) {
  const cwd = scratchFolder();
  for (const name of ARCHIVES) writeFileSync(join(cwd, name), warcOf(name[0]!, pages));
  return { cwd, read: (name: string) => readFileSync(join(cwd, name), "utf8") };
}

test("threads that each read an archive give what one thread gives, a broken archive included", async () => {
  const { cwd } = archivesOf(300);
  writeFileSync(join(cwd, "c.warc"), Buffer.from(warcOf("c", 300)).subarray(0, -100));
  const [one, two] = [
    await runCli(["classify", ...ARCHIVES, "--threads", "1", "--top", "2"], { cwd }),
    await runCli(["classify", ...ARCHIVES, "--threads", "2", "--top", "2"], { cwd }),
  ];
  expect(parseLines(one.stdout).map((row) => row.error?.code)).toContain("damaged-input");
  expect(parseLines(two.stdout)).toHaveLength(1200);
  expect([two.code, two.stdout]).toEqual([0, one.stdout]);
});

test.each(["out.jsonl", "out/"])("many threads and files into %s raise no warning of Node's", async (output) => {
  const cwd = scratchFolder();
  const names = [..."abcdefghijkl"].map((name) => `${name}.warc`);
  for (const name of names) writeFileSync(join(cwd, name), warcOf("a", 2));
  const { code, stderr } = await runCli(["classify", ...names, "--threads", "12", "-o", output], { cwd });
  expect([code, stderr]).toEqual([0, expect.stringMatching(/^24 rows in /)]);
});

test("threads write shards side by side, with their columns, and one fetcher serves them all", async () => {
  const site = await startWebServer({ "*": pageAbout("food") });
  const cwd = scratchFolder();
  const html = SUBJECTS.map((subject) => pageAbout(subject));
  const columnData = [
    { name: "html", data: html },
    { name: "hash", data: html.map((_, at) => 2n ** 60n + BigInt(at)), type: "INT64" as const },
  ];
  const names = ["a.parquet", "b.parquet", "c.jsonl", "d.jsonl"];
  for (const name of names) {
    const lines = [{ html: html[0] }, { url: site.url(`/${name}`) }].map((row) => JSON.stringify(row)).join("\n");
    writeFileSync(join(cwd, name), name.endsWith("jsonl") ? lines : Buffer.from(parquetWriteBuffer({ columnData })));
  }
  const outputsWith = async (threads: string) => {
    const args = [...names, "-o", `${threads}/`, "--keep-columns", "--no-robots", "--threads", threads];
    expect((await runCli(["classify", ...args], { cwd })).code).toBe(0);
    const files = readdirSync(join(cwd, threads)).filter((name) => !name.startsWith("."));
    return files.map((name) => readFileSync(join(cwd, threads, name), "utf8"));
  };
  const outputs = await outputsWith("2");
  expect(site.requests).toHaveLength(2);
  expect(outputs[0]).toContain("1152921504606846977");
  expect(outputs).toEqual(await outputsWith("1"));
});

test.each(["out.jsonl", "out/"])("a run into %s that is stopped leaves no draft, and resumes", async (output) => {
  const { cwd, read } = archivesOf(3000);
  const args = ["classify", ...ARCHIVES, "--threads", "2", "-o", output, "--resume"];
  const files = () => readdirSync(cwd, { recursive: true }).map(String).sort();
  const results = () => files().filter((name) => /^out(?:\/\w)?\.jsonl$/.test(name));
  const first = startCli(args, { cwd });
  await until(() => results().some((name) => read(name) !== ""));
  expect((await first.kill("SIGINT")).stderr).toContain("stopped before its end");
  expect(files().filter((name) => name.endsWith(".tmp"))).toEqual([]);

  expect((await runCli(args, { cwd })).code).toBe(0);
  const ids = ARCHIVES.flatMap(([name]) => Array.from({ length: 3000 }, (_, at) => `<urn:test:${name}-${at}>`));
  expect(parseLines(results().map(read).join("")).map((row) => row.id)).toEqual(ids);
});
