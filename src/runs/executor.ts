import type { Result } from "../core/result.js";
import { contentSize } from "../core/row.js";
import { type FetchSettings, outageOptions } from "../net/fetch-options.js";
import { readsNeighbours } from "../pipeline/first-pass.js";
import type { PipelineOptions, ResultSettings } from "../pipeline/options.js";
import type { OrderOptions } from "../pipeline/ordering/map-in-order.js";
import type { ItemPipeline } from "../pipeline/pipeline.js";
import { keptSize } from "../sources/kept-columns.js";
import type { Item, SourceFile, SourceOptions } from "../sources/source.js";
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
export type RunItem = Item & { result?: Result };

/** Where a run's work is done: on this machine, or by a queue's workers. */
export interface Executor {
  order: OrderOptions<Item>;
  classify(item: Item, index: number): Promise<Result>;
  /** Where rows go through a first pass, to be neighbours to each other. */
  previewed?: ItemPipeline["previewed"];
  /** Is called for the archives in order. `onRead` is told how many of this one's bytes have been read. */
  readArchive(archives: readonly SourceFile[], index: number, onRead: (bytes: number) => void): AsyncIterable<RunItem>;
  /** Makes every open call settle soon, and lets as many as it can succeed. */
  stop(): Promise<void>;
  close(complete: boolean): Promise<void>;
}

/** The options of the pipeline that does a run's work on this machine. */
export function pipelineOptionsOf(settings: RunSettings, log: (message: string) => void): PipelineOptions {
  return { ...settings.results, fetch: { ...settings.fetch, outage: outageOptions(settings.networkWaitMs, log) } };
}

/** Kept columns wait with a row's result until it is written, so they count towards the memory in use. */
export function orderOf(order: OrderOptions<Item>, { keepColumns }: SourceOptions): OrderOptions<Item> {
  const sizeOf = ({ row, columns }: Item): number => Math.max(contentSize(row), keptSize(columns));
  return keepColumns ? { ...order, sizeOf, holdsUntilTaken: true } : order;
}

export function localExecutor(pipeline: ItemPipeline, sources: SourceOptions): Executor {
  return {
    order: orderOf(pipeline.order, sources),
    classify: (item) => pipeline.classifyItem(item),
    previewed: readsNeighbours(pipeline.model) ? pipeline.previewed.bind(pipeline) : undefined,
    readArchive: (archives, index, onRead) => readArchive(archives[index]!.path, sources, onRead),
    stop: () => pipeline.drain(),
    close: () => pipeline.close(),
  };
}
