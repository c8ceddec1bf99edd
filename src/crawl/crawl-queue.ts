import { randomUUID } from "node:crypto";
import { deserialize, serialize } from "node:v8";
import type { Model } from "../core/model/model.js";
import { QueueClient } from "../runs/queue/queue-client.js";
import { workersLine } from "../runs/queue/queue-executor.js";
import type { RunHandler } from "../runs/queue/queue-job.js";
import type { Machine, WorkSettings } from "../runs/queue/serve-queue.js";
import type { Aim } from "./aim.js";
import { CrawlVisitor } from "./crawl-visitor.js";
import type { CrawlTarget, Findings } from "./findings.js";

/** What workers are told of a crawl. The frontier and the pages stay with the process that leads it. */
export type CrawlSettings = WorkSettings & { aim: Aim };

/** Findings as JSON, with the page's record, which holds bytes, serialised in base64. */
export type QueuedFindings = Findings & { base64?: string };

/** A visitor whose work is done by the workers at a Redis. */
export async function queueVisitor(
  address: string,
  model: Model,
  settings: CrawlSettings,
  log: (message: string) => void,
): Promise<Pick<CrawlVisitor, "visit" | "close">> {
  const client = await QueueClient.open<CrawlSettings, CrawlTarget, never, QueuedFindings>(address, {
    run: randomUUID(),
    model: model.id,
    settings,
    onWorkers: (count) => log(workersLine(count, model)),
  });
  let calls = 0;
  return {
    async visit(target): Promise<Findings> {
      const { base64, ...findings } = await client.call(calls++, target, target.url.length);
      return base64 ? { ...findings, record: deserialize(Buffer.from(base64, "base64")) } : findings;
    },
    close: () => client.close(true),
  };
}

/** A worker's side of a crawl; undefined for a run that is none. */
export function crawlWork(
  settings: WorkSettings,
  machine: Machine,
): RunHandler<unknown, unknown, QueuedFindings> | undefined {
  if (!("aim" in settings)) return undefined;
  const opened = CrawlVisitor.open({ ...machine, aim: (settings as CrawlSettings).aim });
  // Each call meets the error for itself.
  const ifOpened = opened.catch(() => undefined);
  return {
    async call(target): Promise<QueuedFindings> {
      const findings = await (await opened).visit(target as CrawlTarget);
      if (!("record" in findings && findings.record)) return findings;
      return { ...findings, record: undefined, base64: serialize(findings.record).toString("base64") };
    },
    part(): never {
      throw new Error("A crawl has no parts.");
    },
    stop: async () => (await ifOpened)?.close(),
  };
}
