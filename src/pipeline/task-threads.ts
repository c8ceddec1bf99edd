import { pathToFileURL } from "node:url";
import type { Tinypool } from "tinypool";
import type { Model } from "../core/model/model.js";
import { contentSize } from "../core/row.js";
import { importInstalled } from "../import-installed.js";
import { packageFile } from "../package-file.js";
import { PIPELINE_LIMITS } from "./limits.js";
import { Batcher } from "./ordering/batcher.js";
import { extractorsOf, type PageTask, type TaskOutcome, type TaskRunner } from "./page-task.js";
import type { PostedTask } from "./thread-entry.js";

/** With batches in hand, a thread need not wait for the main one, which competes with it for a core. */
const BATCHES_PER_THREAD = 3;

/** Classifies pages on worker threads, which share one copy of the model. */
export class TaskThreads implements TaskRunner {
  readonly #pool: Promise<Tinypool>;
  readonly #batcher: Batcher<PageTask, TaskOutcome>;
  /** Shared memory for page bytes, used again and again: fresh memory costs more in page faults than the copy does. */
  readonly #spareSlabs: SharedArrayBuffer[] = [];
  #closed = false;

  constructor(model: Model, threads: number) {
    this.#pool = startThreads("dist/pipeline/thread-entry.js", model, {
      threads,
      tasksEach: BATCHES_PER_THREAD,
      youngHeapMb: PIPELINE_LIMITS.threadYoungHeapMb,
    });
    this.#batcher = new Batcher({
      send: (tasks): Promise<TaskOutcome[]> => this.#send(tasks),
      sizeOf: (task): number => contentSize(task.row),
      maxItems: PIPELINE_LIMITS.batchPages,
      maxBytes: PIPELINE_LIMITS.batchBytes,
      maxOpen: threads * BATCHES_PER_THREAD,
    });
  }

  /** The size of the pages that no thread has been given yet. */
  get backlogBytes(): number {
    return this.#batcher.waitingBytes;
  }

  run<Values = object>(task: PageTask<Values>): Promise<TaskOutcome<Values>> {
    return this.#batcher.run(task) as Promise<TaskOutcome<Values>>;
  }

  /** Tasks that have not finished reject. */
  async close(): Promise<void> {
    if (this.#closed) return;
    this.#closed = true;
    await (await this.#pool).destroy();
  }

  async #send(tasks: PageTask[]): Promise<TaskOutcome[]> {
    const pool = await this.#pool;
    if (this.#closed) throw new Error("The threads have been closed.");
    const slab = this.#takeSlab(tasks.reduce((sum, { row }) => sum + (isBytes(row.html) ? row.html.length : 0), 0));
    let end = 0;
    const packed = tasks.map((task): PostedTask => {
      // Only what the model reads: a caller's row may hold things that cannot be posted.
      const { id, url, title, text } = task.row;
      let { html } = task.row;
      if (isBytes(html)) {
        const view = new Uint8Array(slab, end, html.length);
        view.set(html);
        end += html.length;
        html = view;
      }
      return {
        row: { id, url, title, text, html },
        context: task.context,
        extractors: extractorsOf(task).map(([name, { extract, ...extractor }]) => [name, extractor, extract.name]),
      };
    });
    const outcomes = await pool.run(packed);
    this.#spareSlabs.push(slab);
    return outcomes;
  }

  #takeSlab(bytes: number): SharedArrayBuffer {
    const spare = this.#spareSlabs.pop();
    if (spare && spare.byteLength >= bytes) return spare;
    return new SharedArrayBuffer(2 * Math.max(bytes, PIPELINE_LIMITS.batchBytes));
  }
}

interface ThreadOptions {
  threads: number;
  /** Tasks that a thread is given at once. */
  tasksEach: number;
  youngHeapMb: number;
}

/** `entry` is a file of the package. Each thread is given the model's bytes. */
export async function startThreads(entry: string, model: Model, options: ThreadOptions): Promise<Tinypool> {
  const { threads, tasksEach, youngHeapMb } = options;
  const { Tinypool } = await importInstalled<typeof import("tinypool")>("tinypool");
  return new Tinypool({
    filename: pathToFileURL(packageFile(entry)).href,
    minThreads: threads,
    maxThreads: threads,
    concurrentTasksPerWorker: tasksEach,
    workerData: shared(model.toBytes()),
    resourceLimits: { maxYoungGenerationSizeMb: youngHeapMb },
    // Flags of the host program, such as --input-type, can keep a thread from starting.
    execArgv: [],
  });
}

function shared(bytes: Uint8Array): Uint8Array {
  if (bytes.buffer instanceof SharedArrayBuffer) return bytes;
  const copy = new Uint8Array(new SharedArrayBuffer(bytes.length));
  copy.set(bytes);
  return copy;
}

function isBytes(html: unknown): html is Uint8Array {
  return html instanceof Uint8Array;
}
