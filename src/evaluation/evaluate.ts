import { classifierOf } from "../core/model/classifier.js";
import { loadModel } from "../core/model/load-model.js";
import type { Model } from "../core/model/model.js";
import { checkOptions, FUNCTION, type SpecsOf } from "../core/options.js";
import type { InputRow } from "../core/row.js";
import { PIPELINE_OPTIONS } from "../pipeline/options.js";
import type { Item } from "../sources/source.js";
import { labelledItems } from "../train/labelled-items.js";
import { PAGE_OPTIONS, type PageOptions, withPages } from "../train/labelled-pages.js";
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

const EVALUATE_OPTIONS: SpecsOf<EvaluateOptions> = {
  model: PIPELINE_OPTIONS.model,
  threads: PIPELINE_OPTIONS.threads,
  ...PAGE_OPTIONS,
  onProgress: FUNCTION,
};

/**
 * Scores a model on labelled rows, but for those that it was trained on. A row with only a `url` is fetched. Rows are
 * read once, and need not fit in memory.
 *
 * @example
 * const { accuracy } = await evaluate(readRows("held-out.csv"), { model });
 */
export async function evaluate(
  rows: Iterable<InputRow> | AsyncIterable<InputRow>,
  given: EvaluateOptions = {},
): Promise<Evaluation> {
  const options = checkOptions("evaluate", EVALUATE_OPTIONS, given);
  return evaluateItems(labelledItems(rows, "evaluate", { maxBytes: options.maxBytes }), options);
}

/** As `evaluate`, for what sources give. */
export async function evaluateItems(items: AsyncIterable<Item>, options: EvaluateOptions): Promise<Evaluation> {
  const { threads, onProgress, model: given, ...pageOptions } = options;
  const model = classifierOf(given ?? (await loadModel()));
  const onRow = (rows: number, problem: string | undefined): void => onProgress?.({ rows, problem });
  const trainedKeys = (model.parts.content.training as Partial<TrainingSummary> | undefined)?.pageKeys;
  const judged = await judgeItems(model, withPages(items, pageOptions), {
    ...pageOptions,
    threads,
    trainedKeys,
    onRow,
  });
  checkLabelsMeet(model, judged);
  const { outcomes, leftOut, unknownLabels } = judged;
  return { model: model.name, ...measure(outcomes), leftOut: tally(leftOut), unknownLabels };
}
