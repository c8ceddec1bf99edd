import { classifierOf } from "../core/model/classifier.js";
import type { ClassifyOptions, Model } from "../core/model/model.js";
import type { Result } from "../core/result.js";
import type { Directory } from "../directory/directory.js";
import type { Provenance } from "./page-loader.js";
import type { PageOutcome } from "./page-task.js";

/** What to ask of a model for a page that will be stored: runners-up add to a root's score, and words give a reason. */
export const STORED_ANSWER = { top: 5, explain: true } as const;

/** Where a pipeline keeps what it classifies. */
export interface PageStore {
  directory: Directory;
  model: Model;
  /** Where given, only the results that pass it are stored. */
  admits?: (result: Result) => boolean;
}

type Asked = Pick<ClassifyOptions, "top" | "explain" | "names" | "iab">;

/** Stores a page that was classified with `STORED_ANSWER`, and gives its result as corrected and as it was asked for. */
export async function storeOutcome(
  { directory, model, admits }: PageStore,
  { result: full, record }: PageOutcome,
  asked: Asked,
  provenance: Provenance = {},
): Promise<Result> {
  if (admits?.(full) === false) return asAsked(model, full, asked);
  return asAsked(model, await directory.save(classifierOf(model), full, record, provenance), asked);
}

/** Drops what only `STORED_ANSWER` asked for. */
export function asAsked(model: Model, full: Result, asked: Asked): Result {
  const result = { ...full };
  if (!asked.explain) delete result.evidence;
  result.topics = result.corrected
    ? result.topics.map(({ id, score }) => classifierOf(model).topic(id, score, asked))
    : result.topics.filter((topic, at) => !topic.runnerUp || at < (asked.top ?? 0));
  return result;
}
