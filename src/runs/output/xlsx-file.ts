import { isInResult } from "../../sources/kept-columns.js";
import type { KeptColumn } from "../../sources/source.js";
import type { InputPreview } from "../run-input.js";
import { keysOf, type ResultColumns, Table } from "./result-columns.js";
import type { Encoder, OutputRow } from "./result-format.js";
import { checkedValue, checkSheetSize, type TableCell, workbookOf } from "./xlsx-workbook.js";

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
      if (!isFiltered) checkSheetSize({ rows: ++count });
      const columns = forSheet(item.columns);
      for (const column of columns) checkedValue(column);
      for (const key of keysOf(columns)) keys.add(key);
    }
  }
  const table = new Table(results, [...keys], onDropped);
  checkSheetSize({ columns: table.names.length });

  async function* cellsOf(rows: AsyncIterable<OutputRow>): AsyncGenerator<TableCell[]> {
    for await (const { result, columns } of rows) {
      yield table.cellsOf({ result, columns: forSheet(columns) }, (column) => column);
    }
  }
  return (rows) => workbookOf(table.names, cellsOf(rows));
}

/** The same columns as CSV carries. */
function forSheet(columns: readonly KeptColumn[] = []): KeptColumn[] {
  return columns.filter((column) => !isInResult(column));
}
