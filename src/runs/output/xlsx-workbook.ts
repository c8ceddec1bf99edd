import { Zip, ZipDeflate } from "fflate";
import { UsageError } from "../../core/errors.js";
import { cellText } from "../../sources/cell.js";
import { isNested, jsonText } from "../../sources/kept-columns.js";
import type { KeptColumn } from "../../sources/source.js";
import { DAY_MS, EPOCH_DAY, FIRST_TRUE_DAY, type SheetCell } from "../../sources/workbook/sheet-cell.js";
import { OUTPUT_LIMITS, SHEET_LIMITS } from "../limits.js";
import type { CsvValue } from "./csv-line.js";
import { FIXED_PARTS, SHEET, SHEET_START, SheetExtras, STYLES, XML } from "./xlsx-parts.js";

/** A value of a result, or a cell of the input. */
export type TableCell = CsvValue | KeptColumn;

/** The built-in formats of a date, and of a date with its time. */
const [DATE_FORMAT, MOMENT_FORMAT] = [14, 22];
/** Excel rounds a number to 15 digits. */
const MOST_EXACT = 1e15;
/** Text that would become a formula or a number if someone edited its cell. */
const NEEDS_QUOTING = /^\s*[\d=+\-@＝＋－＠]/;

/** The pieces of a workbook with one sheet. It holds a bounded number of rows. */
export async function* workbookOf(
  names: readonly string[],
  rows: AsyncIterable<readonly TableCell[]>,
): AsyncGenerator<Uint8Array> {
  const extras = new SheetExtras();
  const letters = names.map((_, at) => lettersOf(at));
  const pieces: Uint8Array[] = [];
  const zip = new Zip((error, piece) => {
    if (error) throw error;
    pieces.push(piece);
  });
  const begin = (name: string): ZipDeflate => {
    // A fixed time, so that equal results give equal bytes.
    const part = Object.assign(new ZipDeflate(name), { mtime: new Date(2000, 0) });
    zip.add(part);
    return part;
  };
  const addParts = (parts: Record<string, string>): void => {
    for (const [name, xml] of Object.entries(parts)) begin(name).push(Buffer.from(XML + xml), true);
  };
  addParts(FIXED_PARTS);
  const sheet = begin(SHEET);
  let xml = `${SHEET_START}<row r="1">${names.map((name, at) => textXml(`${letters[at]}1`, name, STYLES.heading)).join("")}</row>`;
  let [number, size] = [1, 0];
  for await (const cells of rows) {
    checkSheetSize({ rows: number++ });
    xml += `<row r="${number}">${cells.map((cell, at) => cellXml(`${letters[at]}${number}`, cell, extras)).join("")}</row>`;
    if (xml.length < OUTPUT_LIMITS.packedBytes) continue;
    size += Buffer.byteLength(xml);
    if (size > SHEET_LIMITS.bytes) throw tooLarge("4 GB");
    sheet.push(Buffer.from(xml));
    xml = "";
    yield* pieces.splice(0);
  }
  sheet.push(Buffer.from(xml + extras.sheetEnd()), true);
  addParts(extras.parts());
  zip.end();
  yield* pieces;
}

/** `rows` are those under the header. */
export function checkSheetSize({ rows = 0, columns = 0 }: { rows?: number; columns?: number }): void {
  if (rows >= SHEET_LIMITS.rows) throw tooLarge(`${grouped(SHEET_LIMITS.rows - 1)} rows under its header`);
  if (columns > SHEET_LIMITS.columns) throw tooLarge(`${grouped(SHEET_LIMITS.columns)} columns`);
}

/** Refuses a cell of the input that a sheet cannot hold whole. */
export function checkedValue([name, given]: KeptColumn): unknown {
  const value = isNested(given) ? jsonText(given) : given instanceof Uint8Array ? cellText(given) : given;
  if (typeof value !== "string" || value.length <= SHEET_LIMITS.cellLength) return value;
  const found = `the column ${JSON.stringify(name)} has one of ${grouped(value.length)}`;
  throw tooLarge(`${grouped(SHEET_LIMITS.cellLength)} characters in a cell, and ${found}`);
}

function cellXml(place: string, cell: TableCell, extras: SheetExtras): string {
  const value = Array.isArray(cell) ? checkedValue(cell) : cell;
  if (value === undefined || value === null || value === "") return "";
  const facts = Array.isArray(cell) ? cell[2]?.sheet : undefined;
  const isLink = facts?.link !== undefined && extras.addLink(place, facts.link);
  const { number, format } = facts ?? dateFacts(value);
  const style = format === undefined ? undefined : extras.styleOf(format);
  if (style !== undefined) return `<c r="${place}" s="${style}"><v>${number}</v></c>`;
  if (typeof value === "boolean") return `<c r="${place}" t="b"><v>${Number(value)}</v></c>`;
  const isNumber = typeof value === "number" || typeof value === "bigint";
  if (isNumber && Math.abs(Number(value)) < MOST_EXACT) return `<c r="${place}"><v>${value}</v></c>`;
  const text = facts?.text ?? cellText(value);
  return textXml(place, text, isLink ? STYLES.link : NEEDS_QUOTING.test(text) ? STYLES.quoted : 0);
}

function dateFacts(value: unknown): Partial<SheetCell> {
  const number = value instanceof Date ? value.getTime() / DAY_MS + EPOCH_DAY : 0;
  return number >= FIRST_TRUE_DAY ? { number, format: Number.isInteger(number) ? DATE_FORMAT : MOMENT_FORMAT } : {};
}

function textXml(place: string, text: string, style: number): string {
  const content = escaped(text.slice(0, SHEET_LIMITS.cellLength));
  return `<c r="${place}" s="${style}" t="inlineStr"><is><t xml:space="preserve">${content}</t></is></c>`;
}

/** What XML has no room for is written as `_x0001_`, and so is the `_` of text that looks like that. */
function escaped(text: string): string {
  const hex = (character: string): string => character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0");
  return text
    .replace(/_(?=x[\da-f]{4}_)|[^\t\n\r -\ufffd]/gi, (character) => `_x${hex(character)}_`)
    .replace(/[&<>\r]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A for 0, AA for 26. */
function lettersOf(column: number): string {
  return (column >= 26 ? lettersOf(Math.floor(column / 26) - 1) : "") + String.fromCharCode(65 + (column % 26));
}

function grouped(number: number): string {
  return number.toLocaleString("en");
}

function tooLarge(limit: string): UsageError {
  return new UsageError("output-too-large", `An xlsx sheet holds at most ${limit}.`, {
    remedy: "Write Parquet, JSON Lines or CSV.",
  });
}
