import { UsageError } from "../../core/errors.js";
import { isInTopics } from "../../pipeline/topic-filter.js";
import { keptJsonFormat } from "../../runs/output/kept-json.js";
import { keysOf, resultColumns, Table } from "../../runs/output/result-columns.js";
import { checkedValue, checkSheetSize, type TableCell } from "../../runs/output/xlsx-workbook.js";
import { isInResult } from "../../sources/kept-columns.js";
import type { KeptColumn } from "../../sources/source.js";
import { HttpError } from "../http-error.js";
import type { JobRow } from "../server-tables.js";
import type { Services } from "../services.js";
import { type BatchRow, readRows } from "./batch-files.js";
import type { BatchRequest } from "./batch-job.js";
import { CurrentResults } from "./current-results.js";
import { type Download, type DownloadFormat, tableDownload } from "./download.js";

interface Layout {
  names: readonly string[];
  cellsOf(row: BatchRow): TableCell[];
  separator?: string;
}

/** A batch's finished rows in input order, with the corrections that are in force now. */
export async function batchDownload(
  { directory, models, jobs }: Pick<Services, "directory" | "models" | "jobs">,
  job: JobRow,
  format: DownloadFormat,
): Promise<Download> {
  const request: BatchRequest = JSON.parse(job.request);
  const current = await CurrentResults.open(directory.db, models.model, request);
  const isWanted = isInTopics(request);
  async function* wanted<Piece>(pieceOf: (rows: BatchRow[]) => Piece): AsyncGenerator<Piece> {
    for await (const rows of readRows(jobs.db, job.id)) {
      yield pieceOf((await current.of(rows)).filter(({ result }) => isWanted(result)));
    }
  }
  if (format === "jsonl") {
    return wanted((rows) => rows.map(({ result, columns }) => keptJsonFormat.render(result, columns)).join(""));
  }
  const { names, cellsOf, separator } = format === "csv" ? commandLayout(request) : spreadsheetLayout(request);
  if (format === "xlsx") await checkFitsSheet(names, readRows(jobs.db, job.id));
  return tableDownload(format, { names, separator, rows: wanted((rows) => rows.map(cellsOf)) });
}

/** As `webtaxon classify` writes CSV. */
function commandLayout(request: BatchRequest): Layout {
  const table = new Table(resultColumns(request, request.labels ?? []), request.carried ?? []);
  return {
    names: table.names,
    cellsOf: ({ result, columns = [] }) =>
      table.cellsOf({ result, columns: columns.filter((column) => !isInResult(column)) }, (column) => column),
  };
}

/** The upload's own columns under their own names, and then the result's, which give way where a name is taken. */
function spreadsheetLayout(request: BatchRequest): Layout {
  const { carried = [], header = carried.map((name): KeptColumn => [name, null]), separator } = request;
  const keys = keysOf(header);
  const repeated = header.filter(isInResult).map(([, , about]) => about!.role as string);
  // Rows that have an address need no column of ids, unless the table brings its own.
  if (header.some(([, , about]) => about?.role === "url")) repeated.push("id");
  const { first, last } = resultColumns(request, request.labels ?? []);
  const added = Object.entries({ ...first, ...last }).filter(([name]) => !repeated.includes(name));
  const taken = new Set(header.map(([name]) => name.toLowerCase()));
  const freeName = (name: string): string => (taken.has(name.toLowerCase()) ? freeName(`webtaxon_${name}`) : name);
  return {
    names: [...header.map(([name]) => name), ...added.map(([name]) => freeName(name))],
    cellsOf({ result, columns = [] }): TableCell[] {
      const own = new Map(keysOf(columns).map((key, at) => [key, columns[at]]));
      return [...keys.map((key) => own.get(key)), ...added.map(([, get]) => get(result))];
    },
    separator,
  };
}

/** Once a download has begun, it can only break off, without a word of why. */
async function checkFitsSheet(names: readonly string[], stored: AsyncIterable<BatchRow[]>): Promise<void> {
  try {
    checkSheetSize({ columns: names.length });
    for await (const rows of stored) for (const { columns = [] } of rows) columns.forEach(checkedValue);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    throw new HttpError(400, error.code, error.message.replace(error.remedy, "Download CSV or JSON Lines."));
  }
}
