import { setImmediate as nextTurn } from "node:timers/promises";
import type { Result } from "../../core/result.js";
import { insertRows } from "../../directory/sql/insert-rows.js";
import { cellText } from "../../sources/cell.js";
import { isNested } from "../../sources/kept-columns.js";
import type { Item, KeptColumn } from "../../sources/source.js";
import type { ServerSql, ServerTables } from "../server-tables.js";

const PART_BYTES = 1 << 20;
const RESULTS_PER_READ = 500;

/** A row of a batch that has its result. */
export interface BatchRow {
  position: number;
  result: Result;
  columns: Item["columns"];
}

export async function saveUpload(db: ServerSql, jobId: number, upload: Buffer): Promise<void> {
  for (let part = 0; part * PART_BYTES < upload.length; part++) {
    const bytes = upload.subarray(part * PART_BYTES, (part + 1) * PART_BYTES);
    await db.insertInto("job_files").values({ job_id: jobId, part, bytes }).execute();
  }
}

export async function readUpload(db: ServerSql, jobId: number): Promise<Buffer> {
  const parts = await db.selectFrom("job_files").select("bytes").where("job_id", "=", jobId).orderBy("part").execute();
  return Buffer.concat(parts.map(({ bytes }) => bytes));
}

export async function saveRows(db: ServerSql, jobId: number, rows: readonly BatchRow[]): Promise<void> {
  const stored = rows.map(({ position, result, columns }) => ({
    job_id: jobId,
    position,
    result: JSON.stringify(result),
    input_columns: columns ? JSON.stringify(columns) : null,
  }));
  await insertRows(db, "job_results", stored);
}

/** A row's own cells as JSON can hold them. Pages stay out: they would make the results as large as the upload. */
export function storedColumns({ columns }: Item): KeptColumn[] | undefined {
  return columns
    ?.filter(([, , about]) => about?.role !== "html" && !about?.isAlone)
    .map(([name, value, { role, isLinked, sheet } = {}]) =>
      role || sheet ? [name, jsonValue(value, sheet?.text), { role, isLinked, sheet }] : [name, jsonValue(value)],
    );
}

function jsonValue(value: unknown, text?: string): unknown {
  if (isNested(value)) return JSON.parse(cellText(value));
  if (typeof value === "bigint" && Number.isSafeInteger(Number(value))) return Number(value);
  const isPlain = value === null || typeof value === "boolean" || Number.isFinite(value);
  return isPlain ? value : (text ?? cellText(value));
}

/** The finished rows in input order, a few hundred at a time. */
export async function* readRows(db: ServerSql, jobId: number): AsyncGenerator<BatchRow[]> {
  const results = db.selectFrom("job_results").selectAll().where("job_id", "=", jobId).orderBy("position");
  for (let last = -1; ; await nextTurn()) {
    const rows = await results.where("position", ">", last).limit(RESULTS_PER_READ).execute();
    if (rows.length === 0) return;
    last = rows.at(-1)!.position;
    yield rows.map(batchRowOf);
  }
}

export async function readRowsAt(db: ServerSql, jobId: number, positions: readonly number[]): Promise<BatchRow[]> {
  if (positions.length === 0) return [];
  const results = db.selectFrom("job_results").selectAll().where("job_id", "=", jobId).orderBy("position");
  return (await results.where("position", "in", positions).execute()).map(batchRowOf);
}

function batchRowOf({ position, result, input_columns }: ServerTables["job_results"]): BatchRow {
  return { position, result: JSON.parse(result), columns: input_columns ? JSON.parse(input_columns) : undefined };
}
