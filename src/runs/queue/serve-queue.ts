import { statSync } from "node:fs";
import { hostname } from "node:os";
import { WebtaxonError } from "../../core/errors.js";
import type { Model } from "../../core/model/model.js";
import type { Result } from "../../core/result.js";
import { type CrawlSettings, type QueuedFindings, serveCrawl } from "../../crawl/crawl-queue.js";
import type { CrawlTarget } from "../../crawl/findings.js";
import type { Directory } from "../../directory/directory.js";
import { fetchSettings } from "../../net/fetch-options.js";
import { rowOrder } from "../../pipeline/options.js";
import { mapInOrder } from "../../pipeline/ordering/map-in-order.js";
import { RowPipeline } from "../../pipeline/pipeline.js";
import { PageClassifier } from "../../pipeline/task-runner.js";
import type { SourceItem, SourceOptions } from "../../sources/source.js";
import { outageOptions, type RunSettings } from "../executor.js";
import { QUEUE_LIMITS } from "../limits.js";
import { readArchive } from "../run-input.js";
import { workOnQueue } from "./queue-worker.js";
import { fromQueuedItem, type QueuedArchive, type QueuedItem } from "./queued-items.js";
import { RedisHostLimiter } from "./redis-host-limiter.js";

/** What is wrong with this machine, so that another may well do the job. */
const OWN_FAULTS = ["network-down", "missing-browser", "missing-dependency", "browser-failed"];

interface ServeQueueOptions {
  model: Model;
  threads?: number;
  leaseMs?: number;
  /** For the runs that keep their pages in it. */
  directory?: Directory;
  signal: AbortSignal;
  log: (message: string) => void;
}

/** Classifies for the runs at a Redis, with their settings and this machine's model, until the signal aborts. */
export async function serveQueue(address: string, options: ServeQueueOptions): Promise<void> {
  const { model, leaseMs = QUEUE_LIMITS.leaseMs, directory, signal, log } = options;
  const directoryId = await directory?.id();
  const pages = new PageClassifier(model, options.threads);
  try {
    await workOnQueue<RunSettings | CrawlSettings, QueuedItem | CrawlTarget, QueuedArchive, Result | QueuedFindings>(
      address,
      {
        model: model.id,
        leaseMs,
        signal,
        log,
        isOwnFault: (error) => error instanceof WebtaxonError && OWN_FAULTS.includes(error.code),
        openRun(settings, redis) {
          const hostLimiter = new RedisHostLimiter(redis, fetchSettings(settings.fetch).perHost, leaseMs);
          const fetch = { ...settings.fetch, hostLimiter, outage: outageOptions(settings.networkWaitMs, log) };
          if ("aim" in settings)
            return serveCrawl({ model, pages, aim: settings.aim, fetch }, () => hostLimiter.close());
          const store = directory && settings.directory === directoryId ? { directory, model } : undefined;
          const pipeline = new RowPipeline({ modelName: model.name, pages, settings: settings.results, store, fetch });
          const classify = (item: SourceItem): Promise<Result> =>
            settings.directory && !store ? Promise.reject(lacksDirectory()) : pipeline.classify(item);
          return {
            call: (item) => classify(fromQueuedItem(item as QueuedItem)),
            part: (archive, skip) => mapInOrder(itemsOf(archive, settings.sources, skip), classify, rowOrder(fetch)),
            stop: () => pipeline.drain().finally(() => hostLimiter.close()),
          };
        },
      },
    );
  } finally {
    await pages.close();
  }
}

function lacksDirectory(): WebtaxonError {
  return new WebtaxonError("directory-not-shared", `A worker on ${hostname()} does not have the run's directory.`, {
    remedy: "Workers store pages themselves: start each with the --db of the run.",
  });
}

async function* itemsOf(archive: QueuedArchive, options: SourceOptions, skip: number): AsyncGenerator<SourceItem> {
  const { path, fullPath, size } = archive;
  const found = statSync(fullPath, { throwIfNoEntry: false });
  if (found?.size !== size) {
    const problem = `${fullPath} ${found ? "has another size" : "does not exist"} on ${hostname()}.`;
    const remedy = "Workers read archives themselves: mount them at the same path, or pipe them to classify.";
    throw new WebtaxonError("archive-not-shared", problem, { value: fullPath, remedy });
  }
  const asTyped = (text: string): string => (text.startsWith(fullPath) ? path + text.slice(fullPath.length) : text);
  let count = 0;
  for await (const item of readArchive(fullPath, options)) {
    if (count++ < skip) continue;
    if (typeof item.row.id === "string") item.row.id = asTyped(item.row.id);
    if (item.failure) item.failure = { ...item.failure, message: asTyped(item.failure.message) };
    yield item;
  }
}
