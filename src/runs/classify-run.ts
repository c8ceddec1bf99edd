import { WebtaxonError } from "../core/errors.js";
import type { Result } from "../core/result.js";
import { needsFetching } from "../core/row.js";
import { mapInOrder } from "../pipeline/ordering/map-in-order.js";
import type { EarlierRows, FinishedRow } from "./earlier-rows.js";
import type { Executor, RunItem } from "./executor.js";
import { digestOf, type OutputRow } from "./output/result-format.js";
import type { RunInput } from "./run-input.js";
import type { RunOutput } from "./run-output.js";
import { RunSummary } from "./run-summary.js";

/** One `webtaxon classify`. */
export interface Run {
  /** Of the rows done, by this run and by those that it continues. */
  readonly summary: RunSummary;
  /** `done` leaves out the rows of earlier runs. */
  readonly progress: { done: number; fraction: number | undefined };
  /** Resolves when every row has been written. However it ends, what has been finished is kept. */
  execute(interrupt: AbortSignal): Promise<void>;
}

interface RunParts {
  input: RunInput;
  executor: Executor;
  isWanted: (result: Result) => boolean;
  output: RunOutput;
  earlier: EarlierRows | undefined;
}

/** A row of an archive that an earlier run finished is not read, and only keeps its place. */
type ReadItem = RunItem & { isUnread?: boolean };

/** An item with its place in the input. */
type PlacedItem = RunItem & { index: number; finished?: FinishedRow };

/** A row's `result` is missing only where an earlier run's record is all that is needed of it. */
type DoneRow = FinishedRow & Partial<OutputRow>;

/** A run with one output: reads the rows, has the executor do those not yet done, and writes them in order. */
export class ClassifyRun implements Run {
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

  /** Until the input ends, its rows are estimated from its bytes. */
  get progress(): Run["progress"] {
    const { sources, archives } = this.#parts.input;
    const bytesRead = archives ? this.#archiveBytesRead : sources.bytesRead;
    const shareRead = this.#inputEnded ? 1 : bytesRead / (sources.totalBytes ?? Number.NaN);
    const toDo = this.#rowsRead / shareRead - this.#rowsReused;
    return { done: this.#rowsDone, fraction: toDo > 0 && Number.isFinite(toDo) ? this.#rowsDone / toDo : undefined };
  }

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
    whenAborted(interrupt, () => this.#stop.abort(interrupted(this.isResumable)));
    let complete = false;
    try {
      if (output.deliver) await output.deliver(this.#wantedRows());
      else for await (const _ of this.#wantedRows());
      complete = true;
    } finally {
      earlier?.close();
      await records.close(complete);
      await executor.close(complete && !records.failed.aborted);
    }
    records.failed.throwIfAborted();
  }

  /** Writes the records, and gives the rows that `deliver` is to have. It throws if the run is stopped. */
  async *#wantedRows(): AsyncGenerator<OutputRow> {
    const { executor, output, isWanted } = this.#parts;
    const { records, deliver } = output;
    const stopped = this.#stop.signal;
    const rows = mapInOrder(this.#placedItems(), (item) => this.#finish(item), { ...executor.order, drain: stopped });
    for await (const { digest, record, isKept, result, columns } of rows) {
      this.summary.add(digest);
      const isLeftOut = result !== undefined && !isWanted(result);
      if (isLeftOut) this.summary.leftOut++;
      // Beside a delivered output, the records are all that a later run has.
      if (record && !isKept && (deliver || !isLeftOut)) await records.write(record);
      if (deliver && !isLeftOut) yield { result: result!, columns };
    }
    records.failed.throwIfAborted();
    stopped.throwIfAborted();
  }

  async #finish(item: PlacedItem): Promise<DoneRow> {
    const { executor, output } = this.#parts;
    const { finished, columns } = item;
    if (finished) return output.deliver ? { ...finished, result: JSON.parse(finished.record), columns } : finished;
    try {
      const result = item.result ?? (await executor.classify(item, item.index));
      const record = output.format?.render(result, columns) ?? "";
      // Only fetched rows go in the journal: a page in hand is quick to classify again.
      if (!item.result && needsFetching(item.row)) output.resumable?.remember(item.index, record);
      this.#rowsDone++;
      return { digest: digestOf(result), record, result, columns: output.deliver && columns };
    } catch (error) {
      // A stop rather than a crash, so that the other rows in flight are kept.
      this.#stop.abort(error);
      throw error;
    }
  }

  async *#placedItems(): AsyncGenerator<PlacedItem> {
    const { earlier, output } = this.#parts;
    for await (const item of this.#items()) {
      if (this.#stop.signal.aborted) return;
      const index = this.#rowsRead++;
      const finished = earlier?.next(item.isUnread ? undefined : item.row);
      if (!finished) {
        yield Object.assign(item, { index });
        continue;
      }
      this.#rowsReused++;
      if (finished.isKept && !output.deliver) this.summary.add(finished.digest);
      else yield { row: {}, columns: item.columns, index, finished };
    }
    earlier?.checkEnd();
    this.#inputEnded = true;
  }

  /** Rows that an earlier run has finished go through a first pass too, as the neighbours of the others. */
  #items(): Iterable<ReadItem> | AsyncIterable<ReadItem> {
    const { input, executor } = this.#parts;
    if (executor.previewed) return executor.previewed(input.items, this.#stop.signal);
    return input.archives ? this.#archiveItems(input.archives) : input.items;
  }

  async *#archiveItems(archives: NonNullable<RunInput["archives"]>): AsyncGenerator<ReadItem> {
    const { executor, output } = this.#parts;
    const { resumable } = output;
    for (const [index, { size }] of archives.entries()) {
      const [firstRow, firstByte] = [this.#rowsRead, this.#archiveBytesRead];
      const rows = resumable?.parts[index];
      if (rows !== undefined && firstRow + rows <= resumable!.kept) {
        for (let row = 0; row < rows; row++) yield { row: {}, isUnread: true };
      } else {
        yield* executor.readArchive(archives, index, (bytes) => {
          this.#archiveBytesRead = firstByte + bytes;
        });
        resumable?.endPart(index, this.#rowsRead - firstRow);
      }
      this.#archiveBytesRead = firstByte + size;
    }
  }
}

export function interrupted(isResumable: boolean): WebtaxonError {
  const remedy = isResumable
    ? "Run the same command with --resume to finish it."
    : "With --output FILE, a run can be resumed.";
  return new WebtaxonError("interrupted", "The run was stopped before its end.", { remedy });
}

function whenAborted(signal: AbortSignal, action: () => void): void {
  if (signal.aborted) action();
  else signal.addEventListener("abort", action);
}
