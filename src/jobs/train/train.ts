import type { InputRow } from "../../input-row.js";
import type { Classifier } from "../../model/classifier.js";
import { profileOf } from "../../model/corpus-profile.js";
import { readingFor } from "../../model/default-recipes.js";
import { DocumentReader } from "../../model/document-reader.js";
import type { Example } from "../../model/example-book.js";
import { isLinksPreset } from "../../model/links/link-options.js";
import { trainWithLinks } from "../../model/links/train-with-links.js";
import type { Model } from "../../model/model.js";
import { planRecipes } from "../../model/plan-recipes.js";
import { trainClassifier } from "../../model/train-classifier.js";
import { checkModelOptions, type ModelOptions } from "../../model/train-options.js";
import type { SourceItem } from "../../sources/source.js";
import { buildLanguageProfile } from "../../text/language-profile.js";
import { labelledItems } from "./labelled-items.js";
import { exampleOf } from "./train-examples.js";
import { type PageOptions, withPages } from "./train-pages.js";

export type TrainProgress =
  /** `problem` says why the latest row could not be read or fetched. */
  | { readonly step: "reading"; readonly rows: number; readonly problem?: string }
  | { readonly step: "fitting"; readonly share: number };

export interface TrainOptions extends ModelOptions, PageOptions {
  onProgress?: (progress: TrainProgress) => void;
}

/** Trains a model on labelled rows. A row with only a `url` is fetched. Rows are read once, and need not fit in memory. */
export async function train(
  rows: Iterable<InputRow> | AsyncIterable<InputRow>,
  options: TrainOptions = {},
): Promise<Model> {
  return trainOnItems(labelledItems(rows, "train"), options);
}

/** As `train`, for what sources give. */
export async function trainOnItems(
  items: Iterable<SourceItem> | AsyncIterable<SourceItem>,
  options: TrainOptions,
): Promise<Classifier> {
  const { cache, fetch, maxBytes, render, signal, onProgress, ...rest } = options;
  const modelOptions = checkModelOptions(rest);
  // Finds a bad preset, rule or learner's option before anything is fetched.
  await planRecipes(profileOf([]), modelOptions);
  const languages = buildLanguageProfile();
  const reading = readingFor(modelOptions);
  const reader = new DocumentReader(languages, reading);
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
  const { trainTaxonomy } = await import("../../model/taxonomy/train-taxonomy.js");
  return trainTaxonomy(examples(), modelOptions, context);
}
