import { withoutCredentials } from "../core/credentials.js";
import { toUtf8 } from "../core/page/to-utf8.js";
import { asBuffer, utf8Text } from "../core/platform.js";
import { cellText, isAddressCell } from "./cell.js";
import type { Columns } from "./find-columns.js";
import type { Item, KeptColumn } from "./source.js";
import type { Cell, SheetCell } from "./workbook/sheet-cell.js";

const MOST_LEVELS = 1000;
const KEPT_ROLES = ["html", "text", "url", "id"] as const;

export interface TableLayout {
  names: readonly string[];
  columns: Columns;
  /** The columns in which addresses stand behind other text. */
  linked: readonly number[];
}

/** The cells of a spreadsheet's or a CSV file's row, as they were. */
export function tableColumns(
  { texts, values = [] }: { texts: readonly string[]; values?: readonly (Cell | undefined)[] },
  { names, columns, linked }: TableLayout,
  keepTypes: boolean,
): KeptColumn[] {
  const isLinked = columns.url !== undefined && linked.includes(columns.url);
  if (!keepTypes) return columnsAsText(texts, names, isLinked ? { ...columns, url: undefined } : columns);
  const cells = texts.map((text, column) => {
    const cell = values[column] ?? text;
    return typeof cell === "object" ? cell.value : cell === "" ? undefined : cell;
  });
  return typedColumns(cells, names, columns).map(([name, value, about], column) => {
    const cell = values[column];
    if (typeof cell === "object") about!.sheet = sheetFacts(cell);
    if (isLinked && column === columns.url) about!.isLinked = true;
    return [name, value, about];
  });
}

function sheetFacts({ text, number, format, link }: SheetCell): SheetCell {
  return { text: withoutCredentials(text), number, format, link: link && withoutCredentials(link) };
}

/** Whether the result says all that this column does: its id, its address, or what its HTML is about. */
export function isInResult([, , about]: KeptColumn): boolean {
  return about?.role !== undefined && about.role !== "text" && !about.isLinked;
}

/** A row's cells as text, but for those read as id, URL or HTML. */
export function columnsAsText(cells: readonly unknown[], names: readonly string[], columns: Columns): KeptColumn[] {
  const used = [columns.id, columns.url, columns.html];
  return names.flatMap((name, column): KeptColumn[] =>
    used.includes(column) ? [] : [[withoutCredentials(name), withoutCredentials(cellText(cells[column]))]],
  );
}

/** All of a row's cells, as the values that they are. */
export function typedColumns(cells: readonly unknown[], names: readonly string[], columns: Columns): KeptColumn[] {
  return names.map((name, column) => {
    const role = KEPT_ROLES.find((one) => columns[one] === column);
    const cell = cells[column] ?? null;
    // A page stays as it was written, even where it shows an address with a password.
    const isPage = (role === "html" || role === "text") && isContent(cell);
    return [withoutCredentials(name), isPage ? pageText(cell) : withoutPasswords(cell), { role }];
  });
}

/** The one column of a page that is no row of a table, such as an archive's record. */
export function pageColumn({ row: { html, text }, contentType }: Item): KeptColumn[] | undefined {
  if (isContent(html)) return [["html", pageText(html, contentType), { role: "html", isAlone: true }]];
  return isContent(text) ? [["text", text, { role: "text", isAlone: true }]] : undefined;
}

function isContent(cell: unknown): cell is string | Uint8Array {
  return cell instanceof Uint8Array || (typeof cell === "string" && !isAddressCell(cell));
}

function pageText(content: string | Uint8Array, contentType?: string): string {
  return typeof content === "string" ? content : utf8Text(toUtf8(content, contentType));
}

/** Throws a RangeError for a value that is nested too deep to be written again. */
export function withoutPasswords(value: unknown, level = 0): unknown {
  if (typeof value === "string") return withoutCredentials(value);
  if (!isNested(value)) return value;
  if (level > MOST_LEVELS) throw new RangeError("nested too deep");
  if (Array.isArray(value)) return value.map((inner) => withoutPasswords(inner, level + 1));
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, withoutPasswords(inner, level + 1)]));
}

export function isNested(value: unknown): value is object {
  return typeof value === "object" && value !== null && !(value instanceof Date) && !(value instanceof Uint8Array);
}

/** As `JSON.stringify`, but a 64-bit number keeps its digits, and bytes become base64. */
export function jsonText(value: unknown): string {
  if (typeof value === "bigint") return String(value);
  if (value instanceof Uint8Array) return `"${asBuffer(value).toString("base64")}"`;
  if (!isNested(value)) return JSON.stringify(value ?? null);
  if (Array.isArray(value)) return `[${value.map(jsonText).join(",")}]`;
  const fields = Object.entries(value).map(([key, inner]) => `${JSON.stringify(key)}:${jsonText(inner)}`);
  return `{${fields.join(",")}}`;
}

/** Roughly the memory that a row's cells take. */
export function keptSize(columns: readonly KeptColumn[] = []): number {
  return columns.reduce((sum, [, value]) => sum + sizeOf(value), 0);
}

function sizeOf(value: unknown): number {
  if (typeof value === "string" || value instanceof Uint8Array) return value.length + 16;
  return isNested(value) ? Object.values(value).reduce((sum: number, inner) => sum + sizeOf(inner), 16) : 16;
}
