import { gzipSync } from "node:zlib";
import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { itemsOf, read, rowsOf } from "./read.js";

const CLEAN = 'name,url\n"Café, Ltd",https://example.com/a\nȘcoala,example.ro\nBooks,bücher.de\n';
const ROWS = [{ url: "https://example.com/a" }, { url: "example.ro" }, { url: "bücher.de" }];
const separatedBy = (separator: string) => CLEAN.replace(/,(?! )/g, separator);

describe("a table of addresses gives the same rows", () => {
  test.each<[string, string | Buffer]>([
    ["when it is clean", CLEAN],
    ["with a byte-order mark", `\ufeff${CLEAN}`],
    ["in UTF-16", Buffer.from(`\ufeff${separatedBy("\t")}`, "utf16le")],
    ["gzipped", gzipSync(CLEAN)],
    ["with semicolons", separatedBy(";")],
    ["with bars", separatedBy("|")],
    [
      "with a space after each comma",
      'id2, name, url\n1, "A, B", https://example.com/a\n2, C, example.ro\n3, D, bücher.de',
    ],
    ["with CRLF", CLEAN.replaceAll("\n", "\r\n")],
    ["with CR", CLEAN.replaceAll("\n", "\r")],
    ["with Excel's separator line", `sep=;\n${separatedBy(";")}`],
    ["under a title", `Our partners, 2024 edition; draft\n\n${separatedBy(";")}`],
    ["under a title that is a column's name", `Websites,\n${CLEAN}`],
    ["under export details", `Source,https://tool.example.org/export\nRows,3\n${CLEAN}`],
    ["with blank rows", `\n${CLEAN.replace("Books", " \n,\nBooks")},\n\n`],
    ["with URL in capitals", CLEAN.replace("url", " URL ")],
    ["with Website as the column", CLEAN.replace("url", "Website")],
    ["with names in another language", CLEAN.replace("name,url", "Nume,Adresă")],
    ["where Site holds names", CLEAN.replace("name,url", "Site,Where")],
    ["without a header", CLEAN.replace("name,url\n", "")],
    ["with its header repeated", CLEAN.replace("Books", "name,url\nBooks")],
    ["in one column", "Websites\nURL\nhttps://example.com/a\nexample.ro\nbücher.de"],
    ["with short rows", "url,note\nhttps://example.com/a\nexample.ro\nbücher.de,shop"],
  ])("%s", async (_, content) => {
    expect(await rowsOf("sites.csv", content)).toEqual(ROWS);
    expect(await rowsOf("unnamed", content)).toEqual(ROWS);
  });
});

test("commas in a table of one column are part of the value", async () => {
  expect(await rowsOf("a.csv", "url\nhttp://a.com/x,y\nhttp://b.com/1,2")).toEqual([
    { url: "http://a.com/x,y" },
    { url: "http://b.com/1,2" },
  ]);
  expect(await rowsOf("a.csv", "text\nred, white\nhot, cold")).toEqual([{ text: "red, white" }, { text: "hot, cold" }]);
});

test("a bad row fails alone, with its line", async () => {
  const csv = 'url,note\na.com,"two\nlines"\nTotal,1\n"b.com,open\nc.com,x\n,y\nd.com,1,2\ne.com,"z"\n';
  const items = await read("s.csv", csv);
  expect(items.map((item) => item.failure?.message.slice(0, 30) ?? item.row.url)).toEqual([
    "a.com",
    's.csv, line 4: "Total" is not ',
    "s.csv, line 5: A quote opens a",
    "c.com",
    "s.csv, line 7: The row has no ",
    "s.csv, line 8: The row has 3 c",
    "e.com",
  ]);
});

test("a quote that is never closed does not swallow the file", async () => {
  const rows = await rowsOf("s.csv", `url,n\n"a.com,1\n${"b.com,2\n".repeat(5000)}`);
  expect(rows).toEqual(["invalid-row", ...Array(5000).fill({ url: "b.com" })]);
});

test("a line of millions of separators fails alone", async () => {
  expect(await rowsOf("s.csv", `url,n\n${",".repeat(3e6)}\na.com,1`)).toEqual(["input-too-large", { url: "a.com" }]);
});

test("a tab-separated text may begin with a quotation", async () => {
  expect(await rowsOf("a.tsv", 'text\tn\n"Go" he said\t1\n"Never\t2\nplain\t3')).toEqual([
    { text: '"Go" he said' },
    { text: '"Never' },
    { text: "plain" },
  ]);
});

test("any cells that are written as CSV are read back", async () => {
  const piece = fc.constantFrom("a", "ș", '"', ",", ";", "\n", "\t", " ", "|", "字");
  const cell = fc.string({ unit: piece }).map((text) => `x${text}x`);
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(cell, cell)), fc.constantFrom(",", ";", "\t"), async (rows, delimiter) => {
      const csv = Papa.unparse([["id", "text"], ...rows], { delimiter });
      expect(await rowsOf("a.csv", csv)).toEqual(rows.map(([id, text]) => ({ id, text })));
    }),
    { numRuns: 300 },
  );
});

test("the user's other columns come along in order, on failed rows too", async () => {
  const items = await read("a.csv", "2024,id,url,__proto__,1\nx,7,a.com,y,z\nq,8,n/a", { keepColumns: true });
  expect(items.map((item) => item.columns?.join(" "))).toEqual(["2024,x __proto__,y 1,z", "2024,q __proto__, 1,"]);
  expect(items[1]).toMatchObject({ row: { id: "8", url: "n/a" }, failure: { code: "invalid-url" } });
});

test("HTML and text columns are found by their content", async () => {
  const page = "<!doctype html><meta charset=koi8-r><p>é";
  expect(await rowsOf("a.csv", `a,b\n1,${page}`)).toEqual([{ html: page }]);
  const text = "The match was won in five sets";
  expect(await rowsOf("a.csv", `stars,review\n5,${text}`)).toEqual([{ text }]);
});

test("a description beside an address does not stand in for the page", async () => {
  expect(await rowsOf("a.csv", "url,about\na.com,We sell shoes of every kind")).toEqual([{ url: "a.com" }]);
  expect(await rowsOf("a.csv", "url,text\na.com,shoes", { urlColumn: "url" })).toEqual([{ url: "a.com" }]);
});

const ARTICLE = "The match was won in five sets. ".repeat(20).trim();

test("beside addresses, a column is the page where that is plain, and single words are a remark", async () => {
  expect(await rowsOf("a.csv", "Website,Content\na.com,blog")).toEqual([{ url: "a.com" }]);
  expect(await rowsOf("a.csv", `Website,Content\na.com,${ARTICLE}`)).toEqual([{ url: "a.com", text: ARTICLE }]);
  expect(await rowsOf("a.csv", "URL,Text\na.com,shoes")).toEqual([{ url: "a.com", text: "shoes" }]);
});

test.each([
  ["Content", "checked by Maria"],
  ["Text", "shoes"],
  ["Content", ""],
  ["Scraped", ARTICLE],
])("Website beside %s could be meant either way, until a flag says which", async (name, text) => {
  const csv = `Website;${name}\na.com;${text}`;
  await expect(read("a.csv", csv)).rejects.toThrow(new RegExp(`--url-column "Website".*--text-column "${name}"`));
  expect(await rowsOf("a.csv", csv, { urlColumn: "Website" })).toEqual([{ url: "a.com" }]);
  expect(await rowsOf("a.csv", csv, { textColumn: name })).toEqual([{ url: "a.com", text }]);
});

test("a blank cell of text or HTML is an empty page, not an address to fetch", async () => {
  for (const name of ["text", "html"]) {
    expect((await rowsOf("a.csv", `url,${name}\na.com,x\nb.com, `))[1]).toEqual({ url: "b.com", text: "" });
  }
});

test("a row without its address is not classified from the title beside it", async () => {
  expect((await rowsOf("a.csv", "Website,Title\na.com,Chef\n,Head of Finance"))[1]).toBe("invalid-row");
  expect(await rowsOf("a.csv", "id,Title\n1,Cup final")).toEqual([{ id: "1", title: "Cup final", text: "" }]);
});

test("a row with a stray separator or quote keeps its cells", async () => {
  const csv = 'id,url,note\n1,a.com,x\n2,b.com,red, white\n3,c.com,"open\n4,d.com,y';
  expect((await read("a.csv", csv, { keepColumns: true })).slice(1, 3)).toMatchObject([
    { row: { id: "2", url: "b.com" }, columns: [["note", "red, white"]], failure: { code: "invalid-row" } },
    { row: { id: "3", url: "c.com" }, columns: [["note", '"open']], failure: { code: "invalid-row" } },
  ]);
});

test.each([
  ["Site,a.com\nB,b.com\nC,c.com", {}],
  ["Acme,\nB,b.com\nC,c.com", {}],
  ["Acme,closed,Brno\nB,b.com,Brno\nC,c.com,Praha", {}],
  ["1,closed\n2,b.com\n3,c.com", {}],
  ["acme.con\nb.com\nc.com", {}],
  ["red running shoes\nblue wool hat\ngreen tea", {}],
  ["web,The site was down all day\nsport,The match was won at last\nfood,The bread was baked at noon", {}],
  ["7,shoes\n8,hats\n9,tea", { textColumn: "2" }],
])("%j has no header, and keeps its first row", async (csv, options) => {
  expect(await read("a.csv", csv, options)).toHaveLength(3);
});

test("the columns that are read are named once", async () => {
  const told: string[] = [];
  const file = { name: "a.csv", bytes: Buffer.from("ID,Name,Home page\n1,A,a.com") };
  await itemsOf([file, file], { onColumns: (description) => told.push(description) });
  expect(told).toEqual(['address from "Home page", id from "ID"']);
});

test("a password reaches neither a kept column nor a message", async () => {
  const csv = "url,mirror\na.com,https://ann:secret@b.com/\nftp://ann:secret@c.com/,x";
  const items = await read("a.csv", csv, { keepColumns: true });
  expect(items[0]?.columns).toEqual([["mirror", "https://b.com/"]]);
  expect(items[1]?.failure?.message).toBe('a.csv, line 3: "ftp://c.com/" is not a web address.');
});

test("a well-named column with few addresses comes before a full one of other links", async () => {
  const csv =
    "Website,Logo\nn/a,https://cdn.com/1\n,https://cdn.com/2\nnone,https://cdn.com/3\nc.com,https://cdn.com/4";
  expect(await rowsOf("a.csv", csv)).toEqual(["invalid-url", "invalid-row", "invalid-url", { url: "c.com" }]);
});

test("a bad first address is reported, not taken for a header", async () => {
  expect(await rowsOf("a.csv", "htp//oops\na.com")).toEqual(["invalid-url", { url: "a.com" }]);
  expect(await rowsOf("a.csv", "Acme,n/a\nB,a.com")).toEqual(["invalid-url", { url: "a.com" }]);
});

test("two columns of addresses are refused until one is named", async () => {
  const csv = "shop,blog\na.com,b.com\n";
  await expect(read("a.csv", csv)).rejects.toThrow(/Both "shop" and "blog".*--url-column/);
  expect(await rowsOf("a.csv", csv, { urlColumn: "Blog" })).toEqual([{ url: "b.com" }]);
  expect(await rowsOf("a.csv", csv, { urlColumn: "1" })).toEqual([{ url: "a.com" }]);
});

test("a missing column is refused with the names that there are", async () => {
  await expect(read("a.csv", CLEAN, { urlColumn: "link" })).rejects.toThrow(/no column "link".*"name", "url"/);
  await expect(read("a.csv", "a,b\n1,2")).rejects.toMatchObject({ code: "missing-column" });
  await expect(read("a.csv", CLEAN, { labelled: true })).rejects.toThrow(/no label column.*--label-column/);
});

test("a legacy encoding is read when it is named, and is named as the cause when it is not", async () => {
  const csv = Buffer.from("url\nbücher.de\n", "latin1");
  await expect(read("a.csv", csv)).rejects.toThrow(/a.csv, line 2: .*not UTF-8.*--encoding/);
  expect(await rowsOf("a.csv", csv, { encoding: "windows-1252" })).toEqual([{ url: "bücher.de" }]);
  await expect(read("a.csv", csv, { encoding: "ansi" })).rejects.toMatchObject({ code: "invalid-option" });
});

test("a cell may hold several labels", async () => {
  const csv = `text,Category\na, Sports/Tennis ; News\nb,A|B|A\nc,"['x', 'y, z']"\nd,"Arts, Crafts"\ne,`;
  const labels = async (options = {}) =>
    (await read("a.csv", csv, { labelled: true, ...options })).map((item) => item.row.labels);
  expect(await labels()).toEqual([["Sports/Tennis", "News"], ["A", "B"], ["x", "y, z"], ["Arts, Crafts"], []]);
  expect((await labels({ labelSeparator: "," }))[3]).toEqual(["Arts", "Crafts"]);
});

test("a table of texts without a header keeps its first row", async () => {
  const options = { labelled: true, labelColumn: "1", textColumn: "2" };
  expect(await rowsOf("a.tsv", "ham\thello\nspam\twin now\nham\tsee you", options)).toHaveLength(3);
});

test("a table with only a header, or with nothing, has no rows", async () => {
  expect(await rowsOf("a.csv", "url,name\n")).toEqual([]);
  expect(await rowsOf("a.csv", "")).toEqual([]);
});
