import fc from "fast-check";
import { expect, test } from "vitest";
import { folderWith, htmlOf, itemsOf, read } from "./read.js";

const FILLER = "<p>filler</p>".repeat(100);
const asAscii = (json: string) =>
  json.replace(/[^\0-\x7f]|\//g, (unit) =>
    unit === "/" ? "\\/" : `\\u${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}`,
  );
const anyText = fc.string({
  unit: fc.oneof(
    fc.constantFrom(...'"\\/u\n\t\r\b\f\0😀é', "\ud800", "\udc00"),
    fc.string({ unit: "binary", maxLength: 1 }),
  ),
});

test("a page that is read as bytes is the page that JSON.parse gives", async () => {
  await fc.assert(
    fc.asyncProperty(anyText, anyText, fc.boolean(), async (first, last, isAscii) => {
      const html = first + FILLER + last;
      const line = JSON.stringify({ title: '"html":"', html, id: "a" });
      const [item] = await read("x.jsonl", isAscii ? asAscii(line).replace('"html":', '"html": ') : line);
      expect(item).toEqual({
        ...item,
        row: { id: "a", title: '"html":"', html: Buffer.from(html) },
        contentType: "text/html; charset=utf-8",
      });
    }),
  );
});

test("pages that lie across chunks, or are longer than several, keep their rows", async () => {
  const pages = [7, 900_000, 300_000, 6_000_000, 2000, 1_500_000].map((length, at) => `${at}"ș`.padEnd(length, "é\n"));
  const items = await read("x.jsonl", pages.map((html) => JSON.stringify({ html })).join("\r\n"));
  expect(items.map((item, at) => htmlOf(item) === pages[at])).toEqual(pages.map(() => true));
});

test("a nested or repeated html field, or a broken line, is read as JSON.parse reads it", async () => {
  const lines = [
    `{"meta":{"html":"${FILLER}"},"html":"<p>own"}`,
    `{"html":"${FILLER}","html":"<p>last"}`,
    `{"id":{"html":"${FILLER}"},"text":"a"}`,
    `{"html":"${FILLER}\\x"}`,
    `{"html":"${FILLER}",}`,
    `{"html":"${FILLER}`,
  ];
  const items = await read("x.jsonl", lines.join("\n"));
  expect(items.slice(0, 2).map(htmlOf)).toEqual(["<p>own", "<p>last"]);
  expect(items[2]!.row.id).toContain(FILLER);
  expect(items.slice(3).map((item) => item.failure?.code)).toEqual(Array(3).fill("invalid-row"));
});

test("a page in another encoding than the file's is refused", async () => {
  const line = Buffer.from(`{"html":"${FILLER}café"}\n`, "latin1");
  await expect(read("x.jsonl", line)).rejects.toThrow("encoding is not");
  expect(htmlOf((await read("x.jsonl", line, { encoding: "windows-1252" }))[0])).toBe(`${FILLER}café`);
});

test("rows stay whole while the file's later chunks are read into the same memory", async () => {
  const pages = Array.from({ length: 60 }, (_, at) => `"${at}"`.repeat(at % 3 ? 20_000 : 100));
  const folder = folderWith({ "x.jsonl": pages.map((html, id) => JSON.stringify({ html, id })).join("\n") });
  const items = await itemsOf([`${folder}/x.jsonl`]);
  expect(items.map((item, at) => item.row.id === `${at}` && htmlOf(item) === pages[at])).toEqual(pages.map(() => true));
});
