import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { MAX_ROW_LENGTH } from "../../src/sources/limits.js";
import { read, rowsOf, zstdOf } from "./read.js";

test("a list may have a header, comments, bullets and blank lines", async () => {
  const list = "\ufeffURL\r\n# shops\r\n a.com  # ours\r\n\r\n- https://b.com/#top\r\nbücher.de,";
  expect(await rowsOf("seeds.txt", list)).toEqual([
    { url: "a.com" },
    { url: "https://b.com/#top" },
    { url: "bücher.de" },
  ]);
});

test("a hosts file is a list", async () => {
  expect(await rowsOf("hosts", "0.0.0.0 a.com\n127.0.0.1\tb.com")).toEqual([{ url: "a.com" }, { url: "b.com" }]);
});

test("a field that is too deeply nested to carry along fails its row alone", async () => {
  const json = `{"url":"a.com","x":${"[".repeat(1e5)}${"]".repeat(1e5)}}\n{"url":"b.com"}`;
  expect(await rowsOf("a.jsonl", json, { keepColumns: true })).toEqual(["input-too-large", { url: "b.com" }]);
});

test("a malformed line in a list is reported with its number", async () => {
  const items = await read("seeds.txt", "a.com\n\nnot a url\nb.com\n");
  expect(items.map((item) => item.failure?.message ?? item.row.url)).toEqual([
    "a.com",
    'seeds.txt, line 3: "not a url" is not a web address.',
    "b.com",
  ]);
});

test("a text file of prose is one document, even if it mentions a site", async () => {
  const text = "Host, chef and author Jo spoke\nSee example.com for more.\nIt ended at ten.";
  expect(await rowsOf("note.txt", text)).toEqual([{ id: "note.txt", text }]);
  expect(await rowsOf("a.txt", "a.com", { inputFormat: "text" })).toEqual([{ id: "a.txt", text: "a.com" }]);
});

test("JSON Lines give their rows, and a broken line fails alone", async () => {
  const lines = [
    '{"id":7,"URL":"a.com"}',
    "{oops",
    "",
    "[1]",
    '{"html":"","url":"b.com"}',
    '{"text":{}}',
    '"c.com"',
    "{}",
  ];
  const items = await read("a.jsonl.gz", gzipSync(lines.join("\r\n")));
  expect(items.map((item) => item.failure?.message.split(":")[0] ?? item.row)).toEqual([
    { id: "7", url: "a.com" },
    "a.jsonl.gz, line 2",
    "a.jsonl.gz, line 4",
    { url: "b.com", html: "" },
    "a.jsonl.gz, line 6",
    { url: "c.com" },
    "a.jsonl.gz, line 8",
  ]);
});

test("a JSON row's other fields never reach the row", async () => {
  const json = '{"url":"a.com","note":"x","headline":"y","labels":["z"]}\n{"text":"t","link":"b.com"}';
  expect(await rowsOf("a.jsonl", json)).toEqual([{ url: "a.com" }, { text: "t" }]);
  expect(await rowsOf("a.jsonl", '{"link":"a.com","content":"x"}')).toEqual([{ url: "a.com", text: "x" }]);
});

test("JSON labels may be a list, a string or a number, but some row must have them", async () => {
  const json = '{"text":"a","labels":["x;y"]}\n{"text":"b","label":"x;y"}\n{"text":"c","label":0}\n{"text":"d"}';
  const items = await read("a.jsonl", json, { labelled: true });
  expect(items.map((item) => item.row.labels)).toEqual([["x;y"], ["x", "y"], ["0"], []]);
  await expect(read("a.jsonl", '{"text":"a","y":1}', { labelled: true })).rejects.toThrow(
    /"text", "y".*--label-column/,
  );
});

test.each([
  ["a list", '[\n {"url": "a.com"}\n]'],
  ["an indented object", '{\n  "url": "a.com"\n}'],
  ["JSON Lines", '{"url":"a.com"}\n'],
])("%s is read as .json and without an extension", async (_, json) => {
  for (const name of ["a.json", "a"]) expect(await rowsOf(name, json)).toEqual([{ url: "a.com" }]);
});

test("a list of rows is read even if it is called JSON Lines", async () => {
  expect(await rowsOf("a.jsonl", '[{"url":"a.com"},\n{"url":"b.com"}]')).toEqual([{ url: "a.com" }, { url: "b.com" }]);
});

test("characters and line ends that lie across chunks are kept whole", async () => {
  const rows = Array.from({ length: 30_000 }, (_, index) => ({ text: `字${"ș".repeat(index % 7)}` }));
  const items = await read("a.jsonl", `${rows.map((row) => JSON.stringify(row)).join("\r\n")}\r\n{`);
  expect(items.pop()?.failure?.message).toContain("line 30001:");
  expect(items.map((item) => item.row.text).join()).toBe(rows.map((row) => row.text).join());
});

test("a page in a row is cut at the limit and marked", async () => {
  expect(await read("a.jsonl", '{"html":"<p>abcdef"}', { maxBytes: 5 })).toEqual([
    { row: { html: "<p>ab" }, truncated: true },
  ]);
});

test("a line past the limit fails alone", async () => {
  const bytes = Buffer.concat([Buffer.alloc(MAX_ROW_LENGTH + 1, "x"), Buffer.from('\n{"url":"a.com"}')]);
  expect(await rowsOf("a.jsonl", bytes)).toEqual(["input-too-large", { url: "a.com" }]);
});

test("a gzip bomb is cut as a page and refused as a list", async () => {
  const bomb = Buffer.concat(Array(2000).fill(gzipSync(Buffer.alloc(5e6, "x"))));
  const [page] = await read("a.html.gz", bomb);
  expect([page?.row.html?.length, page?.truncated]).toEqual([10_000_000, true]);
  expect((await read("a.jsonl.gz", bomb)).at(-1)?.failure?.message).toMatch(/expands more than 500 times/);
});

test.each(["a.jsonl.gz", "a.csv.gz"])("%s, cut short, gives its rows so far and then a failure", async (name) => {
  const line = (index: number) => (name.includes("csv") ? `site${index}.com,1` : `{"url":"site${index}.com"}`);
  const whole = gzipSync(Array.from({ length: 50 }, (_, index) => line(index)).join("\n"));
  const rows = await rowsOf(name, whole.subarray(0, -20));
  expect(rows.pop()).toBe("damaged-input");
  expect(rows.length).toBeGreaterThan(20);
  expect(rows).toEqual(rows.map((_, index) => ({ url: `site${index}.com` })));
});

test("a JSON row that holds its page, under whatever name, is not fetched", async () => {
  const html = "<!doctype html><p>x";
  const fields = [
    { content: "x" },
    { raw_content: "x" },
    { text: null },
    { payload: html },
    { doc: "a b ".repeat(200) },
  ];
  const json = fields.map((field) => JSON.stringify({ url: "a.com", ...field })).join("\n");
  const pages = [{ text: "x" }, { text: "x" }, { text: "" }, { html }].map((page) => ({ url: "a.com", ...page }));
  expect(await rowsOf("a.jsonl", json)).toEqual([...pages, "ambiguous-column"]);
});

test.each(["a.jsonl", "a.json"])("in %s a row that leaves its text out is not fetched", async (name) => {
  const read = (rows: unknown[], options = {}) => {
    const lines = rows.map((row) => JSON.stringify(row));
    return rowsOf(name, name === "a.json" ? `[${lines.join()}]` : lines.join("\n"), options);
  };
  const [bare, whole] = [{ url: "a.com" }, { url: "b.com", text: "x" }];
  expect(await read([bare, whole, bare, "c.com"])).toEqual(["not-fetched", whole, "not-fetched", { url: "c.com" }]);
  expect((await read([...Array(200).fill({ text: "x" }), whole, bare])).at(-1)).toEqual("not-fetched");
  expect(await read([whole, bare], { urlColumn: "url" })).toEqual([{ url: "b.com" }, bare]);
  expect(await read([{ text: "x" }, bare])).toEqual([{ text: "x" }, bare]);
});

test("Python's NaN and Infinity are null, and stay words inside a string", async () => {
  const json = String.raw`{"text":"\"NaN\" Infinity","a":NaN,"b":[-Infinity],"title":NaN}`;
  for (const list of [json, `[${json}]`]) expect(await rowsOf("a.json", list)).toEqual([{ text: '"NaN" Infinity' }]);
});

test.each([
  ["a.txt", "Crème brûlée is a dessert"],
  ["a.urls", "a.com\ncafé.fr"],
  ["a.jsonl", '{"text":"café"}'],
  ["a.json", '[{"text":"café"}]'],
])("%s in a legacy encoding is refused until that is named", async (name, content) => {
  const bytes = Buffer.from(content, "latin1");
  await expect(read(name, bytes)).rejects.toMatchObject({ code: "wrong-encoding" });
  expect(await rowsOf(name, bytes, { encoding: "windows-1252" })).toEqual(await rowsOf(name, content));
});

test("text that is cut inside a character, or that holds U+FFFD itself, is still UTF-8", async () => {
  expect(await rowsOf("a.txt", "a \ufffd șș", { maxBytes: 9 })).toEqual([{ id: "a.txt", text: "a \ufffd ș" }]);
});

test("exported bookmarks give a row for each link", async () => {
  const links = '<DT><A HREF="https://a.com/?x=1&amp;y=2" ADD_DATE="1">A</A>\n<DT><A HREF="javascript:go()">B</A>';
  const file = `<!DOCTYPE NETSCAPE-Bookmark-file-1>\n<H1>Bookmarks</H1>\n<DL><p>\n${links}\n</DL>`;
  expect(await rowsOf("marks.html", file)).toEqual([{ url: "https://a.com/?x=1&y=2" }, "invalid-url"]);
});

test.each(["[Adblock Plus 2.0]\n", ""])("an Adblock list gives the hosts that it blocks", async (start) => {
  const rows = await rowsOf("list.txt", `${start}! Title: ads\n||a.com^\n||b.com^$third-party\nc.com##.ad\n@@||d.com^`);
  expect(rows).toEqual([{ url: "a.com" }, { url: "b.com" }, "invalid-url", "invalid-url"]);
});

test("a Zstandard file is read across frames and chunks, and up to any damage", async () => {
  const frame = zstdOf(`{"text":"${"x".repeat(500)}"}\n`.repeat(1500));
  expect(await rowsOf("a.jsonl.zst", Buffer.concat([frame, frame]))).toEqual(
    Array(3000).fill({ text: "x".repeat(500) }),
  );
  for (const end of [frame.subarray(0, 200), Buffer.alloc(50_000, "junk")]) {
    expect((await rowsOf("a.jsonl.zst", Buffer.concat([frame, end]))).slice(1500)).toEqual(["damaged-input"]);
  }
});

test("an id too large for a double keeps its digits", async () => {
  const row = '{"id":1234567890123456789,"text":"a"}';
  for (const [name, content] of Object.entries({ "x.jsonl": row, "x.json": `[${row}]` })) {
    expect(await rowsOf(name, content)).toEqual([{ id: "1234567890123456789", text: "a" }]);
  }
});
