import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join, resolve, sep } from "node:path";
import { WebtaxonError } from "../../core/errors.js";
import type { Model } from "../../core/model/model.js";
import type { RunSettings } from "../executor.js";
import { writeFailure } from "../output/record-output.js";
import type { RunCounts } from "../run-summary.js";
import type { ShardWriter } from "../shards/folder-run.js";
import type { Shard } from "../shards/shard.js";
import { QueueClient } from "./queue-client.js";
import { workersLine } from "./queue-executor.js";
import type { QueuedArchive } from "./queued-items.js";

/** Its `output` and `folder` are absolute. */
export interface QueuedShard extends Shard {
  input: QueuedArchive;
  folder: string;
  run: string;
}

/** Has the workers at a Redis write the outputs. Only each file's counts come back. */
export async function queueShardWriter(
  model: Model,
  settings: RunSettings,
  { address, folder, log }: { address: string; folder: string; log: (message: string) => void },
): Promise<ShardWriter> {
  const run = randomUUID();
  const place = { folder: resolve(folder), run };
  const client = await QueueClient.open<RunSettings, never, QueuedShard, RunCounts>(address, {
    run,
    model: model.id,
    settings,
    onWorkers: (count) => log(workersLine(count, model)),
  });
  let closing: Promise<void> | undefined;
  const close = (): Promise<void> => (closing ??= client.close(true));
  return {
    async *write(shards, { signal }): AsyncGenerator<RunCounts> {
      signal.throwIfAborted();
      signal.addEventListener("abort", () => void close());
      try {
        mkdirSync(folder, { recursive: true });
        writeFileSync(permitOf(place), "");
      } catch (error) {
        throw writeFailure(folder, error, true);
      }
      try {
        const parts = shards.map((shard, index) => {
          const input = { ...shard.input, fullPath: resolve(shard.input.path) };
          return client.part(index, { ...shard, ...place, input, output: resolve(shard.output) });
        });
        for (const part of parts) yield* part;
      } finally {
        rmSync(permitOf(place), { force: true });
      }
    },
    close,
  };
}

/** A worker writes only where the run has left its mark, which shows that the folder is shared and is the run's. */
export function checkPermit(shard: QueuedShard): void {
  const { folder, output } = shard;
  if (existsSync(permitOf(shard)) && resolve(output).startsWith(join(folder, sep))) return;
  throw new WebtaxonError("folder-not-shared", `${folder} on ${hostname()} is not the run's output folder.`, {
    value: folder,
    remedy: "Workers write the outputs themselves: mount the folder at the same path.",
  });
}

function permitOf({ folder, run }: Pick<QueuedShard, "folder" | "run">): string {
  return `${join(folder, sep)}.webtaxon-run-${encodeURIComponent(run)}`;
}
