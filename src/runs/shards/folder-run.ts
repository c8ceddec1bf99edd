import type { ItemPipeline } from "../../pipeline/pipeline.js";
import { removeDrafts } from "../../replace-file.js";
import { interrupted, type Run } from "../classify-run.js";
import type { RunSettings } from "../executor.js";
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
  onRead: (bytes: number) => void;
}

/** One `webtaxon classify --output FOLDER/`. */
export class FolderRun implements Run {
  readonly summary = new RunSummary();
  readonly #shards: readonly Shard[];
  readonly #writer: ShardWriter;
  readonly #totalBytes: number;
  readonly #finished = { rows: 0, bytes: 0 };
  #current = { rows: 0, bytes: 0 };

  constructor({ open, finished }: ShardPlan, writer: ShardWriter) {
    this.#shards = open;
    this.#writer = writer;
    this.#totalBytes = open.reduce((sum, { input }) => sum + input.size, 0);
    for (const counts of finished) this.summary.addAll(counts);
  }

  get progress(): Run["progress"] {
    const bytes = this.#finished.bytes + this.#current.bytes;
    return { done: this.#finished.rows + this.#current.rows, fraction: bytes / this.#totalBytes || undefined };
  }

  async execute(signal: AbortSignal): Promise<void> {
    const watch: ShardWatch = {
      signal,
      onRow: () => this.#current.rows++,
      onRead: (bytes) => {
        this.#current.bytes = bytes;
      },
    };
    try {
      await removeDrafts(this.#shards.map(({ output }) => output));
      let at = 0;
      for await (const counts of this.#writer.write(this.#shards, watch)) {
        this.summary.addAll(counts);
        this.#finished.rows += counts.rows;
        this.#finished.bytes += this.#shards[at++]!.input.size;
        this.#current = { rows: 0, bytes: 0 };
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
): ShardWriter {
  return {
    async *write(shards, { signal, onRow, onRead }): AsyncGenerator<RunCounts> {
      for (const shard of shards) {
        const read = (): ReturnType<typeof readArchive> => readArchive(shard.input.path, settings.sources, onRead);
        yield await writeShard(shard, { pipeline, settings, read, signal, log, onRow });
      }
    },
    close: () => pipeline.close(),
  };
}
