import { writeSync } from "node:fs";
import { messageOf, WebtaxonError } from "../../core/errors.js";
import { OUTPUT_LIMITS } from "../limits.js";

/** Where a run's records go, in order. It gathers them, so that a fast run makes few writes and a slow one shows. */
export abstract class RecordOutput {
  readonly #failure = new AbortController();
  #gathered: string[] = [];
  #length = 0;
  #timer: NodeJS.Timeout | undefined;
  #writing: Promise<void> | undefined;

  /** Aborts, with the error, when writing fails. Later records are dropped, so that the output has no gap. */
  get failed(): AbortSignal {
    return this.#failure.signal;
  }

  /** Await it: it waits for a reader that is slow. */
  write(record: string): Promise<void> | undefined {
    this.#gathered.push(record);
    this.#length += record.length;
    if (this.#length >= OUTPUT_LIMITS.flushBytes) return this.flush();
    this.#timer ??= setTimeout(() => this.flush(), OUTPUT_LIMITS.flushMs);
    return undefined;
  }

  /** Writes what has gathered and lets go of the file. `complete` says that every row has been written. */
  abstract close(complete: boolean): Promise<void>;

  protected abstract put(records: string[]): Promise<void>;

  protected fail(error: unknown): void {
    this.#failure.abort(error);
  }

  protected flush(): Promise<void> | undefined {
    const records = this.#gathered;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#gathered = [];
    this.#length = 0;
    if (records.length > 0 && !this.failed.aborted) this.#writing = this.put(records);
    return this.#writing;
  }
}

/** Writes all of `bytes` or throws: on a disk that is filling up, one write takes only a part. */
export function writeFully(file: number, bytes: Uint8Array, position: number): void {
  for (let done = 0; done < bytes.length; ) done += writeSync(file, bytes, done, bytes.length - done, position + done);
}

export function writeFailure(path: string, cause: unknown, resumable: boolean): WebtaxonError {
  if (cause instanceof WebtaxonError) return cause;
  const details = { value: path, cause };
  if (["ENOSPC", "EDQUOT", "EFBIG"].includes((cause as NodeJS.ErrnoException).code ?? "")) {
    const remedy = `Free some space and run the same command ${resumable ? "with --resume" : "again"}.`;
    return new WebtaxonError("disk-full", `There is no room left to write ${path}.`, { ...details, remedy });
  }
  const remedy = "Check that its folder exists and may be written to.";
  return new WebtaxonError("write-failed", `Cannot write ${path} (${messageOf(cause)}).`, { ...details, remedy });
}
