import { inflateRawSync } from "node:zlib";
import { WebtaxonError } from "../core/errors.js";
import { unsupportedFormat } from "./failed-item.js";
import { MAX_SHEET_CELLS, MAX_WHOLE_FILE_BYTES, megabytes } from "./limits.js";

const END_OF_DIRECTORY = Buffer.from("PK\x05\x06", "latin1");
export const SAVE_AS_CSV = "Save the sheet as CSV, which may be of any size.";

/** Refuses what is no workbook, or one that would not fit in memory: read-excel-file has no limits of its own. */
export function checkWorkbook(zip: Buffer): void {
  const parts = [...partsOf(zip)];
  if (!parts.some(({ name }) => /(?:^|\/)workbook\.xml$/.test(name))) {
    const remedy = "Save a spreadsheet as .xlsx or CSV; unpack an archive and name the folder.";
    throw unsupportedFormat("a zip archive but no .xlsx workbook", remedy);
  }
  let room = MAX_WHOLE_FILE_BYTES;
  let cells = 0;
  for (const { name, deflated, bytes } of parts) {
    // The sizes that a zip file declares may be wrong, so each part is really unpacked.
    const content = deflated ? inflateWithin(bytes, room) : bytes;
    room -= content.length;
    if (name.includes("worksheets/")) cells += extentOf(content.toString("latin1"));
  }
  if (cells > MAX_SHEET_CELLS) {
    const problem = `The workbook spans more than ${MAX_SHEET_CELLS.toLocaleString("en")} cells, blank ones included.`;
    throw new WebtaxonError("input-too-large", problem, { remedy: SAVE_AS_CSV });
  }
}

/** The offsets are those of the zip format's central directory and local headers. */
function* partsOf(zip: Buffer): Generator<{ name: string; deflated: boolean; bytes: Buffer }> {
  const end = zip.lastIndexOf(END_OF_DIRECTORY);
  if (end < 0) throw new Error("it is not a complete workbook");
  let entry = zip.readUInt32LE(end + 16);
  for (let left = zip.readUInt16LE(end + 10); left > 0; left--) {
    const nameEnd = entry + 46 + zip.readUInt16LE(entry + 28);
    const local = zip.readUInt32LE(entry + 42);
    const start = local + 30 + zip.readUInt16LE(local + 26) + zip.readUInt16LE(local + 28);
    const bytes = zip.subarray(start, start + zip.readUInt32LE(entry + 20));
    yield { name: zip.toString("utf8", entry + 46, nameEnd), deflated: zip.readUInt16LE(entry + 10) === 8, bytes };
    entry = nameEnd + zip.readUInt16LE(entry + 30) + zip.readUInt16LE(entry + 32);
  }
}

function inflateWithin(bytes: Buffer, room: number): Buffer {
  try {
    return inflateRawSync(bytes, { maxOutputLength: Math.max(room, 1) });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_BUFFER_TOO_LARGE") throw error;
    const problem = `The workbook unpacks to more than ${megabytes(MAX_WHOLE_FILE_BYTES)}.`;
    throw new WebtaxonError("input-too-large", problem, { remedy: SAVE_AS_CSV });
  }
}

/** Rows times columns up to the furthest cell that has content, since the library fills in all the rest. */
function extentOf(sheet: string): number {
  let rows = 0;
  let columns = 0;
  for (const [, letters, row] of sheet.matchAll(/\sr="([A-Z]{1,7})(\d+)"[^<>/]{0,200}>/g)) {
    let column = 0;
    for (const letter of letters!) column = column * 26 + letter.charCodeAt(0) - 64;
    rows = Math.max(rows, Number(row));
    columns = Math.max(columns, column);
  }
  return rows * columns;
}
