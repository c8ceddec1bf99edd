import { Zip, ZipDeflate } from "fflate";
import { UsageError } from "../../core/errors.js";
import { cellText } from "../../sources/cell.js";
import { isNested, jsonText } from "../../sources/kept-columns.js";
import type { KeptColumn } from "../../sources/source.js";
import { OUTPUT_LIMITS, SHEET_LIMITS } from "../limits.js";
import type { InputPreview } from "../run-input.js";
import { looksLikeFormula } from "./csv-line.js";
import { keysOf, type ResultColumns, Table } from "./result-columns.js";
import type { Encoder } from "./result-format.js";
import { WORKBOOK_MARK } from "./whole-file.js";

const XML = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const SCHEMAS = "http://schemas.openxmlformats.org";
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const SHEET = "xl/worksheets/sheet1.xml";

/** Places in `cellXfs` below. A quoted cell stays text even when someone edits it. */
const STYLES = { heading: 1, quoted: 2, date: 3, time: 4 };

const relations = (...targets: [type: string, target: string][]): string =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${targets
    .map(([type, target], at) => `<Relationship Id="rId${at + 1}" Type="${RELATIONS}/${type}" Target="${target}"/>`)
    .join("")}</Relationships>`;
const typed = (part: string, type: string): string =>
  `<Override PartName="/${part}" ContentType="application/vnd.openxmlformats-officedocument.${type}+xml"/>`;

/** All of a workbook but its sheet. The libraries that write one hold every row in memory. */
const PARTS: Record<string, string> = {
  [WORKBOOK_MARK]: `<Properties xmlns="${SCHEMAS}/officeDocument/2006/extended-properties"><Application>webtaxon</Application></Properties>`,
  "[Content_Types].xml": `<Types xmlns="${SCHEMAS}/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
${typed(WORKBOOK_MARK, "extended-properties")}${typed("xl/workbook.xml", "spreadsheetml.sheet.main")}
${typed("xl/styles.xml", "spreadsheetml.styles")}${typed(SHEET, "spreadsheetml.worksheet")}</Types>`,
  "_rels/.rels": relations(["officeDocument", "xl/workbook.xml"], ["extended-properties", WORKBOOK_MARK]),
  "xl/_rels/workbook.xml.rels": relations(["worksheet", "worksheets/sheet1.xml"], ["styles", "styles.xml"]),
  "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets><sheet name="Results" sheetId="1" r:id="rId1"/></sheets></workbook>`,
  "xl/styles.xml": `<styleSheet ${MAIN}>
<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="5"><xf numFmtId="0" xfId="0"/><xf numFmtId="0" xfId="0" fontId="1" applyFont="1"/>
<xf numFmtId="0" xfId="0" quotePrefix="1"/><xf numFmtId="14" xfId="0" applyNumberFormat="1"/>
<xf numFmtId="22" xfId="0" applyNumberFormat="1"/></cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`,
};
const SHEET_START = `${XML}<worksheet ${MAIN}><sheetViews><sheetView workbookViewId="0">
<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>
<sheetFormatPr defaultColWidth="18" defaultRowHeight="15"/><sheetData>`;

const DAY_MS = 86_400_000;
/** Excel's number for 1 January 1970. Before its day 61 it counts a leap day that never was. */
const [EPOCH_DAY, FIRST_TRUE_DAY] = [25_569, 61];
/** Excel rounds a number to 15 digits. */
const MOST_EXACT = 1e15;

/** Reads the input's files through first, so that one that no sheet can hold is refused before any work. */
export async function xlsxEncoder(
  results: ResultColumns,
  { sample, files }: InputPreview,
  { isFiltered, onDropped }: { isFiltered: boolean; onDropped: (name: string) => void },
): Promise<Encoder> {
  const keys = new Set(keysOf(forSheet(sample?.columns)));
  let count = 0;
  for (const read of files ?? []) {
    for await (const item of read()) {
      if (++count >= SHEET_LIMITS.rows && !isFiltered) throw tooManyRows();
      const columns = forSheet(item.columns);
      for (const column of columns) checkedValue(column);
      for (const key of keysOf(columns)) keys.add(key);
    }
  }
  const table = new Table(results, [...keys], onDropped);
  if (table.names.length > SHEET_LIMITS.columns) throw tooLarge(`${grouped(SHEET_LIMITS.columns)} columns`);
  const letters = table.names.map((_, at) => lettersOf(at));
  const rowXml = (cells: readonly unknown[], number: number, style?: number): string =>
    `<row r="${number}">${cells.map((cell, at) => cellXml(`${letters[at]}${number}`, cell, style)).join("")}</row>`;

  return async function* (rows) {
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
    for (const [name, xml] of Object.entries(PARTS)) begin(name).push(Buffer.from(XML + xml), true);
    const sheet = begin(SHEET);
    let xml = SHEET_START + rowXml(table.names, 1, STYLES.heading);
    let [number, size] = [1, 0];
    for await (const { result, columns } of rows) {
      if (++number > SHEET_LIMITS.rows) throw tooManyRows();
      xml += rowXml(table.cellsOf({ result, columns: forSheet(columns) }, checkedValue), number);
      if (xml.length < OUTPUT_LIMITS.packedBytes) continue;
      size += Buffer.byteLength(xml);
      if (size > SHEET_LIMITS.bytes) throw tooLarge("4 GB");
      sheet.push(Buffer.from(xml));
      xml = "";
      yield* pieces.splice(0);
    }
    sheet.push(Buffer.from(`${xml}</sheetData></worksheet>`), true);
    zip.end();
    yield* pieces;
  };
}

/** The same columns as CSV carries. */
function forSheet(columns: readonly KeptColumn[] = []): KeptColumn[] {
  return columns.filter(([, , about]) => about?.role === undefined || about.role === "text");
}

function checkedValue([name, given]: KeptColumn): unknown {
  const value = isNested(given) ? jsonText(given) : given instanceof Uint8Array ? cellText(given) : given;
  if (typeof value !== "string" || value.length <= SHEET_LIMITS.cellLength) return value;
  const found = `the column ${JSON.stringify(name)} has one of ${grouped(value.length)}`;
  throw tooLarge(`${grouped(SHEET_LIMITS.cellLength)} characters in a cell, and ${found}`);
}

function cellXml(place: string, value: unknown, style?: number): string {
  if (value === undefined || value === null || value === "") return "";
  if (typeof value === "boolean") return `<c r="${place}" t="b"><v>${Number(value)}</v></c>`;
  const isNumber = typeof value === "number" || typeof value === "bigint";
  if (isNumber && Math.abs(Number(value)) < MOST_EXACT) return `<c r="${place}"><v>${value}</v></c>`;
  const day = value instanceof Date ? value.getTime() / DAY_MS + EPOCH_DAY : 0;
  if (day >= FIRST_TRUE_DAY) {
    return `<c r="${place}" s="${Number.isInteger(day) ? STYLES.date : STYLES.time}"><v>${day}</v></c>`;
  }
  const text = cellText(value).slice(0, SHEET_LIMITS.cellLength);
  const kind = style ?? (looksLikeFormula(text) ? STYLES.quoted : 0);
  return `<c r="${place}" s="${kind}" t="inlineStr"><is><t xml:space="preserve">${escaped(text)}</t></is></c>`;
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

function tooManyRows(): UsageError {
  return tooLarge(`${grouped(SHEET_LIMITS.rows - 1)} rows under its header`);
}

function tooLarge(limit: string): UsageError {
  return new UsageError("output-too-large", `An xlsx sheet holds at most ${limit}.`, {
    remedy: "Write Parquet, JSON Lines or CSV.",
  });
}
