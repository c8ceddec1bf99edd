import { setImmediate as nextTurn } from "node:timers/promises";
import { WebtaxonError } from "../../core/errors.js";
import { Random } from "../../core/learners/random.js";
import { hasContent } from "../../core/result.js";
import type { Directory } from "../../directory/directory.js";
import { insertRows } from "../../directory/sql/insert-rows.js";
import { chunks } from "../../directory/sql/query-values.js";
import { mapInOrder } from "../../pipeline/ordering/map-in-order.js";
import type { Item } from "../../sources/source.js";
import { HttpError } from "../http-error.js";
import { readUpload, saveUpload } from "../jobs/batch-files.js";
import type { JobRun } from "../jobs/job-run.js";
import type { NewJob, ProgressOf } from "../jobs/job-store.js";
import { sourceOptionsOf, surveyUpload } from "../jobs/survey-upload.js";
import { CATEGORY_LIMITS } from "../limits.js";
import { uploadItems } from "../request-item.js";
import type { FileSetQuery, SetReading } from "../schemas/categories.js";
import type { CollectJob } from "../schemas/jobs.js";
import type { Services } from "../services.js";
import type { CategorySql, CategoryTables, SetPageRow } from "./category-tables.js";
import { readFileLabels } from "./file-labels.js";
import { PAGE_COPY } from "./set-pages.js";
import { createSet, updateSet } from "./set-store.js";

const PAGES_PER_WRITE = 50;
const IDS_PER_READ = 20_000;

/** An upload with the labels of its chosen rows, or the chosen pages of the directory. */
type CollectRequest = { file: FileSetQuery; labels: string[] } | { pageIds: number[] };
type CollectRun = JobRun<CollectRequest, ProgressOf<CollectJob>>;
type Needs = Pick<Services, "directory" | "jobs" | "models" | "pipelines" | "sets" | "teachers">;

export async function planFileSet(bytes: Buffer, file: FileSetQuery): Promise<NewJob> {
  const { rows } = await surveyUpload(bytes, { ...file, keepColumns: false });
  checkEnough(rows, `The file has ${rows === 1 ? "one row" : `${rows} rows`}`, "Give each page a row of its own.");
  const labels = await readFileLabels(bytes, file, samplePositions(rows));
  const job = plan(file.name, { file, labels }, rows);
  return { ...job, attach: (db, id) => job.attach(db, id).then(() => saveUpload(db, id, bytes)) };
}

export async function planDirectorySet(directory: Directory, topicName: string | undefined): Promise<NewJob> {
  const [topic] = topicName === undefined ? [] : await directory.resolveTopics([topicName]);
  const ids = await storedPageIds(directory, topic);
  const found = `The directory has ${ids.length === 1 ? "one page" : `${ids.length} pages`}`;
  checkEnough(ids.length, topic ? `${found} under that topic` : found, "Add more with a batch or a crawl.");
  const pageIds = samplePositions(ids.length).map((at) => ids[at]!);
  return plan(topic ? `Directory: ${topic}` : "Directory", { pageIds }, ids.length);
}

function checkEnough(count: number, found: string, remedy: string): void {
  const { leastPages } = CATEGORY_LIMITS;
  if (count >= leastPages) return;
  throw new HttpError(400, "too-few-pages", `${found}, which is too few: at least ${leastPages} are needed. ${remedy}`);
}

function plan(name: string, request: CollectRequest, available: number): Required<NewJob> {
  const taken = Math.min(available, CATEGORY_LIMITS.pages);
  const progress: ProgressOf<CollectJob> = { done: 0, total: taken };
  const hasLabels = "labels" in request && request.labels.some(Boolean);
  const reading: SetReading = { available, taken, read: 0, hasLabels, leftOut: [] };
  return { kind: "collect", name, request, progress, attach: (db, id) => createSet(db, id, name, reading) };
}

/** One position at random from each stretch: rows are often sorted by subject, or their subjects take turns. */
function samplePositions(available: number): number[] {
  const taken = Math.min(available, CATEGORY_LIMITS.pages);
  const random = new Random(0);
  const startOf = (stretch: number): number => Math.floor((stretch * available) / taken);
  return Array.from({ length: taken }, (_, at) => startOf(at) + random.below(startOf(at + 1) - startOf(at)));
}

async function storedPageIds({ db }: Directory, topic: string | undefined): Promise<number[]> {
  const pages =
    topic === undefined ? db.selectFrom("page_contents") : db.selectFrom("page_topics").where("topic", "=", topic);
  const ordered = (pages as ReturnType<typeof db.selectFrom<"page_contents">>).select("page_id").orderBy("page_id");
  const ids: number[] = [];
  for (; ; await nextTurn()) {
    const rows = await ordered
      .where("page_id", ">", ids.at(-1) ?? 0)
      .limit(IDS_PER_READ)
      .execute();
    for (const { page_id } of rows) ids.push(page_id);
    if (rows.length < IDS_PER_READ) return ids;
  }
}

/** Copies the pages that have text into their set, and makes it ready if there is something to learn from them. */
export async function runCollect(run: CollectRun, needs: Needs): Promise<void> {
  const { reading } = await needs.sets.get(run.id);
  run.progress = (): ProgressOf<CollectJob> => ({ done: reading.read, total: reading.taken });
  await copyPages(run, reading, needs);
  if ((await needs.sets.pageCount(run.id)) === 0) throw noText(reading);
  const unused = await needs.teachers.use(run.id, (teacher) => teacher.call("checkPages"));
  for (const { reason } of unused) countLeftOut(reading, reason);
  await write(run, reading, async (db) => {
    const ofSet = db.deleteFrom("category_pages").where("set_id", "=", run.id);
    for (const some of chunks(unused.map(({ page }) => page))) await ofSet.where("page", "in", some).execute();
    await updateSet(db, run.id, { is_ready: 1 });
  });
}

/** In input order, so that a job that was cut short goes on after the last page that it wrote. */
function copyPages(run: CollectRun, reading: SetReading, needs: Needs): Promise<void> {
  return needs.models.use(async (running) => {
    const { request, signal } = run;
    const query = { fetch: "file" in request ? request.file.fetch : false };
    const pipeline = await needs.pipelines.forJob(running, query, run.watching(needs.pipelines.fetch));
    signal.addEventListener("abort", () => void pipeline.drain());
    run.abandoned.addEventListener("abort", () => void pipeline.close());
    const waiting: SetPageRow[] = [];
    const flush = (): Promise<void> => write(run, reading, (db) => insertRows(db, "category_pages", waiting.splice(0)));
    const visit = (item: Item) => pipeline.visit(item, { extract: { copy: PAGE_COPY } });
    try {
      const items = unreadItems(run, { ...reading }, needs);
      for await (const { result, copy } of mapInOrder(items, visit, { ...pipeline.order, drain: signal })) {
        // A fetch that the stop cut short says nothing of its page.
        if (signal.aborted) break;
        const directory_page = "pageIds" in request ? request.pageIds[reading.read]! : null;
        const fileLabel = ("labels" in request && request.labels[reading.read]) || undefined;
        const page = ++reading.read;
        if (copy && hasContent(result)) {
          // The card's address is the one that the page was found at, after any redirect.
          const card = JSON.stringify({ ...copy.card, rowId: result.id ?? result.url, fileLabel });
          waiting.push({
            ...copy,
            card,
            compressed: Buffer.from(copy.compressed),
            set_id: run.id,
            page,
            directory_page,
          });
        } else countLeftOut(reading, result.error?.code === "not-fetched" ? "not-fetched" : result.status);
        if (page % PAGES_PER_WRITE === 0) await flush();
      }
      await flush();
    } finally {
      await pipeline.close();
    }
    signal.throwIfAborted();
  });
}

async function* unreadItems(run: CollectRun, { available, read }: SetReading, needs: Needs): AsyncGenerator<Item> {
  const { request } = run;
  if ("pageIds" in request) {
    // A page that has no stored copy counts as empty.
    for (const id of request.pageIds.slice(read)) yield (await needs.directory.content(id)) ?? { row: { text: "" } };
    return;
  }
  const upload = { name: request.file.name, bytes: await readUpload(needs.jobs.db, run.id) };
  const wanted = new Set(samplePositions(available).slice(read));
  let position = 0;
  for await (const item of uploadItems(upload, sourceOptionsOf({ ...request.file, keepColumns: false }))) {
    if (wanted.has(position++)) yield item;
  }
}

function write(run: CollectRun, reading: SetReading, work: (db: CategorySql) => Promise<void>): Promise<void> {
  return run.write(async (jobsDb) => {
    const db = jobsDb.withTables<CategoryTables>();
    await work(db);
    await updateSet(db, run.id, { reading: JSON.stringify(reading) });
  });
}

function countLeftOut({ leftOut }: SetReading, id: string): void {
  const entry = leftOut.find((other) => other.id === id);
  if (entry) entry.count++;
  else leftOut.push({ id, count: 1 });
}

function noText({ read, leftOut }: SetReading): WebtaxonError {
  const reasons = leftOut.map(({ id, count }) => `${id.replaceAll("-", " ")} (${count})`).join(", ");
  return new WebtaxonError("no-text", `None of the ${read} rows has text to learn from: ${reasons}.`, {
    remedy: "Give pages' text or HTML, or addresses that can be fetched.",
  });
}
