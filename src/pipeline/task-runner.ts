import { availableParallelism } from "node:os";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Classifier } from "../core/model/classifier.js";
import { contentSize } from "../core/row.js";
import { isCodeInstalled } from "../import-installed.js";
import { PIPELINE_LIMITS } from "./limits.js";
import { Batcher } from "./ordering/batcher.js";
import { doPageTasks, type PageTask, type TaskOutcome, type TaskRunner } from "./page-task.js";
import { TaskThreads } from "./task-threads.js";

/** Classifies on the main thread while the input is small, and on worker threads once it has proved large. */
export class GrowingRunner implements TaskRunner {
  readonly #model: Classifier;
  readonly #threadCount: number;
  readonly #batcher = new Batcher<PageTask, TaskOutcome>({
    send: (tasks): Promise<TaskOutcome[]> => this.#doHere(tasks),
    sizeOf: (task): number => contentSize(task.row),
    maxItems: PIPELINE_LIMITS.batchPages,
    maxBytes: PIPELINE_LIMITS.ownBatchBytes,
    maxOpen: 1,
  });
  #threads: TaskThreads | undefined;
  #pagesToGo: number;
  #bytesToGo: number;
  #sliceEnd = 0;
  #closed = false;

  /** `threads` starts that many with the first page; 1 means the main thread alone. */
  constructor(model: Classifier, threads?: number, expectedBytes = 0) {
    this.#model = model;
    const wanted = threads ?? Math.min(availableParallelism(), PIPELINE_LIMITS.defaultThreads);
    // A thread starts from a file of the package, which a bundle may lack.
    this.#threadCount = isCodeInstalled() ? wanted : 1;
    const atOnce = threads !== undefined || expectedBytes >= PIPELINE_LIMITS.threadsAfterBytes;
    this.#pagesToGo = atOnce ? 0 : PIPELINE_LIMITS.threadsAfterPages;
    this.#bytesToGo = PIPELINE_LIMITS.threadsAfterBytes;
  }

  /** Whether more pages would only wait. Those that wait long outlive the young heap, and cost far more to collect. */
  get isBehind(): boolean {
    return !this.#threads && this.#batcher.hasFullBatch;
  }

  run<Values = object>(task: PageTask<Values>): Promise<TaskOutcome<Values>> {
    const isLarge = this.#pagesToGo-- <= 0 || this.#bytesToGo <= 0;
    this.#bytesToGo -= contentSize(task.row);
    const isHugePage = contentSize(task.row) > PIPELINE_LIMITS.threadPageBytes;
    if (isLarge && !isHugePage && this.#threadCount > 1 && !this.#closed) {
      this.#threads ??= new TaskThreads(this.#model, this.#threadCount);
      if (this.#threads.backlogBytes < PIPELINE_LIMITS.backlogBytes) return this.#threads.run(task);
    }
    return this.#batcher.run(task) as Promise<TaskOutcome<Values>>;
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#threads?.close();
  }

  async #doHere(tasks: PageTask[]): Promise<TaskOutcome[]> {
    if (performance.now() > this.#sliceEnd) {
      await nextTurn();
      this.#sliceEnd = performance.now() + PIPELINE_LIMITS.sliceMs;
    }
    if (this.#closed) throw new Error("The classifier has been closed.");
    return doPageTasks(this.#model, tasks);
  }
}
