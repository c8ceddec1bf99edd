import { resolve } from "node:path";
import type { Model } from "../../core/model/model.js";
import { failedResult, identityOf, type Result } from "../../core/result.js";
import { contentSize } from "../../core/row.js";
import { rowOrder } from "../../pipeline/options.js";
import { type Executor, orderOf, type RunItem, type RunSettings } from "../executor.js";
import { QUEUE_LIMITS } from "../limits.js";
import { QueueClient } from "./queue-client.js";
import { type QueuedArchive, type QueuedItem, toQueuedItem } from "./queued-items.js";

/** Archives queued for each worker. Their results wait in Redis, so this bounds its memory. */
const ARCHIVES_PER_WORKER = 2;

/** Has the workers at a Redis do a run's work. */
export async function queueExecutor(
  model: Model,
  settings: RunSettings,
  queue: { address: string; run: string; resumable: boolean; log: (message: string) => void },
): Promise<Executor> {
  const order = { ...rowOrder(settings.fetch), concurrency: QUEUE_LIMITS.openCalls, heldBytes: QUEUE_LIMITS.openBytes };
  const client = await QueueClient.open<RunSettings, QueuedItem, QueuedArchive, Result>(queue.address, {
    run: queue.run,
    model: model.id,
    settings,
    onWorkers: (count) => queue.log(workersLine(count, model)),
  });
  const queued = new Map<number, AsyncIterable<Result>>();
  let closing: Promise<void> | undefined;
  const close = (complete: boolean): Promise<void> => {
    closing ??= client.close(complete || !queue.resumable);
    return closing;
  };
  return {
    order: orderOf(order, settings.sources),
    async classify(item, index): Promise<Result> {
      if (item.failure) return failedResult(item.row, model.name, item.failure);
      return client.call(index, toQueuedItem(item), contentSize(item.row));
    },
    async *readArchive(archives, index): AsyncGenerator<RunItem> {
      const queueAhead = (): void => {
        const end = Math.min(archives.length, index + ARCHIVES_PER_WORKER * (client.workers + 1));
        for (let next = index + queued.size; next < end; next++) {
          queued.set(next, client.part(next, { ...archives[next]!, fullPath: resolve(archives[next]!.path) }));
        }
      };
      queueAhead();
      for await (const result of queued.get(index)!) {
        // Workers may have joined since.
        queueAhead();
        yield { row: identityOf(result), result };
      }
      queued.delete(index);
    },
    // What workers finish from here on waits in Redis for --resume.
    stop: () => close(false),
    close,
  };
}

export function workersLine(count: number, model: Model): string {
  if (count > 0) return `Workers: ${count}`;
  return `Waiting for a worker with model ${model.id}. Start one with: webtaxon worker --queue URL`;
}
