import { expect, test } from "vitest";
import writeWorkbook, { type SheetData } from "write-excel-file/node";
import { read, rowsOf } from "./read.js";

const workbook = (sheets: Record<string, SheetData>) =>
  writeWorkbook(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer();

test("a sheet is read under its title, with numbers and dates as text and failures by row", async () => {
  const rows = [
    [],
    ["Partners"],
    [],
    ["ID", "Website", "Since"],
    [1, "a.com", { value: new Date("2024-01-31"), format: "yyyy-mm-dd" }],
    [2, "none"],
  ];
  const [first, second] = await read("a.xlsx", await workbook({ Sheet1: rows }), { keepColumns: true });
  expect(first).toEqual({ row: { id: "1", url: "a.com" }, columns: [["Since", "2024-01-31"]] });
  expect(second?.failure?.message).toMatch(/^a.xlsx, row 6: "none"/);
});

test("a sheet of notes is passed over, whatever the file is called", async () => {
  const bytes = await workbook({ Notes: [["Made in May"]], Sites: [["url"], ["a.com"]] });
  expect(await rowsOf("a.csv", bytes)).toEqual([{ url: "a.com" }]);
});

test("two sheets of data are refused until one is named", async () => {
  const bytes = await workbook({ Old: [["url"], ["a.com"]], New: [["url"], ["b.com"]] });
  await expect(read("a.xlsx", bytes)).rejects.toThrow(/"Old", "New".*--sheet/);
  await expect(read("a.xlsx", bytes, { sheet: "3" })).rejects.toMatchObject({ code: "missing-sheet" });
  expect(await rowsOf("a.xlsx", bytes, { sheet: "new" })).toEqual([{ url: "b.com" }]);
});

test("a workbook that is cut short, or that spans too many cells, is one failure", async () => {
  expect(await rowsOf("a.xlsx", (await workbook({ A: [["url"]] })).subarray(0, 900))).toEqual(["damaged-input"]);
  const sparse = [Array(4000).fill("x"), ...Array(8000).fill(["x"])];
  expect(await rowsOf("a.xlsx", await workbook({ A: sparse }))).toEqual(["input-too-large"]);
});
