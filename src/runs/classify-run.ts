import { WebtaxonError } from "../core/errors.js";
import { needsFetching } from "../core/row.js";
import { mapInOrder } from "../pipeline/ordering/map-in-order.js";
import type { EarlierRows, FinishedRow } from "./earlier-rows.js";
import type { Executor, RunItem } from "./executor.js";
import { digestOf, type ResultFormat } from "./output/result-format.js";
import type { RunInput } from "./run-input.js";
import type { RunOutput } from "./run-output.js";
import { RunSummary } from "./run-summary.js";

interface RunParts {
  input: RunInput;
  executor: Executor;
  format: ResultFormat;
  output: RunOutput;
  earlier: EarlierRows | undefined;
}

/** An item with its place in the input. */
type PlacedItem = RunItem & { index: number; finished?: FinishedRow };

/** One `webtaxon classify`: reads the rows, has the executor do those not yet done, and writes them in order. */
export class ClassifyRun {
  /** Of the rows written, by this run and by those that it continues. */
  readonly summary = new RunSummary();
  readonly #parts: RunParts;
  readonly #stop = new AbortController();
  #rowsRead = 0;
  #rowsReused = 0;
  #rowsDone = 0;
  #archiveBytesRead = 0;
  #inputEnded = false;

  constructor(parts: RunParts) {
    this.#parts = parts;
  }

  get isResumable(): boolean {
    return this.#parts.output.resumable !== undefined;
  }

  /** `done` leaves out the rows of earlier runs. Until the input ends, its rows are estimated from its bytes. */
  get progress(): { done: number; fraction: number | undefined } {
    const { sources, archives } = this.#parts.input;
    const bytesRead = archives ? this.#archiveBytesRead : sources.bytesRead;
    const shareRead = this.#inputEnded ? 1 : bytesRead / (sources.totalBytes ?? Number.NaN);
    const toDo = this.#rowsRead / shareRead - this.#rowsReused;
    return { done: this.#rowsDone, fraction: toDo > 0 && Number.isFinite(toDo) ? this.#rowsDone / toDo : undefined };
  }

  /** Resolves when every row has been written. However it ends, what has been finished is kept. */
  async execute(interrupt: AbortSignal): Promise<void> {
    const { executor, output, earlier } = this.#parts;
    const { records } = output;
    const stopped = this.#stop.signal;
    // Requests in flight are worth waiting for only if their rows can still be kept.
    whenAborted(
      stopped,
      () => void (this.isResumable || !records.failed.aborted ? executor.stop() : executor.close(false)),
    );
    whenAborted(records.failed, () => this.#stop.abort(records.failed.reason));
    whenAborted(interrupt, () => this.#stop.abort(this.#interrupted()));
    let complete = false;
    try {
      const rows = mapInOrder(this.#placedItems(), (item) => this.#finish(item), { ...executor.order, drain: stopped });
      for await (const { digest, record } of rows) {
        this.summary.add(digest);
        await records.write(record!);
      }
      complete = !stopped.aborted;
    } finally {
      earlier?.close();
      await records.close(complete);
      await executor.close(complete && !records.failed.aborted);
    }
    records.failed.throwIfAborted();
    if (!complete) throw stopped.reason;
  }

  async #finish(item: PlacedItem): Promise<FinishedRow> {
    if (item.finished) return item.finished;
    const { executor, format, output } = this.#parts;
    try {
      const result = item.result ?? (await executor.classify(item, item.index));
      const record = format.render(result, item.columns);
      // Only fetched rows go in the journal: a page in hand is quick to classify again.
      if (!item.result && needsFetching(item.row)) output.resumable?.remember(item.index, record);
      this.#rowsDone++;
      return { digest: digestOf(result), record };
    } catch (error) {
      // A stop rather than a crash, so that the other rows in flight are kept.
      this.#stop.abort(error);
      throw error;
    }
  }

  async *#placedItems(): AsyncGenerator<PlacedItem> {
    const { earlier } = this.#parts;
    for await (const item of this.#items()) {
      if (this.#stop.signal.aborted) return;
      const index = this.#rowsRead++;
      const finished = earlier?.next(item.row);
      if (!finished) {
        yield { ...item, index };
        continue;
      }
      this.#rowsReused++;
      if (finished.record) yield { row: {}, index, finished };
      else this.summary.add(finished.digest);
    }
    earlier?.checkEnd();
    this.#inputEnded = true;
  }

  /** Rows that an earlier run has finished go through a first pass too, as the neighbours of the others. */
  #items(): Iterable<RunItem> | AsyncIterable<RunItem> {
    const { input, executor } = this.#parts;
    if (executor.previewed) return executor.previewed(input.items, this.#stop.signal);
    return input.archives ? this.#archiveItems(input.archives) : input.items;
  }

  async *#archiveItems(archives: NonNullable<RunInput["archives"]>): AsyncGenerator<RunItem> {
    const { executor, earlier, output } = this.#parts;
    const { resumable } = output;
    for (const [index, { size }] of archives.entries()) {
      const [firstRow, firstByte] = [this.#rowsRead, this.#archiveBytesRead];
      const rows = resumable?.parts[index];
      if (rows !== undefined && firstRow + rows <= resumable!.kept) {
        for (let row = 0; row < rows; row++) this.summary.add(earlier!.next()!.digest);
        this.#rowsRead += rows;
        this.#rowsReused += rows;
      } else {
        yield* executor.readArchive(archives, index, (bytes) => {
          this.#archiveBytesRead = firstByte + bytes;
        });
        resumable?.endPart(index, this.#rowsRead - firstRow);
      }
      this.#archiveBytesRead = firstByte + size;
    }
  }

  #interrupted(): WebtaxonError {
    const remedy = this.isResumable
      ? "Run the same command with --resume to finish it."
      : "With --output FILE, a run can be resumed.";
    return new WebtaxonError("interrupted", "The run was stopped before its end.", { remedy });
  }
}

function whenAborted(signal: AbortSignal, action: () => void): void {
  if (signal.aborted) action();
  else signal.addEventListener("abort", action);
}
