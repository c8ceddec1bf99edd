import type { Classifier } from "../core/model/classifier.js";
import { loadClassifier } from "../core/model/load-model.js";
import type { Model } from "../core/model/model.js";
import { checkOptions, FUNCTION, type SpecsOf } from "../core/options.js";
import type { InputRow } from "../core/row.js";
import { buildLanguageProfile } from "../core/text/language-profile.js";
import type { Item } from "../sources/source.js";
import { profileOf } from "./corpus-profile.js";
import { readingFor } from "./default-recipes.js";
import type { Example } from "./example-book.js";
import { exampleOf } from "./examples.js";
import { labelledItems } from "./labelled-items.js";
import { PAGE_OPTIONS, type PageOptions, withPages } from "./labelled-pages.js";
import { isLinksPreset } from "./links/link-options.js";
import { trainWithLinks } from "./links/train-with-links.js";
import { planRecipes } from "./plan-recipes.js";
import { trainClassifier } from "./train-classifier.js";
import { checkModelOptions, MODEL_OPTIONS, type ModelOptions } from "./train-options.js";
import { TrainingReader } from "./training-reader.js";

export type TrainProgress =
  /** `problem` says why the latest row could not be read or fetched. */
  | { readonly step: "reading"; readonly rows: number; readonly problem?: string }
  | { readonly step: "fitting"; readonly share: number };

export interface TrainOptions extends ModelOptions, PageOptions {
  onProgress?: (progress: TrainProgress) => void;
}

const TRAIN_OPTIONS: SpecsOf<TrainOptions> = { ...MODEL_OPTIONS, ...PAGE_OPTIONS, onProgress: FUNCTION };

/**
 * Trains a model on labelled rows. A row with only a `url` is fetched. Rows are read once, and need not fit in memory.
 *
 * @example
 * const model = await train(readRows("pages/"));
 * await model.save("mine.model");
 */
export async function train(
  rows: Iterable<InputRow> | AsyncIterable<InputRow>,
  given: TrainOptions = {},
): Promise<Model> {
  const options = checkOptions("train", TRAIN_OPTIONS, given);
  const forFiles = { maxBytes: options.maxBytes, labelsOptional: options.taxonomy !== undefined };
  return trainOnItems(labelledItems(rows, "train", forFiles), options);
}

/** As `train`, for what sources give. */
export async function trainOnItems(
  items: Iterable<Item> | AsyncIterable<Item>,
  options: TrainOptions,
): Promise<Classifier> {
  const { cache, fetch, maxBytes, render, signal, onProgress, ...rest } = options;
  const modelOptions = checkModelOptions(rest);
  // Finds a bad preset, rule or learner's option before anything is fetched.
  await planRecipes(profileOf([]), modelOptions);
  // A model that rests on the word table must know, as the bundled one does, which languages the table cannot read.
  const restsOnTable = modelOptions.taxonomy !== undefined || modelOptions.knowledge === true;
  const languages = restsOnTable ? (await loadClassifier()).parts.content.languages : buildLanguageProfile();
  const reading = readingFor(modelOptions);
  const reader = new TrainingReader(languages, reading);
  async function* examples(): AsyncGenerator<Example> {
    let rows = 0;
    for await (const item of withPages(items, { cache, fetch, maxBytes, render, signal })) {
      onProgress?.({ step: "reading", rows: ++rows, problem: item.failure?.message });
      yield exampleOf(item, reader, maxBytes);
    }
  }
  const onFitting = (share: number): void => {
    signal?.throwIfAborted();
    onProgress?.({ step: "fitting", share });
  };
  const context = { languages, reading, onProgress: onFitting };
  if (modelOptions.taxonomy === undefined) {
    return (isLinksPreset(modelOptions.preset) ? trainWithLinks : trainClassifier)(examples(), modelOptions, context);
  }
  const { trainTaxonomy } = await import("./taxonomy/train-taxonomy.js");
  return trainTaxonomy(examples(), modelOptions, context);
}
