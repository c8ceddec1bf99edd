import { messageOf, WebtaxonError } from "../core/errors.js";
import type { Document } from "../core/features/document.js";
import type { Classifier } from "../core/model/classifier.js";
import type { Reading } from "../core/model/document-reader.js";
import type { ClassifyOptions, PageContext } from "../core/model/model.js";
import type { Page } from "../core/page/page.js";
import { failedResult, type Result } from "../core/result.js";
import type { InputRow } from "../core/row.js";
import { resultOnSite } from "../sites/site-leaning.js";

/** A page that a task has read and scored, as extractors see it. */
export interface ScoredPage {
  model: Classifier;
  row: InputRow;
  context: PageContext;
  document: Document;
  /** The page to its end, if an extractor `readsWhole`; else as far as the model read. */
  whole: Page;
  result: Result;
}

/** Takes something from a page besides its result, such as a crawl's links, without parsing the page again. */
export interface Extractor<Value> {
  /** Its value must be plain data, since it may come from a thread. */
  extract(page: ScoredPage, settings: never): Value | Promise<Value>;
  /** The file of the package that exports `extract` under that function's name. A thread loads it from there. */
  readonly file: string;
  /** Plain data for `extract`. */
  readonly settings?: unknown;
  readonly readsWhole?: boolean;
}

export type Extractors<Values> = { readonly [Name in keyof Values]?: Extractor<Values[Name]> };

/** A page in hand, and what is wanted of it. */
export interface PageTask<Values = object> {
  row: InputRow;
  context: ClassifyOptions;
  extract?: Extractors<Values>;
}

/** Each extractor's value stands under its name, unless the page could not be read. */
export type TaskOutcome<Values = object> = { result: Result } & Partial<Values>;

/** Where tasks are done: on this thread or on others. */
export interface TaskRunner {
  run<Values = object>(task: PageTask<Values>): Promise<TaskOutcome<Values>>;
}

/**
 * All the processor work for some pages. The model reads them, gives each a result, and then the extractors take what
 * they want. Each step is done for all before the next, which keeps its code and its tables in the processor's cache.
 * It never rejects: one page must not end a run.
 */
export async function doPageTasks(model: Classifier, tasks: readonly PageTask[]): Promise<TaskOutcome[]> {
  const failures: (TaskOutcome | undefined)[] = tasks.map(() => undefined);
  const fail = (at: number, error: unknown): undefined => {
    const code = error instanceof WebtaxonError ? error.code : "unreadable-page";
    failures[at] = { result: failedResult(tasks[at]!.row, model.name, { code, message: messageOf(error) }) };
  };
  const forEachSound = <Value>(step: (task: PageTask, at: number) => Value): (Value | undefined)[] =>
    tasks.map((task, at) => {
      try {
        return failures[at] ? undefined : step(task, at);
      } catch (error) {
        return fail(at, error);
      }
    });

  const readings = forEachSound((task) => model.reader.read(task.row, task.context, readsWhole(task)));
  const results = forEachSound(({ row, context }, at) => resultOnSite(model, row, readings[at]!, context));
  const outcomes: TaskOutcome[] = [];
  for (const [at, task] of tasks.entries()) {
    const result = results[at];
    const outcome =
      result &&
      task.extract &&
      (await withExtracts(model, task, readings[at]!, result).catch((error) => fail(at, error)));
    outcomes.push(failures[at] ?? outcome ?? { result: result! });
  }
  return outcomes;
}

function readsWhole(task: PageTask): boolean {
  return task.extract !== undefined && extractorsOf(task).some(([, extractor]) => extractor.readsWhole);
}

async function withExtracts(model: Classifier, task: PageTask, reading: Reading, result: Result): Promise<TaskOutcome> {
  const { row, context } = task;
  const { document, whole = document.page } = reading;
  const outcome: TaskOutcome & Record<string, unknown> = { result };
  for (const [name, { extract, settings }] of extractorsOf(task)) {
    outcome[name] = await extract({ model, row, context, document, whole, result }, settings as never);
  }
  return outcome;
}

export function extractorsOf({ extract = {} }: { extract?: object }): [name: string, Extractor<unknown>][] {
  return Object.entries(extract).filter(([, extractor]) => extractor !== undefined);
}
