import { UsageError } from "../core/errors.js";
import { isAddressCell, isBlank } from "./cell.js";
import { isHeaderName } from "./column-names.js";
import { quoted } from "./failed-item.js";
import { positionOf } from "./find-columns.js";
import { SAMPLE_ROWS } from "./limits.js";
import { type OpenFile, readWhole } from "./open-file.js";
import { linkedCells, readTable, type TableRow } from "./read-table.js";
import type { Item } from "./source.js";
import { readWorkbook, type Sheet } from "./workbook/read-workbook.js";
import { SAVE_AS_CSV } from "./workbook/unpack-workbook.js";

export async function* readXlsx(file: OpenFile): AsyncGenerator<Item> {
  const sheets = await readWorkbook(await readWhole(file, SAVE_AS_CSV));
  file.options.onTable?.({ sheets: sheets.map(({ name }) => name) });
  const sheet = chooseSheet(sheets, file);
  if (!sheet) return;
  file.options.onTable?.({ sheet: sheet.name });
  yield* readTable(rowsOf(sheet, file), file);
}

function* rowsOf({ rows }: Sheet, file: OpenFile): Generator<TableRow> {
  let count = 0;
  for (const [number, values] of rows) {
    const cells: string[] = [];
    for (const cell of values) cells.push(typeof cell === "object" ? cell.text : String(cell ?? ""));
    const storedEnd = (file.storedRead() * ++count) / rows.size;
    if (!cells.every(isBlank)) yield { cells, values, place: `${file.entry.name}, row ${number}`, storedEnd };
  }
}

/** The sheet that was asked for, else the only one with a table to read: a cover or a sheet of notes is passed over. */
function chooseSheet(sheets: Sheet[], file: OpenFile): Sheet | undefined {
  const { options, entry } = file;
  function refuse(code: string, problem: string, among: Sheet[]): never {
    const message = `${entry.name}: ${problem} ${among.map(({ name }) => quoted(name)).join(", ")}.`;
    throw new UsageError(code, message, { value: options.sheet, remedy: "Choose one with --sheet." });
  }
  if (options.sheet !== undefined) {
    const names = sheets.map(({ name }) => name);
    const chosen = sheets[positionOf(options.sheet, names) ?? -1];
    return chosen ?? refuse("missing-sheet", `There is no sheet ${quoted(options.sheet)}, only`, sheets);
  }
  const filled = sheets.filter(({ rows }) => rows.size > 0);
  const tables = filled.filter((sheet) => {
    const rows: string[][] = [];
    for (const row of rowsOf(sheet, file)) if (rows.push(linkedCells(row)) === SAMPLE_ROWS) break;
    const hasHeader = rows.some((row) => row.some((cell) => isHeaderName(cell, options)));
    return hasHeader || rows.filter((row) => row.some(isAddressCell)).length > 1;
  });
  const candidates = tables.length > 0 ? tables : filled;
  return candidates.length > 1 ? refuse("ambiguous-sheet", "Several sheets hold data:", candidates) : candidates[0];
}
