import type { Model } from "../core/model/model.js";
import type { Result } from "../core/result.js";
import type { Directory } from "../directory/directory.js";
import type { FetchSettings, OutageOptions } from "../net/fetch-options.js";
import { type Preview, readsNeighbours } from "../pipeline/first-pass.js";
import { rowOrder } from "../pipeline/options.js";
import type { OrderOptions } from "../pipeline/ordering/map-in-order.js";
import { type ResultSettings, RowPipeline } from "../pipeline/pipeline.js";
import { PageClassifier } from "../pipeline/task-runner.js";
import type { SourceFile, SourceItem, SourceOptions } from "../sources/source.js";
import { readArchive } from "./run-input.js";

/** Everything that decides how rows are read, fetched and classified. Plain data, sent to workers as it is. */
export interface RunSettings {
  results: ResultSettings;
  sources: SourceOptions;
  fetch: Partial<FetchSettings>;
  /** How long to wait for a network that is down; with 0, its failures are results like any other. */
  networkWaitMs: number;
  /** The id of the directory that keeps the pages. Its address, which may hold a password, is not sent. */
  directory?: string;
}

/** An input row, with its result where that was worked out as it was read. */
export type RunItem = SourceItem & { result?: Result };

/** Where a run's work is done: on this machine, or by a queue's workers. */
export interface RunEngine {
  order: OrderOptions<SourceItem>;
  classify(item: SourceItem, index: number): Promise<Result>;
  /** Where rows go through a first pass, to be neighbours to each other. */
  preview?: (item: SourceItem) => Promise<Preview>;
  /** Is called for the archives in order. `onRead` is told how many of this one's bytes have been read. */
  readArchive(archives: readonly SourceFile[], index: number, onRead: (bytes: number) => void): AsyncIterable<RunItem>;
  /** Makes every open call settle soon, and lets as many as it can succeed. */
  stop(): Promise<void>;
  close(complete: boolean): Promise<void>;
}

export function outageOptions(networkWaitMs: number, log: (message: string) => void): OutageOptions | undefined {
  if (networkWaitMs === 0) return undefined;
  const down = `Every request is failing. Waiting up to ${networkWaitMs / 1000} s for the network.`;
  return { maxPauseMs: networkWaitMs, onChange: (state) => log(state === "down" ? down : "The network is back.") };
}

export function localEngine(
  model: Model,
  settings: RunSettings,
  machine: { threads?: number; expectedBytes?: number; directory?: Directory; log: (message: string) => void },
): RunEngine {
  const pages = new PageClassifier(model, machine.threads, machine.expectedBytes);
  const fetch = { ...settings.fetch, outage: outageOptions(settings.networkWaitMs, machine.log) };
  const store = machine.directory && { directory: machine.directory, model };
  const pipeline = new RowPipeline({ modelName: model.name, pages, settings: settings.results, store, fetch });
  return {
    order: rowOrder(settings.fetch),
    classify: (item) => pipeline.classify(item),
    preview: readsNeighbours(model) ? (item): Promise<Preview> => pipeline.preview(item) : undefined,
    readArchive: (archives, index, onRead) => readArchive(archives[index]!.path, settings.sources, onRead),
    stop: () => pipeline.drain(),
    async close(): Promise<void> {
      await Promise.all([pipeline.close(), pages.close()]);
    },
  };
}
