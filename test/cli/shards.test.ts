import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { parquetWriteBuffer } from "hyparquet-writer";
import readWorkbook from "read-excel-file/node";
import { describe, expect, test } from "vitest";
import { hasPython, python } from "../support/python.js";
import { parseLines, runCli } from "../support/run-cli.js";
import { pageAbout, rootOf, SUBJECTS, warcOf } from "../support/sample-pages.js";
import { scratchFolder } from "../support/scratch-folder.js";
import { startCli, until } from "../support/start-cli.js";
import { startWebServer } from "../support/web-server.js";

function folderWith(files: Record<string, string | Uint8Array>) {
  const cwd = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(join(cwd, name, ".."), { recursive: true });
    writeFileSync(join(cwd, name), content);
  }
  return {
    cwd,
    run: (...args: string[]) => runCli(["classify", ...args], { cwd }),
    read: (name: string) => readFileSync(join(cwd, name)),
  };
}

const FOOD = JSON.stringify(pageAbout("food"));

describe.skipIf(!hasPython)("DuckDB and pyarrow", () => {
  test("a Parquet shard comes out filtered, with every column's type and values", async () => {
    const { cwd, run } = folderWith({});
    python(
      `from decimal import Decimal
import datetime
def column(value, kind): return pa.array([value, value, None], kind)
pq.write_table(pa.table({
  "id": [2**60 + 1, 2, 3],
  "html": [${FOOD}, ${JSON.stringify(pageAbout("sports"))}, ${FOOD}],
  "language": ["x", "y", None],
  "price": column(Decimal("12345678901234567890.123"), pa.decimal128(30, 3)),
  "seen": column(1700000000123456789, pa.timestamp("ns", "UTC")),
  "day": column(datetime.date(2024, 2, 29), pa.date32()),
  "hash": column(2**64 - 1, pa.uint64()),
  "small": column(-3, pa.int8()),
  "ratio": column(0.1, pa.float32()),
  "good": column(False, pa.bool_()),
  "digest": column(b"\\x00\\xff", pa.binary(2)),
  "raw": column(b"\\xff", pa.binary()),
  "nothing": column(None, pa.null()),
  "tags": pa.array([["a", None], [], []], pa.list_(pa.string())),
  "meta": column({"at": [{"time": 5000001, "n": None}], "by": "ann"}, pa.struct([
    ("at", pa.list_(pa.struct([("time", pa.timestamp("us")), ("n", pa.int32())]))), ("by", pa.string())])),
  "counts": column([("k", 1)], pa.map_(pa.string(), pa.int64())),
}), "in.parquet")`,
      cwd,
    );
    expect((await run("in.parquet", "-o", "out.parquet", "--keep-columns", "--only", "food", "--scores")).code).toBe(0);
    const seen = python(
      `given, got = pq.read_table("in.parquet").take([0, 2]), pq.read_table("out.parquet")
renamed = {"id": "input_id", "language": "input_language"}
answer({
  "changed": [name for name in given.column_names if not given[name].equals(got[renamed.get(name, name)])],
  "rows": duckdb.sql("select id, status, score_food >= score, hash::text, tags from 'out.parquet' where score > 0").fetchall(),
})`,
      cwd,
    );
    expect(seen).toEqual({
      changed: [],
      rows: [
        ["1152921504606846977", "ok", true, "18446744073709551615", ["a", null]],
        ["3", "ok", true, null, []],
      ],
    });
  });

  test("every packed format holds all rows, over several pieces, and JSON's values get types", async () => {
    const rows = Array.from({ length: 400 }, (_, at) => ({
      text: "Bake the cake",
      padding: "x".repeat(50_000),
      share: at === 399 ? 0.5 : 1,
      count: at,
      ...(at === 300 && { late: { a: [1] } }),
    }));
    const { cwd, run } = folderWith({ "in.jsonl": rows.map((row) => JSON.stringify(row)).join("\n") });
    const names = ["out.parquet", "out.jsonl.gz", "out.jsonl.zst"];
    for (const name of names) expect((await run("in.jsonl", "-o", name, "--keep-columns")).code).toBe(0);
    const seen = python(
      `import pyarrow.json
names = ${JSON.stringify(names)}
answer({
  "duckdb": [duckdb.sql(f"select count(*), sum(share), max(count), count(late) from '{name}'").fetchall()[0] for name in names],
  "arrow": [len(pq.read_table(names[0]))] + [len(pa.json.read_json(pa.input_stream(name))) for name in names[1:]],
  "types": [str(pq.read_schema(names[0]).field(name).type) for name in ["share", "count", "score"]],
  "groups": pq.read_metadata(names[0]).num_row_groups,
})`,
      cwd,
    );
    expect(seen).toEqual({
      duckdb: names.map(() => [400, 399.5, 399, 1]),
      arrow: [400, 400, 400],
      types: ["double", "int64", "double"],
      groups: 2,
    });
  });

  test("a folder of shards reads as one table, with an archive's HTML and a shard that came out empty", async () => {
    const { cwd, run } = folderWith({ "in/a.warc": warcOf("a", 6), "in/b.warc": warcOf("b", 1) });
    await run("in", "-o", "out/", "-f", "parquet", "--only", "sports", "--keep-columns");
    const seen = python(
      `answer([pq.read_table("out")["html"].to_pylist(), duckdb.sql("select count(*) from 'out/*.parquet'").fetchall()[0]])`,
      cwd,
    );
    expect(seen).toEqual([[pageAbout("sports"), pageAbout("sports")], [2]]);
  });
});

test("JSON Lines keep each field's value, and the page as it was written", async () => {
  const fields = `"html":${FOOD},"hash":18446744073709551615,"meta":{"a":[1.5,null,true]}`;
  const { run } = folderWith({ "in.jsonl": `{"id":7,"status":1,"from":"https://a:secret@b.test/",${fields}}\n` });
  const { stdout } = await run("in.jsonl", "--keep-columns");
  expect(stdout).toContain(`,"input_id":7,"input_status":1,"from":"https://b.test/",${fields}}\n`);
  expect(parseLines(stdout)).toMatchObject([{ id: "7", status: "ok" }]);
});

test("a workbook has CSV's columns, with numbers as numbers and formulas as text", async () => {
  const row = { text: "Bake the cake", note: "=1+1 <&>", count: 3, good: true, long: 2 ** 52 };
  const { cwd, run } = folderWith({ "in.jsonl": JSON.stringify(row) });
  await run("in.jsonl", "-o", "out.xlsx", "--keep-columns", "--min-score", "0");
  const [header, cells] = (await readWorkbook(join(cwd, "out.xlsx")))[0]!.data;
  expect(header!.join()).toBe((await run("in.jsonl", "-f", "csv", "--keep-columns")).stdout.split("\n")[0]);
  expect(Object.fromEntries(header!.map((name, at) => [name, cells![at]]))).toMatchObject({
    ...row,
    long: String(row.long),
    score: expect.any(Number),
  });
});

test("a cell that no sheet can hold is refused before any page is fetched", async () => {
  const site = await startWebServer({ "*": pageAbout("food") });
  const rows = [{ url: site.url("/1") }, { url: site.url("/2"), note: "x".repeat(32_768) }];
  const { cwd, run } = folderWith({ "in.jsonl": rows.map((row) => JSON.stringify(row)).join("\n") });
  const refused = await run("in.jsonl", "-o", "out.xlsx", "--keep-columns", "--url-column", "url");
  expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining("32,767 characters") });
  expect([site.requests, readdirSync(cwd)]).toEqual([[], ["in.jsonl"]]);
});

test.each([
  ["out.parquet", new Uint8Array(parquetWriteBuffer({ columnData: [{ name: "id", data: ["mine"] }] }))],
  ["out.jsonl.gz", gzipSync('{"text":"mine"}\n')],
  ["out.jsonl.zst", "mine"],
  ["out.xlsx", "PK\x03\x04mine"],
])("%s replaces earlier results, and another file only with --overwrite", async (name, mine) => {
  const { run, read } = folderWith({ "page.html": pageAbout("food"), [name]: mine });
  expect((await run("page.html", "-o", name)).code).toBe(2);
  expect(read(name)).toEqual(Buffer.from(mine));
  expect((await run("page.html", "-o", name, "--overwrite")).code).toBe(0);
  expect((await run("page.html", "-o", name)).code).toBe(0);
});

test("a killed run leaves no packed file, and resuming it fetches no finished row again", async () => {
  let isStuck = true;
  const site = await startWebServer({
    "*": ({ url }) =>
      isStuck && url === "/8" ? new Promise(() => {}) : pageAbout(SUBJECTS[Number(url.slice(1)) % 3]!),
  });
  const rows = Array.from({ length: 9 }, (_, at) => JSON.stringify({ url: site.url(`/${at}`), rank: at }));
  const { cwd, run, read } = folderWith({ "in.jsonl": rows.join("\n") });
  const args = ["in.jsonl", "-o", "out.jsonl.gz", "--keep-columns", "--no-robots", "--resume"];
  const first = startCli(["classify", ...args, "--only", "food"], { cwd });
  const spool = ".out.jsonl.gz.webtaxon-results";
  await until(() => existsSync(join(cwd, spool)) && read(spool).toString().split("\n").length > 8);
  await until(() => site.requests.length === 9);
  await first.kill();
  expect(existsSync(join(cwd, "out.jsonl.gz"))).toBe(false);

  isStuck = false;
  const ranksOf = async (topic: string) => {
    expect((await run(...args, "--only", topic)).code).toBe(0);
    return parseLines(gunzipSync(read("out.jsonl.gz")).toString()).map((row) => row.rank);
  };
  expect(await ranksOf("food")).toEqual([0, 3, 6]);
  expect(await ranksOf("finance")).toEqual([2, 5, 8]);
  expect(site.requests).toHaveLength(10);
  expect(readdirSync(cwd).filter((name) => name.endsWith(".tmp"))).toEqual([]);
});

test("a filtered run over archives resumes to the same file", async () => {
  const { run, read } = folderWith({ "a.warc": warcOf("a", 5), "b.warc": warcOf("b", 5) });
  const args = ["a.warc", "b.warc", "-o", "out.csv", "--only", "sports", "--resume"];
  expect((await run(...args)).stderr).toContain("4 written, 6 left out");
  const whole = read("out.csv").toString();
  expect((await run(...args)).stderr).toContain("after 10 from the earlier run");
  expect(read("out.csv").toString()).toBe(whole);
  expect(whole.trim().split("\n")).toHaveLength(5);
});

test("a folder gets one output for each file, and resuming does only the missing and the changed", async () => {
  const { cwd, run, read } = folderWith({
    "in/a.warc.gz": gzipSync(warcOf("a", 3)),
    "in/2024/a.warc": warcOf("b", 2),
    "in/c.1.warc": warcOf("c", 1),
  });
  const args = ["in", "-o", "in/out/", "--resume"];
  expect((await run(...args)).code).toBe(0);
  const rootsOf = (name: string) => parseLines(read(`in/out/${name}.jsonl`).toString()).map(rootOf);
  expect(["a", "2024/a", "c.1"].map(rootsOf)).toEqual([SUBJECTS, SUBJECTS.slice(0, 2), ["food"]]);

  const { ino } = statSync(join(cwd, "in/out/a.jsonl"));
  rmSync(join(cwd, "in/out/2024/a.jsonl"));
  writeFileSync(join(cwd, "in/c.1.warc"), warcOf("c", 2));
  expect((await run(...args)).stderr).toMatch(/4 rows in .* after 3 from the earlier run/);
  expect(statSync(join(cwd, "in/out/a.jsonl")).ino).toBe(ino);
  expect(["2024/a", "c.1"].map((name) => rootsOf(name).length)).toEqual([2, 2]);
  expect(await run(...args, "--only", "food")).toMatchObject({ code: 2, stderr: expect.stringContaining("--only") });
});

test("an output folder never replaces an input, nor writes two files to one name", async () => {
  const rows = '{"text":"Bake the cake"}\n';
  const { run, read } = folderWith({ "a.jsonl": rows, "a.csv": "text\ncake\n" });
  expect((await run("a.jsonl", "-o", "./", "--overwrite")).stderr).toContain("is also an input");
  expect((await run(".", "-o", "./")).stderr).toContain("is also an input");
  expect((await run("a.jsonl", "a.csv", "-o", "out/")).stderr).toContain("would both be written");
  expect(read("a.jsonl").toString()).toBe(rows);
});
