import type { Failure } from "../core/result.js";
import { cellText, commonest, isBlank } from "./cell.js";
import { findColumns } from "./find-columns.js";
import { findHeader } from "./find-header.js";
import { SAMPLE_LENGTH, SAMPLE_ROWS } from "./limits.js";
import type { OpenFile } from "./open-file.js";
import { announce, type Layout, rowItem } from "./row-item.js";
import { sampleOf } from "./sample-of.js";
import type { Item } from "./source.js";

/** A row of a spreadsheet or a CSV file that is not blank. */
export interface TableRow {
  cells: string[];
  /** The same cells, where the file knows numbers, dates and truth values from text. */
  values?: readonly unknown[];
  /** Such as `sites.csv, line 7`. */
  place: string;
  storedEnd: number;
  failure?: Failure;
  /** What stood between the cells. */
  separator?: string;
}

/** Reads a table as people make them: the header may be missing, or stand under a title. */
export async function* readTable(rows: AsyncIterable<TableRow>, file: OpenFile): AsyncGenerator<Item> {
  let length = 0;
  const { sample, all } = await sampleOf(rows, (row, count) => {
    for (const cell of row.cells) length += cell.length;
    return count >= SAMPLE_ROWS || (length > SAMPLE_LENGTH && count > 2);
  });
  const sound = sample.filter((row) => !row.failure);
  const grid = sound.map((row) => row.cells);
  const { header, firstData } = findHeader(grid, file.options);
  const headerCells = header === undefined ? undefined : grid[header];
  const layout = grid.length > 0 ? layoutOf(headerCells, grid.slice(firstData), file) : { names: [], columns: {} };
  announce(layout, file);
  const above = new Set(sound.slice(0, firstData));

  for await (const row of all) {
    const { cells, place, separator = " " } = row;
    file.storedDone = row.storedEnd;
    // Files joined with `cat` repeat their header.
    if (above.has(row) || (cells.length > 0 && headerCells?.every((name, column) => name === cells[column]))) continue;
    const [used, width] = [usedWidth(cells), layout.names.length];
    const failure = row.failure ?? (used > width ? tooManyCells(used, width) : undefined);
    // A failed row keeps all that was typed: its last column takes the cells that have none.
    const fitted = used > width ? [...cells.slice(0, width - 1), cells.slice(width - 1, used).join(separator)] : cells;
    const typed = file.options.keepTypes && !failure ? row.values : undefined;
    const values = fitted.map((cell, column) => {
      if (isBlank(cell)) return undefined;
      return typed && typeof typed[column] !== "string" ? typed[column] : cell.trim();
    });
    yield rowItem(values, layout, place, file, failure);
  }
}

function tooManyCells(cells: number, columns: number): Failure {
  const problem = `The row has ${cells} cells, and the table ${columns} columns.`;
  return { code: "invalid-row", message: `${problem} Put quotes around a cell that holds the separator.` };
}

function layoutOf(header: string[] | undefined, data: string[][], file: OpenFile): Layout {
  // An unnamed column counts if the rows have room for it, and something stands in it.
  const usualLength = Math.max(commonest(data.map((row) => row.length)), header?.length ?? 0);
  const widest = Math.max(0, ...data.map(usedWidth));
  const width = header ? Math.max(usedWidth(header), Math.min(widest, usualLength)) : widest;
  const names = Array.from(
    { length: width },
    (_, column) => cellText(header?.[column]).trim() || `column ${column + 1}`,
  );
  return { names, columns: findColumns(names, data, file, { isTyped: true }) };
}

function usedWidth(cells: readonly string[]): number {
  return cells.findLastIndex((cell) => !isBlank(cell)) + 1;
}
