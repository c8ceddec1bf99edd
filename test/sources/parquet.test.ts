import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { parquetMetadata } from "hyparquet";
import { parquetWriteBuffer } from "hyparquet-writer";
import { expect, test } from "vitest";
import { folderWith, itemsOf, read, rowsOf } from "./read.js";

const TEXTS = ["one", "două", "三", "four", "five"];
const shard = () =>
  parquetWriteBuffer({
    rowGroupSize: 2,
    columnData: [
      { name: "text", data: TEXTS, type: "STRING" },
      { name: "id", data: [1n, 2n, 3n, 4n, 5n], type: "INT64" },
      { name: "url", data: ["a.com", null, null, null, null], type: "STRING" },
      { name: "label", data: ["x", "y", "x", "y", "x;y"], type: "STRING" },
    ],
  });
const ROWS = TEXTS.map((text, index) => ({ id: `${index + 1}`, text, ...(index === 0 && { url: "a.com" }) }));

test("rows come in order across row groups: from disk, from memory and from gzip", async () => {
  const bytes = Buffer.from(shard());
  const onDisk = await itemsOf([join(folderWith({ "a.parquet": bytes }), "a.parquet")]);
  expect(onDisk.map((item) => item.row)).toEqual(ROWS);
  expect(await rowsOf("upload", bytes)).toEqual(ROWS);
  expect(await rowsOf("a.parquet.gz", gzipSync(bytes))).toEqual(ROWS);
});

test("labels and other columns are read when asked for", async () => {
  const last = (await read("a.parquet", Buffer.from(shard()), { labelled: true, keepColumns: true })).at(-1);
  expect(last?.row.labels).toEqual(["x", "y"]);
  expect(last?.columns?.join(" ")).toBe("text,five label,x;y");
});

test("a binary column of pages is found by content and stays bytes", async () => {
  const page = new Uint8Array([...Buffer.from("<html>"), 0xba]);
  const bytes = parquetWriteBuffer({ columnData: [{ name: "payload", data: [page], type: "BYTE_ARRAY" }] });
  expect(await rowsOf("a.parquet", Buffer.from(bytes))).toEqual([{ html: page }]);
});

test.each([0, 1])("damaged row group %i fails alone", async (group) => {
  const bytes = shard();
  const start = Number(parquetMetadata(bytes).row_groups[group]!.columns[0]!.meta_data!.data_page_offset);
  const rows = await rowsOf("a.parquet", Buffer.from(bytes).fill(0xff, start, start + 12));
  expect(rows).toEqual([...ROWS.slice(0, group * 2), "damaged-input", ...ROWS.slice(group * 2 + 2)]);
});

test("a file that is cut short is one failure", async () => {
  expect(await rowsOf("a.parquet", Buffer.from(shard()).subarray(0, 100))).toEqual(["damaged-input"]);
});

test("a row group is read across its pages, with nulls, dictionaries and lists", async () => {
  const texts = Array.from({ length: 3000 }, (_, row) => (row % 7 === 0 ? null : `ș ${row}`));
  const bytes = parquetWriteBuffer({
    rowGroupSize: texts.length,
    pageSize: 1000,
    schema: [
      { name: "root", num_children: 3 },
      { name: "content", type: "BYTE_ARRAY", converted_type: "UTF8", repetition_type: "OPTIONAL" },
      { name: "url", type: "BYTE_ARRAY", converted_type: "UTF8", repetition_type: "REQUIRED" },
      { name: "labels", converted_type: "LIST", repetition_type: "OPTIONAL", num_children: 1 },
      { name: "list", repetition_type: "REPEATED", num_children: 1 },
      { name: "element", type: "BYTE_ARRAY", converted_type: "UTF8", repetition_type: "OPTIONAL" },
    ],
    columnData: [
      { name: "content", data: texts },
      { name: "url", data: texts.map(() => "a.com") },
      { name: "labels", data: texts.map((_, row) => ["x", `${row}`]) },
    ],
  });
  expect(await rowsOf("a.parquet", Buffer.from(bytes), { labelled: true })).toEqual(
    texts.map((text, row) => ({ url: "a.com", text: text ?? "", labels: ["x", `${row}`] })),
  );
});

test("a column of an odd type is no obstacle, and a file may be packed with Zstandard", async () => {
  const path = "test/fixtures/interval-zstd.parquet";
  for (const keepColumns of [false, true]) {
    expect((await itemsOf([path], { keepColumns })).map((item) => item.row.text)).toEqual(["one two", "three"]);
  }
});
