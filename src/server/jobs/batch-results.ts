import { csvFormat } from "../../jobs/output/csv-format.js";
import { jsonLinesFormat } from "../../jobs/output/result-format.js";
import type { JobRow, ServerSql } from "../server-tables.js";
import { readRows } from "./batch-files.js";
import type { BatchRequest } from "./batch-job.js";

/** A batch's finished rows, as the command line would write them. */
export async function* batchResults(db: ServerSql, job: JobRow, formatName: "csv" | "jsonl"): AsyncGenerator<string> {
  const request: BatchRequest = JSON.parse(job.request);
  const format = formatName === "csv" ? csvFormat(request, request.carried) : jsonLinesFormat;
  yield format.header;
  for await (const rows of readRows(db, job.id)) {
    yield rows.map(({ result, columns }) => format.render(result, columns)).join("");
  }
}
