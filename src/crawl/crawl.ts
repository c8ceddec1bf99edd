import { withoutCredentials } from "../core/credentials.js";
import { classifierOf } from "../core/model/classifier.js";
import type { Model } from "../core/model/model.js";
import type { Directory } from "../directory/directory.js";
import { updateRanksIfDue } from "../directory/ranks/update-ranks.js";
import { type FetcherOptions, fetchSettings, outageOptions } from "../net/fetch-options.js";
import { LIMITS } from "../net/limits.js";
import { asAsked } from "../pipeline/page-store.js";
import type { TaskRunner } from "../pipeline/page-task.js";
import { CrawlVisitor } from "./crawl-visitor.js";
import { Crawler, type StopReason } from "./crawler.js";
import { Distiller, type Hub } from "./distiller.js";
import { aimOfExamples, type UnreadPage } from "./find-aim.js";
import type { CrawledPage } from "./findings.js";
import { Frontier } from "./frontier.js";
import { CRAWL_DEFAULTS } from "./limits.js";
import { type CrawlRequest, planCrawl } from "./plan-crawl.js";
import { type Finish, Recorder } from "./recorder.js";
import { deleteCrawl, retryFailures, StoredCrawl } from "./stored-crawl.js";
import { type HarvestPoint, harvestOf } from "./totals.js";

export interface CrawlOptions extends CrawlRequest {
  directory: Directory;
  model: Model;
  /** Forget what earlier runs of this name have seen. */
  restart?: boolean;
  /** Fetch again, before anything else, the addresses that failed in earlier runs. */
  retryFailed?: boolean;
  /** Threads that run the model already, in place of `threads` new ones. */
  runner?: TaskRunner;
  threads?: number;
  /** The Redis whose workers fetch and classify. */
  queue?: string;
  fetch?: FetcherOptions;
  /** How long to wait for a network that is down; with 0, its failures are results like any other. */
  networkWaitMs?: number;
  /** Stops the crawl, which then resolves as `interrupted`. */
  signal?: AbortSignal;
  log?: (message: string) => void;
  onUnreadExample?: (example: UnreadPage) => void;
  onStart?: (progress: CrawlProgress) => void;
  onPage?: (page: CrawledPage, progress: CrawlProgress) => void | Promise<void>;
}

/** Totals over all runs of a crawl. */
export interface CrawlProgress extends HarvestPoint {
  harvest: HarvestPoint[];
}

export interface CrawlReport extends CrawlProgress {
  name: string;
  stopped: StopReason;
  /** `stopped` as a sentence. */
  reason: string;
  failed: number;
  duplicates: number;
  /** Patterns of addresses that were dropped as endless. */
  traps: number;
  /** Addresses left in the frontier. */
  waiting: number;
  hubs: Hub[];
}

/** Crawls for a topic, best links first, into a directory. Called again, it goes on where it stopped. */
export async function crawl(options: CrawlOptions): Promise<CrawlReport> {
  const { directory, seeds, like = [], signal, log = (): void => {} } = options;
  const { maxPages = CRAWL_DEFAULTS.maxPages, patience = CRAWL_DEFAULTS.patience } = options;
  const model = classifierOf(options.model);
  const settings = fetchSettings(options.fetch ?? {});
  await directory.useModel(model);
  const { name, plan } = await planCrawl(directory, model, options);
  if (options.restart) await deleteCrawl(directory, name);
  if (options.retryFailed) await retryFailures(directory, name);
  const forExamples = { fetch: options.fetch, directory, log, onUnread: options.onUnreadExample };
  const stored = await StoredCrawl.open(directory, name, plan, async () =>
    like.length > 0 ? aimOfExamples(model, like, forExamples) : { topics: plan.topics },
  );
  const { totals, aim } = stored;
  const progress = (): CrawlProgress => ({
    pages: totals.pages,
    relevant: totals.relevant,
    harvest: harvestOf(totals),
  });
  if (totals.pages > 0) log(`Going on with the crawl "${name}" after ${totals.pages} pages. --restart begins anew.`);

  const finish: Finish = async (page, keep) =>
    asAsked(model, keep ? await directory.save(model, page.result, page.record, page.provenance) : page.result, {});
  const recorder = await Recorder.open(stored, seeds, finish);
  options.onStart?.(progress());
  const { networkWaitMs = LIMITS.outagePauseMs, queue } = options;
  const fetch = { outage: outageOptions(networkWaitMs, log), ...options.fetch };
  const visitor = queue
    ? await (await import("./crawl-queue.js")).queueVisitor(queue, model, { aim, fetch: settings, networkWaitMs }, log)
    : await CrawlVisitor.open({ model, runner: options.runner, threads: options.threads, aim, fetch });
  // The frontier is stored, so it holds no password. Each run is given its seeds again.
  const typedSeeds = new Map(seeds.map((seed) => [withoutCredentials(seed), seed]));
  const stopped = await new Crawler(stored, recorder, {
    ...settings,
    visit: (target) =>
      visitor.visit({ ...target, url: (target.source === "typed" && typedSeeds.get(target.url)) || target.url }),
    maxPages,
    patience,
    signal,
    onPage: (page) => options.onPage?.(page, progress()),
  })
    .run()
    .finally(() => visitor.close());
  if (stopped !== "interrupted") await updateRanksIfDue(directory);

  const reasons: Record<StopReason, string> = {
    "max-pages": `It reached the limit of ${maxPages} pages.`,
    exhausted: "No link is left within its limits.",
    "seeds-failed": "No seed could be read.",
    "off-topic": `None of the last ${patience} pages was on the topic.`,
    interrupted: "It was interrupted.",
  };
  const { failed, duplicates, traps } = totals;
  const waiting = await new Frontier(stored.db, stored.id).countWaiting();
  const hubs = await new Distiller(stored.db, stored.id).bestHubs();
  return { name, stopped, reason: reasons[stopped], ...progress(), failed, duplicates, traps, waiting, hubs };
}
