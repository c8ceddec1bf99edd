import { Catalogue } from "../../core/model/catalogue.js";
import type { Classifier } from "../../core/model/classifier.js";
import { updateRanksIfDue } from "../../directory/ranks/update-ranks.js";
import { Batcher } from "../../pipeline/ordering/batcher.js";
import { mapInOrder } from "../../pipeline/ordering/map-in-order.js";
import { checkTopics } from "../../pipeline/topic-filter.js";
import { digestOf } from "../../runs/output/result-format.js";
import { RunSummary } from "../../runs/run-summary.js";
import type { Item } from "../../sources/source.js";
import type { SetState } from "../categories/set-store.js";
import { uploadItems } from "../request-item.js";
import type { BatchCounts, BatchJob, UploadQuery } from "../schemas/jobs.js";
import type { Services } from "../services.js";
import { type BatchRow, readRows, readUpload, saveRows, saveUpload, storedColumns } from "./batch-files.js";
import type { JobRun } from "./job-run.js";
import type { NewJob, ProgressOf } from "./job-store.js";
import { withParameterNames } from "./parameter-names.js";
import { sourceOptionsOf, surveyUpload, type UploadSurvey } from "./survey-upload.js";

const ROWS_PER_WRITE = 500;

export interface BatchRequest extends UploadQuery, Omit<UploadSurvey, "sample"> {
  /** With `scores`: the model's, which name those columns. */
  labels?: readonly string[];
  /** With `model`: that category set as it was when the batch began. */
  pinned?: SetState;
}

type Progress = ProgressOf<BatchJob>;

export async function planBatch(
  bytes: Buffer,
  query: UploadQuery,
  model: Classifier,
  pinned?: SetState,
): Promise<NewJob> {
  checkTopics(model, query);
  const { sample: _, ...survey } = await surveyUpload(bytes, query);
  const { store = !pinned, scores } = query;
  const request: BatchRequest = { ...query, ...survey, store, pinned, labels: scores ? model.labels : undefined };
  const progress = progressOf(new RunSummary(), request, model);
  return { kind: "batch", name: query.name, request, progress, attach: (db, id) => saveUpload(db, id, bytes) };
}

/** Rows are recorded as they finish, not in order, so that one slow site keeps no finished row at risk. */
export function runBatch(
  run: JobRun<BatchRequest, Progress>,
  { directory, modelChoice, pipelines, jobs }: Pick<Services, "directory" | "modelChoice" | "pipelines" | "jobs">,
): Promise<void> {
  // A job that is cut short goes back in the queue, and so goes on with the new model.
  return modelChoice.useUntilReplaced(
    run.request.pinned,
    () => run.stop(),
    async (running) => {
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
          if (!finished[position]) yield { ...item, position, failure: forApi(item.failure) };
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
      const pipeline = await pipelines.forJob(running, request, run.watching(pipelines.fetch));
      signal.addEventListener("abort", () => void pipeline.drain());
      run.abandoned.addEventListener("abort", () => void pipeline.close());
      const classify = async (item: Item & { position: number }): Promise<void> => {
        await saves.run({
          position: item.position,
          result: await pipeline.classify(item),
          columns: storedColumns(item),
        });
      };
      try {
        for await (const _ of mapInOrder(unfinished(), classify, { ...pipeline.order, drain: signal }));
      } finally {
        await pipeline.close();
      }
      signal.throwIfAborted();
      if (request.store) await updateRanksIfDue(directory);
    },
  );
}

function forApi(failure: Item["failure"]): Item["failure"] {
  return failure && { ...failure, message: withParameterNames(failure.message) };
}

function progressOf(summary: RunSummary, request: BatchRequest, model: Classifier): Progress {
  const { rows: total, columns, pinned } = request;
  const set = pinned && {
    id: pinned.id,
    name: pinned.name,
    categories: pinned.categories.map(({ id, name }) => ({ id, name })),
  };
  return { done: summary.rows, total, columns, model: set, ...countsOf(summary, request, model) };
}

export function countsOf(summary: RunSummary, { names, pinned }: BatchRequest, model: Classifier): BatchCounts {
  // A user's category may be spelt like the id of a built-in topic.
  const catalogue = pinned ? new Catalogue(undefined) : model.catalogue;
  const ranked = (counts: Map<string, number>): { id: string; count: number }[] =>
    [...counts].map(([id, count]) => ({ id, count })).sort((a, b) => b.count - a.count);
  const topics = ranked(summary.topics).map((topic) => ({ ...topic, name: catalogue.nameOf(topic.id, names) }));
  return { statuses: ranked(summary.statuses), topics };
}
