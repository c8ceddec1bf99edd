import {
  chmodSync,
  closeSync,
  fsyncSync,
  ftruncateSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { Journal, type RunIdentity } from "./journal.js";
import { lockOutput } from "./lock-output.js";
import { companionsOf, planRun, type RunMode, type RunPlan } from "./plan-run.js";
import { readRecords } from "./read-records.js";
import { RecordOutput, writeFailure, writeFully } from "./record-output.js";

export interface ResumableOptions {
  mode: RunMode;
  identity: RunIdentity;
  /** The record before the first row's; it may be empty. */
  header: string;
  /** Whether a record may hold line feeds between quotes. */
  quoted: boolean;
  /** Whether a revision leaves a record as it is. */
  isFinal: (record: string) => boolean;
}

/**
 * A file of one record a row that a later run can finish. The file itself says how far a run came; a journal
 * beside it says what the run was made from, and keeps the records that finished before their turn.
 */
export class ResumableOutput extends RecordOutput {
  /** How many records an earlier run left. The next to be written is that of the row with this number. */
  readonly kept: number;
  readonly #path: string;
  readonly #target: string;
  readonly #options: ResumableOptions;
  readonly #journal: Journal;
  readonly #file: number;
  readonly #unlock: () => void;
  #rows = 0;
  #bytes = 0;
  #closed = false;

  static async open(path: string, options: ResumableOptions): Promise<ResumableOutput> {
    let unlock: (() => void) | undefined;
    try {
      unlock = await lockOutput(path);
      return new ResumableOutput(path, options, planRun(path, options.mode, options.identity, options.header), unlock);
    } catch (error) {
      unlock?.();
      throw writeFailure(path, error, options.mode !== "new");
    }
  }

  private constructor(path: string, options: ResumableOptions, plan: RunPlan, unlock: () => void) {
    super();
    const { journal, draft } = companionsOf(path);
    this.#path = path;
    this.#target = plan.revises ? draft : path;
    this.#options = options;
    this.#unlock = unlock;
    if (!plan.revises) rmSync(draft, { force: true });
    // Emptied before the journal is written: a crash between the two must not pass old rows off as this run's.
    this.#file = openSync(this.#target, plan.continues ? "r+" : "w", statSync(path, { throwIfNoEntry: false })?.mode);
    try {
      this.#findEnd();
      this.kept = this.#rows;
      const beginsRevision = plan.revises && !plan.continues;
      for (const [index, record] of plan.state.early) {
        if (index < this.kept || (beginsRevision && !options.isFinal(record))) plan.state.early.delete(index);
      }
      this.#journal = new Journal(journal, plan.state);
    } catch (error) {
      closeSync(this.#file);
      throw error;
    }
  }

  get path(): string {
    return this.#path;
  }

  /** Stays the same when the run is resumed. */
  get runId(): string {
    return this.#journal.state.id;
  }

  /** How many rows each part of the input gave, as far as `endPart` was told. */
  get parts(): readonly number[] {
    return this.#journal.state.parts;
  }

  /** The `kept` records. */
  keptRecords(): Generator<string, void, undefined> {
    return this.#recordsOf(this.#target, this.kept);
  }

  /** The records of the output that this run revises; none if it revises none. */
  revisedRecords(): Generator<string, void, undefined> {
    return this.#recordsOf(this.#path, this.#target === this.#path ? 0 : Number.POSITIVE_INFINITY);
  }

  /** A record that an earlier run finished and did not get to write. */
  earlyRecord(index: number): string | undefined {
    return this.#journal.state.early.get(index);
  }

  /** Keeps a costly record safe from the moment it is finished until its turn comes. */
  remember(index: number, record: string): void {
    this.#attempt(() => this.#journal.append(["row", index, record]));
  }

  endPart(part: number, rows: number): void {
    this.#attempt(() => this.#journal.append(["part", part, rows]));
  }

  async close(complete: boolean): Promise<void> {
    await this.flush();
    this.#attempt(() => fsyncSync(this.#file));
    closeSync(this.#file);
    if (!this.failed.aborted) {
      this.#attempt(() => {
        if (complete && this.#target !== this.#path) {
          chmodSync(this.#target, statSync(this.#path).mode);
          renameSync(this.#target, realpathSync(this.#path));
        }
        this.#journal.state.finished = complete;
        this.#journal.rewrite();
      });
    }
    this.#closed = true;
    this.#journal.close();
    this.#unlock();
  }

  protected async put(records: string[]): Promise<void> {
    this.#attempt(() => {
      this.#append(records.join(""));
      for (const end = this.#rows + records.length; this.#rows < end; ) this.#journal.state.early.delete(this.#rows++);
      if (!this.#journal.isWasteful) return;
      fsyncSync(this.#file);
      this.#journal.rewrite();
    });
  }

  /** Counts the whole records, and cuts off one that was half written. */
  #findEnd(): void {
    const { header, quoted } = this.#options;
    for (const record of readRecords(this.#target, quoted)) {
      if (this.#bytes > 0 || !header) this.#rows++;
      this.#bytes += record.length;
    }
    ftruncateSync(this.#file, this.#bytes);
    if (this.#bytes === 0) this.#append(header);
  }

  #append(text: string): void {
    const bytes = Buffer.from(text);
    writeFully(this.#file, bytes, this.#bytes);
    this.#bytes += bytes.length;
  }

  *#recordsOf(path: string, most: number): Generator<string, void, undefined> {
    if (most === 0) return;
    let index = this.#options.header ? -1 : 0;
    for (const record of readRecords(path, this.#options.quoted)) {
      if (index >= 0) yield record.toString();
      if (++index >= most) return;
    }
  }

  #attempt(step: () => void): void {
    try {
      if (!this.#closed) step();
    } catch (error) {
      this.fail(writeFailure(this.#path, error, true));
    }
  }
}
