import { UsageError } from "../core/errors.js";
import { classifierOf } from "../core/model/classifier.js";
import { loadModel } from "../core/model/load-model.js";
import type { Model } from "../core/model/model.js";
import type { InputRow } from "../core/row.js";
import { checkSettings } from "../pipeline/options.js";
import type { SourceItem } from "../sources/source.js";
import { markTrainedOn } from "../train/examples.js";
import { labelledItems } from "../train/labelled-items.js";
import { type PageOptions, withPages } from "../train/labelled-pages.js";
import type { TrainingSummary } from "../train/training-summary.js";
import type { Evaluation } from "./evaluation.js";
import { checkLabelsMeet, judgeItems } from "./judge-items.js";
import { measure, tally } from "./measure.js";

export interface EvaluateOptions extends PageOptions {
  /** The bundled model by default. */
  model?: Model;
  /** Worker threads; 1 keeps to the main thread. By default they start once the input has proved large. */
  threads?: number;
  /** `problem` says why the latest row could not be read or fetched. */
  onProgress?: (progress: { readonly rows: number; readonly problem?: string }) => void;
}

/**
 * Scores a model on labelled rows, but for those that it was trained on. A row with only a `url` is fetched. Rows are
 * read once, and need not fit in memory.
 */
export async function evaluate(
  rows: Iterable<InputRow> | AsyncIterable<InputRow>,
  options: EvaluateOptions = {},
): Promise<Evaluation> {
  return evaluateItems(labelledItems(rows, "evaluate"), options);
}

/** As `evaluate`, for what sources give. */
export async function evaluateItems(items: AsyncIterable<SourceItem>, options: EvaluateOptions): Promise<Evaluation> {
  const { cache, fetch, maxBytes, render, signal, threads, onProgress, model: given, ...unknown } = options;
  // A model passed in place of the options would otherwise get the bundled one scored.
  const [name] = Object.keys(unknown);
  if (name !== undefined) {
    throw new UsageError("invalid-option", `evaluate has no option ${JSON.stringify(name)}.`, {
      value: name,
      remedy: "Call it as evaluate(rows, { model }).",
    });
  }
  const model = classifierOf(given ?? (await loadModel()));
  checkSettings(model, { maxBytes });
  const pageOptions = { cache, fetch, maxBytes, signal };
  const onRow = (rows: number, problem: string | undefined): void => onProgress?.({ rows, problem });
  const keys = (model.parts.content.training as Partial<TrainingSummary> | undefined)?.pageKeys;
  const pages = markTrainedOn(withPages(items, { ...pageOptions, render }), { keys, reader: model.reader, maxBytes });
  const judged = await judgeItems(model, pages, {
    ...pageOptions,
    threads,
    onRow,
  });
  checkLabelsMeet(model, judged);
  const { outcomes, leftOut, unknownLabels } = judged;
  return { model: model.name, ...measure(outcomes), leftOut: tally(leftOut), unknownLabels };
}
