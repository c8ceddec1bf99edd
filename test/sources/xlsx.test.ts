import { expect, test } from "vitest";
import writeWorkbook, { type SheetData } from "write-excel-file/node";
import { CONTACT, contactsWorkbook, rawWorkbook, textCell } from "../support/workbooks.js";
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

test("kept cells are as the sheet shows them, and a link's text is kept beside its address", async () => {
  const [item] = await read("a.xlsx", contactsWorkbook(["https://a.com/?x=1&amp;y=2"]), { keepColumns: true });
  expect(item!.row).toEqual({ url: "https://a.com/?x=1&y=2" });
  expect(Object.fromEntries(item!.columns!)).toEqual({ Company: "Firm 1", ...CONTACT, Share: "0.125" });
});

test("a link may be a formula, with or without a stored value, and only one to the web is an address", async () => {
  const cells = [
    textCell("Website"),
    '<c t="str"><f>HYPERLINK("https://a.com","Website")</f><v>Website</v></c>',
    '<c><f>HYPERLINK("www.b.com")</f><v></v></c>',
    '<c><f>HYPERLINK("https://c.com"; "C")</f><v>0</v></c>',
    '<c t="str"><f>HYPERLINK("file:///notes.txt","Notes")</f><v>Notes</v></c>',
  ];
  const bytes = rawWorkbook(`<sheetData>${cells.map((cell) => `<row>${cell}</row>`).join("")}</sheetData>`);
  expect(await rowsOf("a.xlsx", bytes)).toEqual([
    { url: "https://a.com" },
    { url: "www.b.com" },
    { url: "https://c.com" },
    "invalid-url",
  ]);
});

test("addresses that are written out come before links, unless the column of links is named", async () => {
  const rows = `<row>${textCell("Who")}${textCell("Where")}</row><row>${textCell("Ann")}${textCell("ann.com")}</row>`;
  const sheet = `<sheetData>${rows}</sheetData><hyperlinks><hyperlink ref="A2:B1048576" r:id="r0"/></hyperlinks>`;
  const bytes = rawWorkbook(sheet, { links: ["https://crm.example/7"] });
  expect(await rowsOf("a.xlsx", bytes)).toEqual([{ url: "ann.com" }]);
  expect(await rowsOf("a.xlsx", bytes, { urlColumn: "Who" })).toEqual([{ url: "https://crm.example/7" }]);
});

test("prefixed tags, rich text, errors, a padded id and dates from 1904 are read", async () => {
  const header = ["id", "url", "name", "seen", "rate"].map(textCell).join("");
  const row = `<x:row r="4"><x:c r="A4" s="1"><x:v>7</x:v></x:c>${textCell("a.com")}<c t="s"><v>0</v></c>
    <c s="3"><v>43860.5</v></c><c t="e"><v>#N/A</v></c></x:row>`;
  const bytes = rawWorkbook(`<sheetData><row>${header}</row>${row}</sheetData>`, {
    strings: "<si><r><t>東</t></r><r><t>京 &amp;_x000A_co</t></r><rPh><t>トウキョウ</t></rPh></si>",
    settings: '<workbookPr date1904="1"/>',
  });
  const [item] = await read("a.xlsx", bytes, { keepColumns: true });
  expect(item!.row).toEqual({ id: "00007", url: "a.com" });
  expect(Object.fromEntries(item!.columns!)).toEqual({ name: "東京 &\nco", seen: "2024-01-31 12:00", rate: "#N/A" });
});
