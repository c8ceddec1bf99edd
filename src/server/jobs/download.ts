import { csvLine } from "../../runs/output/csv-line.js";
import { type TableCell, workbookOf } from "../../runs/output/xlsx-workbook.js";
import { cellText } from "../../sources/cell.js";
import type { ResultsQuery } from "../schemas/job-results.js";

export type DownloadFormat = ResultsQuery["format"];
export type Download = AsyncIterable<string | Uint8Array>;

const CSV = { type: "text/csv; charset=utf-8", ending: "csv" };

export const DOWNLOADS: Record<DownloadFormat, { type: string; ending: string }> = {
  csv: CSV,
  "excel-csv": CSV,
  jsonl: { type: "application/x-ndjson; charset=utf-8", ending: "jsonl" },
  xlsx: { type: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", ending: "xlsx" },
};

interface DownloadTable {
  names: readonly string[];
  /** A few hundred at a time. */
  rows: AsyncIterable<TableCell[][]>;
  separator?: string;
}

export async function* tableDownload(format: Exclude<DownloadFormat, "jsonl">, table: DownloadTable): Download {
  const { names, rows, separator } = table;
  if (format === "xlsx") return yield* workbookOf(names, oneByOne(rows));
  // Excel takes a file without the mark to be in the system's old encoding.
  yield (format === "excel-csv" ? "\ufeff" : "") + csvLine(names, separator);
  const lineOf = (cells: TableCell[]): string =>
    csvLine(
      cells.map((cell) => (Array.isArray(cell) ? cellText(cell[1]) : cell)),
      separator,
    );
  for await (const some of rows) yield some.map(lineOf).join("");
}

async function* oneByOne<Row>(rows: AsyncIterable<Row[]>): AsyncGenerator<Row> {
  for await (const some of rows) yield* some;
}
