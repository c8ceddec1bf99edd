import type { Failure } from "../result.js";
import { cellText, commonest, isBlank } from "./cell.js";
import { failedItem } from "./failed-item.js";
import { findColumns } from "./find-columns.js";
import { findHeader } from "./find-header.js";
import { SAMPLE_LENGTH, SAMPLE_ROWS } from "./limits.js";
import type { OpenFile } from "./open-file.js";
import { type Layout, rowItem } from "./row-item.js";
import { sampleOf } from "./sample-of.js";
import type { SourceItem } from "./source.js";

/** A row of a spreadsheet or a CSV file that is not blank. */
export interface TableRow {
  cells: string[];
  /** Such as `sites.csv, line 7`. */
  place: string;
  storedEnd: number;
  failure?: Failure;
}

/** Reads a table as people make them: the header may be missing, or stand under a title. */
export async function* readTable(rows: AsyncIterable<TableRow>, file: OpenFile): AsyncGenerator<SourceItem> {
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
  const above = new Set(sound.slice(0, firstData));

  for await (const row of all) {
    const { cells, place, failure } = row;
    file.storedDone = row.storedEnd;
    // Files joined with `cat` repeat their header.
    if (above.has(row) || (cells.length > 0 && headerCells?.every((name, column) => name === cells[column]))) continue;
    if (failure) {
      yield failedItem(place, failure.code, failure.message);
    } else if (usedWidth(cells) > layout.names.length) {
      const problem = `The row has ${usedWidth(cells)} cells, and the table ${layout.names.length} columns.`;
      yield failedItem(place, "invalid-row", `${problem} Put quotes around a cell that holds the separator.`);
    } else {
      const values = cells.map((cell) => (isBlank(cell) ? undefined : cell.trim()));
      yield rowItem(values, layout, place, file);
    }
  }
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
  return { names, columns: findColumns(names, data, file) };
}

function usedWidth(cells: readonly string[]): number {
  return cells.findLastIndex((cell) => !isBlank(cell)) + 1;
}
