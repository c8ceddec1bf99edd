import { UsageError } from "../core/errors.js";
import { loadModel } from "../core/model/load-model.js";
import type { Model } from "../core/model/model.js";
import type { Result } from "../core/result.js";
import type { InputRow } from "../core/row.js";
import type { FetcherOptions } from "../net/fetch-options.js";
import type { SourceItem } from "../sources/source.js";
import { firstPass, readsNeighbours } from "./first-pass.js";
import { checkSettings, rowOrder } from "./options.js";
import { mapInOrder } from "./ordering/map-in-order.js";
import { type ResultSettings, RowPipeline, resultSettings } from "./pipeline.js";
import { PageClassifier } from "./task-runner.js";

export interface ClassifyAllOptions extends ResultSettings {
  /** The bundled model by default. */
  model?: Model;
  /** Worker threads; 1 keeps to the main thread. By default they start once the input has proved large. */
  threads?: number;
  /** With `false`, a row that has only an address fails with `not-fetched`. */
  fetch?: FetcherOptions | false;
  /** Ends the run; the loop then throws the signal's reason. */
  signal?: AbortSignal;
}

/**
 * One result for each input, in input order. A string is an address, never a path; a row is fetched only if it has
 * neither `html` nor `text`. Inputs are read as they are needed, and leaving the loop ends all requests and threads.
 */
export async function* classifyAll(
  inputs: Iterable<string | InputRow> | AsyncIterable<string | InputRow>,
  options: ClassifyAllOptions = {},
): AsyncGenerator<Result, void, undefined> {
  if (typeof inputs !== "object" || !inputs || !(Symbol.iterator in inputs || Symbol.asyncIterator in inputs)) {
    throw new UsageError("invalid-input", "classifyAll takes a list of inputs.", {
      value: inputs,
      remedy: 'Put a single one in an array: classifyAll(["example.com"]).',
    });
  }
  const { threads, fetch = {}, signal } = options;
  const order = { ...rowOrder(fetch || {}), signal };
  const model = options.model ?? (await loadModel());
  const settings = resultSettings(options);
  checkSettings(model, settings);
  const pages = new PageClassifier(model, threads);
  const pipeline = new RowPipeline({ modelName: model.name, pages, settings, fetch });
  try {
    const given = itemsOf(inputs);
    const items = readsNeighbours(model) ? firstPass(given, (item) => pipeline.preview(item), order) : given;
    yield* mapInOrder(items, (item) => pipeline.classify(item), order);
  } finally {
    await Promise.all([pipeline.close(), pages.close()]);
  }
}

async function* itemsOf(inputs: Iterable<unknown> | AsyncIterable<unknown>): AsyncGenerator<SourceItem> {
  for await (const input of inputs) {
    if (typeof input === "string" || input instanceof URL) yield { row: { url: String(input) } };
    else if (typeof input === "object" && input) yield { row: input };
    else yield { row: {}, failure: { code: "bad-row", message: `${String(input)} is neither an address nor a row.` } };
  }
}
