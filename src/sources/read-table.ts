import type { Failure } from "../core/result.js";
import { cellText, commonest, isAddressCell, isBlank } from "./cell.js";
import { findColumns } from "./find-columns.js";
import { findHeader } from "./find-header.js";
import { type TableLayout, tableColumns } from "./kept-columns.js";
import { SAMPLE_LENGTH, SAMPLE_ROWS } from "./limits.js";
import type { OpenFile } from "./open-file.js";
import { announce, rowItem } from "./row-item.js";
import { sampleOf } from "./sample-of.js";
import type { Item } from "./source.js";
import type { Cell } from "./workbook/sheet-cell.js";

/** A row of a spreadsheet or a CSV file that is not blank. */
export interface TableRow {
  cells: string[];
  /** The same cells, where the file knows their types, formats and links. */
  values?: readonly (Cell | undefined)[];
  /** Such as `sites.csv, line 7`. */
  place: string;
  storedEnd: number;
  failure?: Failure;
  /** What stood between the cells. */
  separator?: string;
}

const NO_LAYOUT: TableLayout = { names: [], columns: {}, linked: [] };

/** Reads a table as people make them: the header may be missing, or stand under a title. */
export async function* readTable(
  rows: Iterable<TableRow> | AsyncIterable<TableRow>,
  file: OpenFile,
): AsyncGenerator<Item> {
  let length = 0;
  const { sample, all } = await sampleOf(rows, (row, count) => {
    for (const cell of row.cells) length += cell.length;
    return count >= SAMPLE_ROWS || (length > SAMPLE_LENGTH && count > 2);
  });
  const sound = sample.filter((row) => !row.failure);
  const { header, firstData } = findHeader(sound.map(linkedCells), file.options);
  const headerCells = header === undefined ? undefined : sound[header]?.cells;
  const layout = sound.length > 0 ? layoutOf(headerCells, sound.slice(firstData), file) : NO_LAYOUT;
  announce(layout, file);
  const above = new Set(sound.slice(0, firstData));
  // Spaces around every separator, as in `name, town` or Markdown, are no part of the cells.
  const isSpaced = isSpacedRow(sound[header ?? 0]);
  const { keepColumns, keepTypes = false } = file.options;
  const contentOnly = { ...file, options: { ...file.options, keepColumns: false } };

  for await (const row of all) {
    const { cells, place, separator = " " } = row;
    file.storedDone = row.storedEnd;
    // Files joined with `cat` repeat their header.
    if (
      above.has(row) ||
      (cells.length > 0 && headerCells?.every((name, column) => name === (linkOf(row, column) ?? cells[column])))
    )
      continue;
    const [used, width] = [usedWidth(cells), layout.names.length];
    const failure = row.failure ?? (used > width ? tooManyCells(used, width) : undefined);
    // A failed row keeps all that was typed: its last column takes the cells that have none.
    const fitted = used > width ? [...cells.slice(0, width - 1), cells.slice(width - 1, used).join(separator)] : cells;
    const content = fitted.map((cell, column) => {
      const text = (column === layout.columns.url && linkOf(row, column)) || cell;
      return text.trim() || undefined;
    });
    const item = rowItem(content, layout, place, contentOnly, failure);
    if (keepColumns) {
      const texts = isSpaced ? fitted.map((cell) => cell.trim()) : fitted;
      item.columns = tableColumns({ texts, values: failure ? undefined : row.values }, layout, keepTypes);
    }
    yield item;
  }
}

/** A row's cells, with the address behind a link in place of its text. */
export function linkedCells(row: TableRow): string[] {
  return row.values ? row.cells.map((cell, column) => linkOf(row, column) ?? cell) : row.cells;
}

/** An address that is written out counts as it is written, whatever it links to. */
function linkOf({ values }: TableRow, column: number): string | undefined {
  const cell = values?.[column];
  return typeof cell === "object" && /^http/i.test(cell.link ?? "") && !isAddressCell(cell.text)
    ? cell.link
    : undefined;
}

function isSpacedRow(row: TableRow | undefined): boolean {
  return row?.separator !== undefined && row.cells.slice(1).every((cell) => cell === "" || cell.startsWith(" "));
}

function tooManyCells(cells: number, columns: number): Failure {
  const problem = `The row has ${cells} cells, and the table ${columns} columns.`;
  return { code: "invalid-row", message: `${problem} Put quotes around a cell that holds the separator.` };
}

function layoutOf(header: string[] | undefined, rows: TableRow[], file: OpenFile): TableLayout {
  const data = rows.map(linkedCells);
  // An unnamed column counts if the rows have room for it, and something stands in it.
  const usualLength = Math.max(commonest(data.map((row) => row.length)), header?.length ?? 0);
  const widest = Math.max(0, ...data.map(usedWidth));
  const width = header ? Math.max(usedWidth(header), Math.min(widest, usualLength)) : widest;
  const names = Array.from(
    { length: width },
    (_, column) => cellText(header?.[column]).trim() || `column ${column + 1}`,
  );
  file.options.onTable?.({ names, rows: data, separator: rows[0]?.separator });
  const linked = [...names.keys()].filter((column) => rows.some((row) => linkOf(row, column)));
  return { names, columns: findColumns(names, data, file, { isTyped: true, linked }), linked };
}

function usedWidth(cells: readonly string[]): number {
  return cells.findLastIndex((cell) => !isBlank(cell)) + 1;
}
