import { availableParallelism } from "node:os";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Classifier } from "../core/model/classifier.js";
import { contentSize } from "../core/row.js";
import { isCodeInstalled } from "../import-installed.js";
import { PIPELINE_LIMITS } from "./limits.js";
import { doPageTask, type PageTask, type TaskOutcome, type TaskRunner } from "./page-task.js";
import { TaskThreads } from "./task-threads.js";

/** Classifies on the main thread while the input is small, and on worker threads once it has proved large. */
export class GrowingRunner implements TaskRunner {
  readonly #model: Classifier;
  readonly #threadCount: number;
  #threads: TaskThreads | undefined;
  #pagesToGo: number;
  #bytesToGo: number;
  #sliceEnd = 0;
  #turn: Promise<void> | undefined;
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

  async run<Values = object>(task: PageTask<Values>): Promise<TaskOutcome<Values>> {
    const isLarge = this.#pagesToGo-- <= 0 || this.#bytesToGo <= 0;
    this.#bytesToGo -= contentSize(task.row);
    const isHugePage = contentSize(task.row) > PIPELINE_LIMITS.threadPageBytes;
    if (isLarge && !isHugePage && this.#threadCount > 1 && !this.#closed) {
      this.#threads ??= new TaskThreads(this.#model, this.#threadCount);
      if (this.#threads.backlogBytes < PIPELINE_LIMITS.backlogBytes) return this.#threads.run(task);
    }
    if (performance.now() > this.#sliceEnd) await this.#nextSlice();
    if (this.#closed) throw new Error("The classifier has been closed.");
    return doPageTask(this.#model, task);
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#threads?.close();
  }

  #nextSlice(): Promise<void> {
    this.#turn ??= nextTurn().then(() => {
      this.#turn = undefined;
      this.#sliceEnd = performance.now() + PIPELINE_LIMITS.sliceMs;
    });
    return this.#turn;
  }
}
