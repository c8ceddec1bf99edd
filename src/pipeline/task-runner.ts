import { availableParallelism } from "node:os";
import { setImmediate as nextTurn } from "node:timers/promises";
import { UsageError } from "../core/errors.js";
import type { Model } from "../core/model/model.js";
import { contentSize } from "../core/row.js";
import type { PageRecorder } from "../directory/page-record.js";
import { RUN_LIMITS } from "./limits.js";
import { doPageTask, loadRecorder, type PageOutcome, type PageTask } from "./page-task.js";
import { PageThreads } from "./task-threads.js";

/** The step that turns a page into a result. `PageThreads` is one too, which never works on the main thread. */
export interface PageRunner {
  run(task: PageTask): Promise<PageOutcome>;
}

/** Classifies on the main thread while the input is small, and on worker threads once it has proved large. */
export class PageClassifier implements PageRunner {
  readonly #model: Model;
  readonly #threadCount: number;
  #threads: PageThreads | undefined;
  #recorder: PageRecorder | undefined;
  #pagesToGo: number;
  #bytesToGo: number;
  #sliceEnd = 0;
  #turn: Promise<void> | undefined;
  #closed = false;

  /** `threads` starts that many with the first page; 1 means the main thread alone. */
  constructor(model: Model, threads?: number, expectedBytes = 0) {
    if (threads !== undefined && !(Number.isInteger(threads) && threads >= 1 && threads <= RUN_LIMITS.maxThreads)) {
      throw new UsageError("invalid-option", `The option threads cannot be ${threads}.`, {
        value: threads,
        remedy: `Give a whole number from 1 to ${RUN_LIMITS.maxThreads}.`,
      });
    }
    this.#model = model;
    this.#threadCount = threads ?? Math.min(availableParallelism(), RUN_LIMITS.defaultThreads);
    const atOnce = threads !== undefined || expectedBytes >= RUN_LIMITS.threadsAfterBytes;
    this.#pagesToGo = atOnce ? 0 : RUN_LIMITS.threadsAfterPages;
    this.#bytesToGo = RUN_LIMITS.threadsAfterBytes;
  }

  async run(task: PageTask): Promise<PageOutcome> {
    const isLarge = this.#pagesToGo-- <= 0 || this.#bytesToGo <= 0;
    this.#bytesToGo -= contentSize(task.row);
    const isHugePage = contentSize(task.row) > RUN_LIMITS.threadPageBytes;
    if (isLarge && !isHugePage && this.#threadCount > 1 && !this.#closed) {
      this.#threads ??= new PageThreads(this.#model, this.#threadCount);
      if (this.#threads.backlogBytes < RUN_LIMITS.backlogBytes) return this.#threads.run(task);
    }
    if (task.extract?.record) this.#recorder ??= await loadRecorder();
    if (performance.now() > this.#sliceEnd) await this.#nextSlice();
    if (this.#closed) throw new Error("The classifier has been closed.");
    return doPageTask(this.#model, task, this.#recorder);
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#threads?.close();
  }

  #nextSlice(): Promise<void> {
    this.#turn ??= nextTurn().then(() => {
      this.#turn = undefined;
      this.#sliceEnd = performance.now() + RUN_LIMITS.sliceMs;
    });
    return this.#turn;
  }
}
