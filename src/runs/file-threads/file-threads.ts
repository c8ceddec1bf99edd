import { on, setMaxListeners } from "node:events";
import { deserialize } from "node:v8";
import { MessageChannel } from "node:worker_threads";
import type { Tinypool } from "tinypool";
import type { Model } from "../../core/model/model.js";
import { startThreads } from "../../pipeline/task-threads.js";
import type { SourceFile } from "../../sources/source.js";
import type { Executor, RunItem, RunSettings } from "../executor.js";
import { FILE_THREAD_LIMITS } from "../limits.js";
import { readAhead } from "./read-ahead.js";
import type { FileTask, Parcel } from "./thread-entry.js";

/** Threads that each read and classify a whole file, so that one reader does not cap a large machine. */
export class FileThreads {
  readonly count: number;
  readonly #model: Model;
  readonly #settings: RunSettings;
  readonly #closed = new AbortController();
  #pool: Promise<Tinypool> | undefined;

  constructor(model: Model, settings: RunSettings, count: number) {
    this.count = count;
    this.#model = model;
    this.#settings = settings;
    // Each file under way listens.
    setMaxListeners(0, this.#closed.signal);
  }

  /** A file's rows, each with its result unless it has yet to be fetched. Its thread keeps pace with the caller. */
  read(path: string, onRead: (bytes: number) => void): AsyncIterable<RunItem> {
    return itemsOf(this.#parcels(path), onRead);
  }

  /** An executor for one output: the threads work on the coming archives while an earlier one is written. */
  behind(executor: Executor): Executor {
    const begun = new Map<number, AsyncIterable<Uint8Array>>();
    const readArchive = (
      archives: readonly SourceFile[],
      index: number,
      onRead: (bytes: number) => void,
    ): AsyncIterable<RunItem> => {
      const end = Math.min(archives.length, index + FILE_THREAD_LIMITS.filesPerThread * this.count);
      for (let next = index + begun.size; next < end; next++)
        begun.set(next, readAhead(this.#parcels(archives[next]!.path), this.#closed.signal));
      const parcels = begun.get(index)!;
      begun.delete(index);
      return itemsOf(parcels, onRead);
    };
    const close = async (complete: boolean): Promise<void> => {
      await Promise.all([executor.close(complete), this.close()]);
    };
    return { ...executor, readArchive, close };
  }

  /** Files that are being read end with an error. */
  async close(): Promise<void> {
    if (this.#closed.signal.aborted) return;
    this.#closed.abort();
    await (await this.#pool)?.destroy();
  }

  async *#parcels(path: string): AsyncGenerator<Uint8Array> {
    this.#closed.signal.throwIfAborted();
    this.#pool ??= startThreads("dist/runs/file-threads/thread-entry.js", this.#model, {
      threads: this.count,
      tasksEach: 1,
      youngHeapMb: FILE_THREAD_LIMITS.youngHeapMb,
    });
    const pool = await this.#pool;
    const { port1: own, port2: port } = new MessageChannel();
    const task: FileTask = { path, settings: this.#settings, port };
    const messages = on(own, "message");
    pool.run(task, { transferList: [port] }).catch((error) => own.listenerCount("error") && own.emit("error", error));
    try {
      for await (const [parcel] of messages) {
        if (parcel === null) return;
        yield parcel;
        own.postMessage(null);
      }
    } finally {
      own.close();
    }
  }
}

async function* itemsOf(parcels: AsyncIterable<Uint8Array>, onRead: (bytes: number) => void): AsyncGenerator<RunItem> {
  for await (const parcel of parcels) {
    const { items, bytesRead } = deserialize(parcel) as Parcel;
    onRead(bytesRead);
    yield* items;
  }
}
