import { UsageError } from "../core/errors.js";
import { identityOf } from "../core/result.js";
import { contentSize, type InputRow } from "../core/row.js";
import type { Digest, ResultFormat } from "./output/result-format.js";
import type { ResumableOutput } from "./output/resumable-output.js";

/** A row that an earlier run finished. */
export interface FinishedRow {
  digest: Digest;
  record: string;
  /** The record is in the output already. */
  isKept?: boolean;
}

/** Walks through what earlier runs left, in step with the input, and checks that each record is its row's. */
export class EarlierRows {
  readonly #output: ResumableOutput;
  readonly #format: ResultFormat;
  readonly #path: string;
  readonly #isPiped: boolean;
  readonly #kept: Generator<string, void>;
  readonly #revised: Generator<string, void>;
  #index = 0;

  constructor(output: ResumableOutput, format: ResultFormat, about: { path: string; isPiped: boolean }) {
    this.#output = output;
    this.#format = format;
    this.#path = about.path;
    this.#isPiped = about.isPiped;
    this.#kept = output.keptRecords();
    this.#revised = output.revisedRecords();
  }

  /** The next row, if it need not be done again. Without `row` it is one of an archive that is passed over unread. */
  next(row?: InputRow): FinishedRow | undefined {
    const index = this.#index++;
    const kept = this.#kept.next().value;
    const revised = this.#revised.next().value;
    if (kept) return { digest: this.#read(kept, row), record: kept, isKept: true };
    if (revised) {
      const digest = this.#read(revised, row);
      if (digest.errorCode === undefined) return { digest, record: revised };
    }
    const early = this.#output.earlyRecord(index);
    return early === undefined ? undefined : { digest: this.#read(early, row), record: early };
  }

  /** Call it when the input has ended. */
  checkEnd(): void {
    if (this.#kept.next().value || this.#revised.next().value) throw this.#refusal("it has more rows than the input");
  }

  close(): void {
    this.#kept.return();
    this.#revised.return();
  }

  #read(record: string, row: InputRow | undefined): Digest {
    // A pipe has no fingerprint, and a record holds nothing of a page by which to tell that it is the same.
    if (this.#isPiped && row && contentSize(row) > 0) {
      throw new UsageError("not-resumable", "Cannot tell whether the pages in a pipe are those of the earlier run.", {
        remedy: `Read them from a file, and delete ${this.#path} to start again.`,
      });
    }
    const digest = this.#format.read?.(record, row && identityOf(row));
    if (!digest) throw this.#refusal(`its row ${this.#index} is not the input's row ${this.#index}`);
    return digest;
  }

  #refusal(reason: string): UsageError {
    return new UsageError("input-changed", `Cannot continue ${this.#path}: ${reason}, so one of them has changed.`, {
      value: this.#path,
      remedy: `Choose another --output, or delete ${this.#path} to start again.`,
    });
  }
}
