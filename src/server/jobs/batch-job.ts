import { hasCredentials } from "../../core/credentials.js";
import type { Classifier } from "../../core/model/classifier.js";
import { updateRanksIfDue } from "../../directory/ranks/update-ranks.js";
import { Batcher } from "../../pipeline/ordering/batcher.js";
import { mapInOrder } from "../../pipeline/ordering/map-in-order.js";
import { checkTopics, isInTopics } from "../../pipeline/topic-filter.js";
import { csvFormat } from "../../runs/output/csv-format.js";
import { digestOf, jsonLinesFormat } from "../../runs/output/result-format.js";
import { RunSummary } from "../../runs/run-summary.js";
import type { Item, SourceOptions } from "../../sources/source.js";
import { HttpError } from "../http-error.js";
import { SERVER_LIMITS } from "../limits.js";
import { uploadItems } from "../request-item.js";
import type { BatchJob, UploadQuery } from "../schemas/jobs.js";
import type { JobRow, ServerSql } from "../server-tables.js";
import type { Services } from "../services.js";
import { type BatchRow, readRows, readUpload, saveRows, saveUpload } from "./batch-files.js";
import type { JobRun } from "./job-run.js";
import type { NewJob, ProgressOf } from "./job-store.js";

const ROWS_PER_WRITE = 500;

export interface BatchRequest extends UploadQuery {
  rows: number;
  columns?: string;
  /** The names of the columns that the results carry. */
  carried?: string[];
  /** With `scores`: the model's, which name those columns. */
  labels?: readonly string[];
}

type Progress = ProgressOf<BatchJob>;

/** Reads the whole upload once, so that a wrong file is refused now and the job knows its size. */
export async function planBatch(bytes: Buffer, query: UploadQuery, model: Classifier): Promise<NewJob> {
  checkTopics(model, query);
  let rows = 0;
  let first: Item | undefined;
  let sample: Item | undefined;
  let columns: string | undefined;
  const onColumns = (description: string): void => {
    columns ??= description;
  };
  for await (const item of uploadItems({ name: query.name, bytes }, { ...sourceOptionsOf(query), onColumns })) {
    if (hasCredentials(item.row.url ?? "")) {
      const problem = `Row ${rows + 1} has a password in its address, and a job is stored.`;
      throw new HttpError(400, "password-in-address", `${problem} Classify that file with the webtaxon command.`);
    }
    first ??= item;
    if (!item.failure) sample ??= item;
    if (++rows <= SERVER_LIMITS.jobRows) continue;
    throw new HttpError(413, "too-large", `The file has more than ${SERVER_LIMITS.jobRows} rows. Split it.`);
  }
  if (!sample) {
    const { code, message } = first?.failure ?? { code: "empty-input", message: "The file has no rows." };
    throw new HttpError(400, code, message);
  }
  const carried = sample.columns?.map(([name]) => name);
  const request: BatchRequest = { ...query, rows, columns, carried, labels: query.scores ? model.labels : undefined };
  const progress: Progress = { done: 0, total: rows, columns, statuses: [], topics: [] };
  return { kind: "batch", name: query.name, request, progress, attach: (db, id) => saveUpload(db, id, bytes) };
}

/** Rows are recorded as they finish, not in order, so that one slow site keeps no finished row at risk. */
export function runBatch(
  run: JobRun<BatchRequest, Progress>,
  { directory, models, pipelines, jobs }: Pick<Services, "directory" | "models" | "pipelines" | "jobs">,
): Promise<void> {
  return models.use(async (running) => {
    const { request, signal } = run;
    const summary = new RunSummary();
    const finished = new Uint8Array(request.rows);
    const count = (rows: BatchRow[]): BatchRow[] => {
      for (const { position, result } of rows) {
        finished[position] = 1;
        summary.add(digestOf(result));
      }
      return rows;
    };
    for await (const rows of readRows(jobs.db, run.id)) count(rows);
    run.progress = (): Progress => progressOf(summary, request, running.model);

    const upload = { name: request.name, bytes: await readUpload(jobs.db, run.id) };
    async function* unfinished(): AsyncGenerator<Item & { position: number }> {
      let position = 0;
      for await (const item of uploadItems(upload, sourceOptionsOf(request))) {
        if (!finished[position]) yield { ...item, position };
        position++;
      }
    }
    const saves = new Batcher<BatchRow, BatchRow>({
      send: (rows) => run.write((db) => saveRows(db, run.id, rows)).then(() => count(rows)),
      sizeOf: () => 1,
      maxItems: ROWS_PER_WRITE,
      maxBytes: ROWS_PER_WRITE,
      maxOpen: 1,
    });
    const pipeline = await pipelines.forJob(running, request);
    signal.addEventListener("abort", () => void pipeline.drain());
    const classify = async (item: Item & { position: number }): Promise<void> => {
      await saves.run({ position: item.position, result: await pipeline.classify(item), columns: item.columns });
    };
    try {
      for await (const _ of mapInOrder(unfinished(), classify, { ...pipeline.order, drain: signal }));
    } finally {
      await pipeline.close();
    }
    signal.throwIfAborted();
    if (request.store) await updateRanksIfDue(directory);
  });
}

function sourceOptionsOf(query: UploadQuery): SourceOptions {
  const { inputFormat, urlColumn, htmlColumn, textColumn, titleColumn, idColumn, sheet, encoding, keepColumns } = query;
  return { inputFormat, urlColumn, htmlColumn, textColumn, titleColumn, idColumn, sheet, encoding, keepColumns };
}

function progressOf(summary: RunSummary, { rows, columns, names }: BatchRequest, model: Classifier): Progress {
  const ranked = (counts: Map<string, number>): { id: string; count: number }[] =>
    [...counts].map(([id, count]) => ({ id, count })).sort((a, b) => b.count - a.count);
  const topics = ranked(summary.topics).map((topic) => ({ ...topic, name: model.catalogue.nameOf(topic.id, names) }));
  return { done: summary.rows, total: rows, columns, statuses: ranked(summary.statuses), topics };
}

/** A batch's finished rows, as the command line would write them. */
export async function* batchResults(db: ServerSql, job: JobRow, formatName: "csv" | "jsonl"): AsyncGenerator<string> {
  const request: BatchRequest = JSON.parse(job.request);
  const format = formatName === "csv" ? csvFormat(request, request.carried) : jsonLinesFormat;
  const isWanted = isInTopics(request);
  yield format.header;
  for await (const rows of readRows(db, job.id)) {
    yield rows.map(({ result, columns }) => (isWanted(result) ? format.render(result, columns) : "")).join("");
  }
}
