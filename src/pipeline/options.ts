import { type Classifier, classifierOf } from "../core/model/classifier.js";
import { CLASSIFY_OPTIONS, type Model, RESULT_OPTIONS, type ResultOptions } from "../core/model/model.js";
import {
  checkOptions,
  countOption,
  isRecord,
  pickOptions,
  plainOption,
  type SpecsOf,
  SWITCH,
  TEXT,
} from "../core/options.js";
import { hostKey } from "../core/page/address.js";
import { contentSize, needsFetching } from "../core/row.js";
import { FETCHER_OPTIONS, type FetchSettings, fetchSettings } from "../net/fetch-options.js";
import { RENDER_OPTIONS } from "../net/render/render-options.js";
import type { Item } from "../sources/source.js";
import { PIPELINE_LIMITS } from "./limits.js";
import type { OrderOptions } from "./ordering/map-in-order.js";
import type { LoadOptions } from "./page-loader.js";
import type { PageStore } from "./page-store.js";

/** What a caller asks of each row. Plain data, the same on every thread and machine of a run. */
export interface ResultSettings extends ResultOptions, Pick<LoadOptions, "maxBytes" | "render"> {
  /** Judge an address by its site's front page and a few inner pages. */
  site?: boolean;
}

export interface PipelineOptions extends ResultSettings, LoadOptions {
  /** By default the store's own model, or else the bundled one. */
  model?: Model;
  /** Worker threads; 1 keeps to the main thread. By default they start once the input has proved large. */
  threads?: number;
  /** A directory from `openDirectory`. It keeps every page, and its corrections replace the model's topics. */
  store?: PageStore | { readonly pageStore: PageStore };
}

/** Options by which results have only the model's labels. A store's corrections could bring any other. */
export interface ModelsLabels<Label extends string> {
  model?: Model<Label>;
  store?: undefined;
}

export const LOAD_OPTIONS: SpecsOf<LoadOptions> = {
  fetch: {
    ...plainOption("false, or an object such as { timeoutMs: 5000 }", () => true),
    read: (given) =>
      isRecord(given) ? checkOptions("fetch", FETCHER_OPTIONS, given) : given === false ? false : undefined,
  },
  maxBytes: CLASSIFY_OPTIONS.maxBytes,
  render: {
    ...plainOption("true, false, or an object such as { tabs: 2 }", () => true),
    read: (given) => (isRecord(given) ? checkOptions("render", RENDER_OPTIONS, given) : SWITCH.read(given)),
  },
  cache: TEXT,
};

const RESULT_SETTINGS: SpecsOf<ResultSettings> = {
  ...RESULT_OPTIONS,
  maxBytes: LOAD_OPTIONS.maxBytes,
  site: SWITCH,
  render: LOAD_OPTIONS.render,
};

export const PIPELINE_OPTIONS: SpecsOf<PipelineOptions> = {
  model: { ...plainOption("a model", () => true), read: (given) => classifierOf(given as Model) },
  ...RESULT_SETTINGS,
  ...LOAD_OPTIONS,
  threads: countOption(1, PIPELINE_LIMITS.maxThreads),
  store: plainOption(
    "what `await openDirectory()` gave",
    (given) => isRecord(given) && ("recorder" in given || "pageStore" in given),
  ),
};

/** Picks the settings from a command's flags or a request's query. One that is off is left out. */
export function resultSettings(options: ResultSettings): ResultSettings {
  const given = Object.entries(pickOptions(RESULT_SETTINGS, options));
  return Object.fromEntries(given.filter(([, value]) => value !== false && value !== ""));
}

/** Refuses a language that the model has no names in: once, before the run, rather than on every row. */
export function checkNames(model: Classifier, { names }: ResultOptions): void {
  model.catalogue.nameOf("", names);
}

/** How rows take turns: enough at once to keep every connection busy, and never all of them waiting for one host. */
export function rowOrder(fetch: Partial<FetchSettings>): OrderOptions<Item> {
  const { concurrency, perHost } = fetchSettings(fetch);
  return {
    concurrency: Math.max(concurrency * PIPELINE_LIMITS.rowsPerRequest, PIPELINE_LIMITS.leastRows),
    perLane: Math.max(perHost * PIPELINE_LIMITS.rowsPerRequest, PIPELINE_LIMITS.rowsPerHost),
    laneOf: ({ row, failure }) => (!failure && needsFetching(row) ? hostKey(String(row.url)) : undefined),
    sizeOf: ({ row }) => contentSize(row),
  };
}
