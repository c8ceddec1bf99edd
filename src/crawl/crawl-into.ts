import { UsageError } from "../core/errors.js";
import type { Model } from "../core/model/model.js";
import {
  checkOptions,
  countOption,
  FUNCTION,
  OBJECT,
  plainOption,
  SIGNAL,
  type SpecsOf,
  SWITCH,
  TEXT,
  TEXT_LIST,
} from "../core/options.js";
import { PageDirectory } from "../directory/open-directory.js";
import { PIPELINE_OPTIONS } from "../pipeline/options.js";
import type { CrawlOptions, CrawlReport } from "./crawl.js";

export interface CrawlIntoOptions
  extends Omit<CrawlOptions, "directory" | "model" | "like" | "runner" | "onStart" | "onUnreadExample"> {
  /** From `openDirectory`. It keeps the pages, and what the crawl needs to go on later. */
  store: PageDirectory;
  /** Addresses of example pages, in place of `topics`. */
  like?: readonly string[];
  /** By default the directory's own model, or else the bundled one. */
  model?: Model;
}

/**
 * Crawls for a topic, the most promising links first, into a directory. Called again with the same options, it goes
 * on where it stopped.
 *
 * @example
 * const report = await crawl({ store: directory, seeds: ["example.com"], topics: ["science"], maxPages: 200 });
 */
export async function crawlInto(given: CrawlIntoOptions): Promise<CrawlReport> {
  // The crawler loads only for a program that gets here.
  const [{ crawl }, { CRAWL_REQUEST }] = await Promise.all([import("./crawl.js"), import("./plan-crawl.js")]);
  const specs: SpecsOf<CrawlIntoOptions> = {
    store: plainOption("what `await openDirectory()` gave", (store) => store instanceof PageDirectory),
    ...CRAWL_REQUEST,
    like: TEXT_LIST,
    model: PIPELINE_OPTIONS.model,
    restart: SWITCH,
    retryFailed: SWITCH,
    threads: PIPELINE_OPTIONS.threads,
    queue: TEXT,
    fetch: OBJECT,
    networkWaitMs: countOption(0),
    signal: SIGNAL,
    log: FUNCTION,
    onPage: FUNCTION,
  };
  const { store, model, ...options } = checkOptions("crawl", specs, given);
  if (!store) {
    const remedy = 'Add store: await openDirectory("webtaxon.db").';
    throw new UsageError("invalid-option", "crawl needs a directory for its pages.", { remedy });
  }
  const directory = store.pageStore;
  return crawl({ ...options, seeds: options.seeds ?? [], directory, model: model ?? (await directory.ownModel()) });
}
