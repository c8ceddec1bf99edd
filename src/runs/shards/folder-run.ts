import { setMaxListeners } from "node:events";
import { mapInOrder } from "../../pipeline/ordering/map-in-order.js";
import type { ItemPipeline } from "../../pipeline/pipeline.js";
import { removeDrafts } from "../../replace-file.js";
import { interrupted, type Run } from "../classify-run.js";
import type { RunSettings } from "../executor.js";
import type { FileThreads } from "../file-threads/file-threads.js";
import { readArchive } from "../run-input.js";
import { type RunCounts, RunSummary } from "../run-summary.js";
import type { ShardPlan } from "./plan-shards.js";
import { type Shard, writeShard } from "./shard.js";

/** Where shards are written: on this machine, or by a queue's workers. */
export interface ShardWriter {
  /** Gives each shard's counts, in order. `onRow` and `onRead`, with a shard's bytes so far, may tell of progress. */
  write(shards: readonly Shard[], watch: ShardWatch): AsyncIterable<RunCounts>;
  close(): Promise<void>;
}

export interface ShardWatch {
  signal: AbortSignal;
  onRow: () => void;
  onRead: (shard: Shard, bytes: number) => void;
}

/** One `webtaxon classify --output FOLDER/`. */
export class FolderRun implements Run {
  readonly summary = new RunSummary();
  readonly #shards: readonly Shard[];
  readonly #writer: ShardWriter;
  readonly #totalBytes: number;
  readonly #finished = { rows: 0, bytes: 0 };
  #rowsSeen = 0;
  /** Of the shards under way. */
  readonly #bytesRead = new Map<Shard, number>();

  constructor({ open, finished }: ShardPlan, writer: ShardWriter) {
    this.#shards = open;
    this.#writer = writer;
    this.#totalBytes = open.reduce((sum, { input }) => sum + input.size, 0);
    for (const counts of finished) this.summary.addAll(counts);
  }

  get progress(): Run["progress"] {
    const bytes = [...this.#bytesRead.values()].reduce((sum, read) => sum + read, this.#finished.bytes);
    return { done: Math.max(this.#finished.rows, this.#rowsSeen), fraction: bytes / this.#totalBytes || undefined };
  }

  async execute(signal: AbortSignal): Promise<void> {
    const watch: ShardWatch = {
      signal,
      onRow: () => this.#rowsSeen++,
      onRead: (shard, bytes) => this.#bytesRead.set(shard, bytes),
    };
    try {
      await removeDrafts(this.#shards.map(({ output }) => output));
      let at = 0;
      for await (const counts of this.#writer.write(this.#shards, watch)) {
        this.summary.addAll(counts);
        this.#finished.rows += counts.rows;
        const shard = this.#shards[at++]!;
        this.#finished.bytes += shard.input.size;
        this.#bytesRead.delete(shard);
      }
    } catch (error) {
      throw signal.aborted ? interrupted(true) : error;
    } finally {
      await this.#writer.close();
    }
  }
}

export function localShardWriter(
  pipeline: ItemPipeline,
  settings: RunSettings,
  log: (message: string) => void,
  threads?: FileThreads,
): ShardWriter {
  const begun: Promise<unknown>[] = [];
  return {
    write(shards, { signal, onRow, onRead }): AsyncIterable<RunCounts> {
      const writeOne = (shard: Shard): Promise<RunCounts> => {
        const { path } = shard.input;
        const onBytes = (bytes: number): void => onRead(shard, bytes);
        const read = (): ReturnType<typeof readArchive> => readArchive(path, settings.sources, onBytes);
        const classified = threads?.read(path, onBytes);
        const writing = writeShard(shard, { pipeline, settings, read, classified, signal, log, onRow });
        begun.push(writing);
        return writing;
      };
      // Each shard under way listens.
      setMaxListeners(0, signal);
      return mapInOrder(shards, writeOne, { concurrency: threads?.count ?? 1, signal });
    },
    async close(): Promise<void> {
      await Promise.all([pipeline.close(), threads?.close()]);
      // Those that were cut short remove their drafts.
      await Promise.allSettled(begun);
    },
  };
}
