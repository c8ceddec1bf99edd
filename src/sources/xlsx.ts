import readWorkbook, { type Sheet } from "read-excel-file/node";
import { UsageError } from "../core/errors.js";
import { cellText, isAddressCell, isBlank } from "./cell.js";
import { checkWorkbook, SAVE_AS_CSV } from "./check-workbook.js";
import { isHeaderName } from "./column-names.js";
import { quoted } from "./failed-item.js";
import { positionOf } from "./find-columns.js";
import { SAMPLE_ROWS } from "./limits.js";
import { type OpenFile, readWhole } from "./open-file.js";
import { readTable, type TableRow } from "./read-table.js";
import type { Item } from "./source.js";

export async function* readXlsx(file: OpenFile): AsyncGenerator<Item> {
  const bytes = await readWhole(file, SAVE_AS_CSV);
  checkWorkbook(bytes);
  const sheet = chooseSheet(await readWorkbook(bytes), file);
  if (sheet) yield* readTable(rowsOf(sheet, file), file);
}

async function* rowsOf({ data }: Sheet, file: OpenFile): AsyncGenerator<TableRow> {
  for (const [index, values] of data.entries()) {
    const cells = values.map(cellText);
    const storedEnd = (file.storedRead() * (index + 1)) / data.length;
    if (!cells.every(isBlank)) yield { cells, values, place: `${file.entry.name}, row ${index + 1}`, storedEnd };
  }
}

/** The sheet that was asked for, else the only one with a table to read: a cover or a sheet of notes is passed over. */
function chooseSheet(sheets: Sheet[], { options, entry }: OpenFile): Sheet | undefined {
  function refuse(code: string, problem: string, among: Sheet[]): never {
    const message = `${entry.name}: ${problem} ${among.map(({ sheet }) => quoted(sheet)).join(", ")}.`;
    throw new UsageError(code, message, { value: options.sheet, remedy: "Choose one with --sheet." });
  }
  if (options.sheet !== undefined) {
    const names = sheets.map(({ sheet }) => sheet);
    const chosen = sheets[positionOf(options.sheet, names) ?? -1];
    return chosen ?? refuse("missing-sheet", `There is no sheet ${quoted(options.sheet)}, only`, sheets);
  }
  const filled = sheets.filter(({ data }) => data.length > 0);
  const tables = filled.filter(({ data }) => {
    const rows = data.slice(0, SAMPLE_ROWS).map((row) => row.map(cellText));
    const hasHeader = rows.some((row) => row.some((cell) => isHeaderName(cell, options)));
    return hasHeader || rows.filter((row) => row.some(isAddressCell)).length > 1;
  });
  const candidates = tables.length > 0 ? tables : filled;
  return candidates.length > 1 ? refuse("ambiguous-sheet", "Several sheets hold data:", candidates) : candidates[0];
}
