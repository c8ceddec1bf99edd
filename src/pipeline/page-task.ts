import { messageOf, WebtaxonError } from "../core/errors.js";
import type { Document } from "../core/features/document.js";
import type { Classifier } from "../core/model/classifier.js";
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
 * All the processor work for one page. The model reads it, scores it, decides and presents a result; then the
 * extractors take what they want. It never rejects: one page must not end a run.
 */
export async function doPageTask<Values>(model: Classifier, task: PageTask<Values>): Promise<TaskOutcome<Values>> {
  const { row, context } = task;
  const extractors = extractorsOf(task);
  try {
    const reading = model.reader.read(
      row,
      context,
      extractors.some(([, { readsWhole }]) => readsWhole),
    );
    const result = resultOnSite(model, row, reading, context);
    const { document, whole = document.page } = reading;
    const outcome: Record<string, unknown> = { result };
    for (const [name, { extract, settings }] of extractors) {
      outcome[name] = await extract({ model, row, context, document, whole, result }, settings as never);
    }
    return outcome as TaskOutcome<Values>;
  } catch (error) {
    const code = error instanceof WebtaxonError ? error.code : "unreadable-page";
    return { result: failedResult(row, model.name, { code, message: messageOf(error) }) } as TaskOutcome<Values>;
  }
}

export function extractorsOf({ extract = {} }: { extract?: object }): [name: string, Extractor<unknown>][] {
  return Object.entries(extract).filter(([, extractor]) => extractor !== undefined);
}
