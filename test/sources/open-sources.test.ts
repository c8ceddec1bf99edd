import { spawn } from "node:child_process";
import { once } from "node:events";
import { realpathSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { packageFile } from "../../src/package-file.js";
import { openSources } from "../../src/sources/open-sources.js";
import { folderWith, itemsOf, read, rowsOf } from "./read.js";

test.each(["example.ro", "gov.md", "Bücher.de/a.html", "https://a.com/x.csv", "localhost:8080", "127.0.0.1:81/a"])(
  "%s is an address",
  async (url) => {
    expect(await itemsOf([url])).toEqual([{ row: { url } }]);
  },
);

test.each([
  "sites.csv",
  "page.html",
  "pages",
  "data/pages.ro",
  "./example.ro",
  "a.warc.gz",
  "pages.zip",
  "C:\\a.ro",
  "",
])("%j is a missing file", async (name) => {
  await expect(openSources([name])).rejects.toMatchObject({ code: "input-not-found", value: name });
});

test("a slip that makes a file's name a domain is caught", async () => {
  const before = process.cwd();
  process.chdir(folderWith({ "sites.csv": "url" }));
  onTestFinished(() => process.chdir(before));
  await expect(openSources(["sites.cv"])).rejects.toThrow('Did you mean "sites.csv"?');
  expect(await itemsOf(["sites.ro"])).toEqual([{ row: { url: "sites.ro" } }]);
});

test("an HTML file stays bytes, and its path is its id", async () => {
  const html = Buffer.from([0x3c, 0x70, 0x3e, 0xba]);
  const path = join(folderWith({ "a.HTML": html }), "a.HTML");
  expect(await itemsOf([path])).toEqual([{ row: { id: path, html }, origin: realpathSync(path) }]);
});

test("a folder is read in order of name, without clutter, assets, loops or the run's output", async () => {
  const names = ["b.html", "a/z.txt", "B.htm", "c", ".git/x.html", "b_files/ad.html", "logo.png", "out.jsonl"];
  const folder = folderWith(Object.fromEntries(names.map((name) => [name, "some words"])));
  symlinkSync(folder, join(folder, "a/loop"));
  symlinkSync("nowhere", join(folder, "broken.html"));
  const options = { skipPaths: [join(folder, "out.jsonl")] };
  const items = await itemsOf([folder], options);
  expect(items.map((item) => item.failure?.code ?? relative(folder, `${item.row.id}`))).toEqual([
    "B.htm",
    "a/z.txt",
    "b.html",
    "unreadable-input",
    "c",
  ]);
  expect((await openSources([folder], options)).skippedFiles).toBe(1);
});

test("a stray table in a folder fails alone, and an empty folder is refused", async () => {
  const items = await itemsOf([folderWith({ "a.csv": "x,y\n1,2", "b.html": "<p>" })]);
  expect(items.map((item) => item.failure?.code)).toEqual(["missing-column", undefined]);
  await expect(openSources([folderWith({})])).rejects.toMatchObject({ code: "empty-input" });
});

test("folders are classes, nested ones a hierarchy, and empty ones are reported", async () => {
  const folder = folderWith({
    "News/sites.csv": "url\na.com",
    "Pets/.DS_Store": "",
    "Sports/Golf/": "",
    "Sports/Tennis/a.html": "<p>",
    "Sports/b.txt": "words",
    "readme.txt": "words",
  });
  const labels = async (...inputs: string[]) =>
    (await itemsOf(inputs, { labelled: true })).map(({ row }) => row.labels);
  expect(await labels(folder)).toEqual([["News"], ["Sports/Tennis"], ["Sports"], []]);
  expect(await labels(join(folder, "News"), join(folder, "Sports/Tennis/"))).toEqual([["News"], ["Tennis"]]);
  const { emptyFolders } = await openSources([folder], { labelled: true });
  expect(emptyFolders).toEqual([join(folder, "Pets"), join(folder, "Sports/Golf")]);
});

test("neither an upload's name nor its lines are opened as paths", async () => {
  const path = join(folderWith({ "private.html": "<p>private" }), "private.html");
  expect(await rowsOf(path, "<p>sent")).toEqual([{ id: path, html: Buffer.from("<p>sent") }]);
  expect(await rowsOf("a.txt", `${path}\nfile://${path}`, { inputFormat: "urls" })).toEqual([
    "invalid-url",
    "invalid-url",
  ]);
});

test.each([
  ["%PDF-1.7", "a PDF"],
  ["\xd0\xcf\x11\xe0\xa1", "Save it as .xlsx"],
  ["\x89PNG\r\n\x1a\n\0\0\0\r", "binary data"],
])("a file that begins %j is named for what it is", async (start, message) => {
  const [item] = await read("file", Buffer.from(start, "latin1"));
  expect(item?.failure).toEqual({ code: "unsupported-format", message: expect.stringContaining(message) });
});

test.each(["a.txt", "a.csv"])("progress through %s follows the rows, not the reading ahead", async (name) => {
  const list = Array.from({ length: 1000 }, (_, index) => `site${1000 + index}.com\n`).join("");
  const sources = await openSources([join(folderWith({ [name]: list }), name)]);
  let count = 0;
  for await (const _ of sources) expect(sources.bytesRead / sources.totalBytes!).toBeCloseTo(++count / 1000, 2);
  expect([count, sources.bytesRead]).toEqual([1000, list.length]);
});

test("the fingerprint follows content and options, not the time of saving", async () => {
  const path = join(folderWith({ "a.csv": "url\na.com" }), "a.csv");
  const print = async (options = {}) => (await openSources([path], options)).fingerprint();
  const first = await print();
  utimesSync(path, 1, 1);
  expect(await print()).toBe(first);
  expect(await print({ urlColumn: "1" })).not.toBe(first);
  writeFileSync(path, "url\nb.com");
  expect(await print()).not.toBe(first);
});

test("a list on standard input gives each row as it arrives, and can be left while the pipe is open", async () => {
  const script = `import { openSources } from "${pathToFileURL(packageFile("dist/sources/open-sources.js"))}";
    for await (const { row } of await openSources(["-"])) { console.log(row.url); if (row.url === "b.com") break; }`;
  const child = spawn(process.execPath, ["--input-type=module", "-e", script]);
  onTestFinished(() => void child.kill());
  const exited = once(child, "exit");
  for (const line of ["a.com\n", "b.com\n"]) {
    child.stdin.write(line);
    expect(String(await once(child.stdout, "data"))).toBe(line);
  }
  expect(await exited).toEqual([0, null]);
});
