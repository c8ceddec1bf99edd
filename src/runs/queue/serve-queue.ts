import { statSync } from "node:fs";
import { hostname } from "node:os";
import { WebtaxonError } from "../../core/errors.js";
import { classifierOf } from "../../core/model/classifier.js";
import type { Model } from "../../core/model/model.js";
import type { Result } from "../../core/result.js";
import { type FetcherOptions, fetchSettings, outageOptions } from "../../net/fetch-options.js";
import { rowOrder } from "../../pipeline/options.js";
import { mapInOrder } from "../../pipeline/ordering/map-in-order.js";
import type { PageStore } from "../../pipeline/page-store.js";
import type { TaskRunner } from "../../pipeline/page-task.js";
import { openPipeline } from "../../pipeline/pipeline.js";
import { GrowingRunner } from "../../pipeline/task-runner.js";
import type { Item, SourceOptions } from "../../sources/source.js";
import type { RunSettings } from "../executor.js";
import { QUEUE_LIMITS } from "../limits.js";
import { readArchive } from "../run-input.js";
import type { RunCounts } from "../run-summary.js";
import { writeShard } from "../shards/shard.js";
import type { RunHandler } from "./queue-job.js";
import { workOnQueue } from "./queue-worker.js";
import { fromQueuedItem, type QueuedArchive, type QueuedItem } from "./queued-items.js";
import { checkPermit, type QueuedShard } from "./queued-shards.js";
import { RedisHostLimiter } from "./redis-host-limiter.js";

/** What is wrong with this machine, so that another may well do the job. */
const OWN_FAULTS = ["network-down", "missing-browser", "missing-dependency", "browser-failed"];

/** What the settings of every kind of run hold. */
export type WorkSettings = Pick<RunSettings, "fetch" | "networkWaitMs">;

/** What a worker gives a run to work with. */
export interface Machine {
  model: Model;
  runner: TaskRunner;
  /** The run's settings, with the limit for each host that all workers share. */
  fetch: FetcherOptions;
}

type Handler = RunHandler<unknown, unknown, unknown>;

interface ServeQueueOptions {
  model: Model;
  threads?: number;
  leaseMs?: number;
  /** For the runs that keep their pages in it. */
  directory?: PageStore;
  /** Takes the runs that do something other than classify rows, and gives undefined for the rest. */
  otherWork?: (settings: WorkSettings, machine: Machine) => Handler | undefined;
  signal: AbortSignal;
  log: (message: string) => void;
}

/** Classifies for the runs at a Redis, with their settings and this machine's model, until the signal aborts. */
export async function serveQueue(address: string, options: ServeQueueOptions): Promise<void> {
  const { model, leaseMs = QUEUE_LIMITS.leaseMs, directory, signal, log } = options;
  const directoryId = await directory?.id();
  const runner = new GrowingRunner(classifierOf(model), options.threads);
  try {
    await workOnQueue<RunSettings, unknown, unknown, unknown>(address, {
      model: model.id,
      leaseMs,
      signal,
      log,
      isOwnFault: (error) => error instanceof WebtaxonError && OWN_FAULTS.includes(error.code),
      openRun(settings, redis) {
        const hostLimiter = new RedisHostLimiter(redis, fetchSettings(settings.fetch).perHost, leaseMs);
        const fetch = { ...settings.fetch, hostLimiter, outage: outageOptions(settings.networkWaitMs, log) };
        const machine = { model, runner, fetch };
        const store = settings.directory === directoryId ? directory : undefined;
        const handler = options.otherWork?.(settings, machine) ?? classifyWork(settings, machine, store, log);
        return { ...handler, stop: () => handler.stop().finally(() => hostLimiter.close()) };
      },
    });
  } finally {
    await runner.close();
  }
}

function classifyWork(
  settings: RunSettings,
  { model, runner, fetch }: Machine,
  store: PageStore | undefined,
  log: (message: string) => void,
): RunHandler<QueuedItem, QueuedArchive | QueuedShard, Result | RunCounts> {
  if (settings.directory && !store) throw lacksDirectory();
  const opened = openPipeline({ ...settings.results, model, fetch, store }, { runner });
  // Each call meets the error for itself.
  const ifOpened = opened.catch(() => undefined);
  const classify = async (item: Item): Promise<Result> => (await opened).classifyItem(item);
  const stopped = new AbortController();
  /** Its one output is the shard's counts, which an earlier try may have delivered. */
  async function* written(shard: QueuedShard, skip: number): AsyncGenerator<RunCounts> {
    if (skip > 0) return;
    checkPermit(shard);
    const read = (): AsyncIterable<Item> => itemsOf(shard.input, settings.sources, 0);
    yield await writeShard(shard, { pipeline: await opened, settings, read, signal: stopped.signal, log });
  }
  return {
    call: (item) => classify(fromQueuedItem(item)),
    part: (part, skip) =>
      "output" in part
        ? written(part, skip)
        : mapInOrder(itemsOf(part, settings.sources, skip), classify, rowOrder(fetch)),
    async stop(): Promise<void> {
      stopped.abort();
      await (await ifOpened)?.drain();
    },
  };
}

function lacksDirectory(): WebtaxonError {
  return new WebtaxonError("directory-not-shared", `A worker on ${hostname()} does not have the run's directory.`, {
    remedy: "Workers store pages themselves: start each with the --db of the run.",
  });
}

async function* itemsOf(archive: QueuedArchive, options: SourceOptions, skip: number): AsyncGenerator<Item> {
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
