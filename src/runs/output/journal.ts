import { closeSync, existsSync, fsyncSync, openSync, renameSync, rmSync } from "node:fs";
import { WebtaxonError } from "../../core/errors.js";
import { OUTPUT_LIMITS } from "../limits.js";
import { readRecords } from "./read-records.js";
import { writeFully } from "./record-output.js";

const FORMAT = "webtaxon-run";
const VERSION = 1;

/** What must be the same for one run to continue another. */
export interface RunIdentity {
  /** A fingerprint; null for a pipe, which has none. */
  input: string | null;
  model: string;
  /** The options that shape a record, by the name of their flag. */
  settings: Record<string, string | number | boolean>;
}

export interface JournalState extends RunIdentity {
  id: string;
  finished: boolean;
  /** Finished records that are not yet in the output, by row number. */
  early: Map<number, string>;
  /** How many rows each part of the input gave, for the parts read to their end. */
  parts: number[];
}

type Entry = [kind: "row", index: number, record: string] | [kind: "part", part: number, rows: number];

/** Undefined where there is no journal. */
export function readJournal(path: string): JournalState | undefined {
  if (!existsSync(path)) return undefined;
  const [header, ...entries] = Array.from(readRecords(path, false), parseLine);
  const { format, version, id, finished, input, model, settings } = (header ?? {}) as Record<string, unknown>;
  if (format !== FORMAT || version !== VERSION || !settings) {
    const newer = format === FORMAT && Number(version) > VERSION;
    throw new WebtaxonError("bad-journal", `${path} ${newer ? "was written by a newer webtaxon" : "is damaged"}.`, {
      value: path,
      remedy: `${newer ? "Upgrade webtaxon, or delete" : "Delete"} it to start the run again.`,
    });
  }
  const state = { id, finished, input, model, settings, early: new Map(), parts: [] } as unknown as JournalState;
  for (const entry of entries.filter(Array.isArray) as Entry[]) apply(state, entry);
  return state;
}

/** A line that a crash has garbled only costs its row, which is done again. */
function parseLine(line: Buffer): unknown {
  try {
    return JSON.parse(line.toString());
  } catch {
    return undefined;
  }
}

function apply(state: JournalState, entry: Entry): void {
  if (entry[0] === "row") state.early.set(entry[1], entry[2]);
  else state.parts[entry[1]] = entry[2];
}

function toLine(value: object): string {
  return `${JSON.stringify(value)}\n`;
}

/** A run's state on disk: a header line, then a line for each change, written before the change is relied on. */
export class Journal {
  readonly state: JournalState;
  readonly #path: string;
  #file: number | undefined;
  /** Where the entries end, where the blank space after them ends, and where they ended at the last rewrite. */
  #end = 0;
  #reserved = 0;
  #rewritten = 0;

  constructor(path: string, state: JournalState) {
    this.#path = path;
    this.state = state;
    this.rewrite();
  }

  get isWasteful(): boolean {
    return this.#end > 2 * this.#rewritten + OUTPUT_LIMITS.journalWasteBytes;
  }

  /** On a full disk it throws, but first records the entry in the space that it has kept for that. */
  append(entry: Entry): void {
    apply(this.state, entry);
    const line = Buffer.from(toLine(entry));
    writeFully(this.#file!, line, this.#end);
    this.#end += line.length;
    if (this.#reserved - this.#end >= OUTPUT_LIMITS.journalReserveBytes) return;
    const start = Math.max(this.#reserved, this.#end);
    writeFully(this.#file!, Buffer.alloc(OUTPUT_LIMITS.journalReserveBytes, " "), start);
    this.#reserved = start + OUTPUT_LIMITS.journalReserveBytes;
  }

  /** Replaces the file, in one step, with one that holds just the present state. */
  rewrite(): void {
    const { early, parts, ...header } = this.state;
    const lines = [
      toLine({ format: FORMAT, version: VERSION, ...header }),
      ...parts.map((rows, part) => toLine(["part", part, rows])),
      ...Array.from(early, ([index, record]) => toLine(["row", index, record])),
    ];
    const bytes = Buffer.from(lines.join(""));
    const draft = `${this.#path}.new`;
    const file = openSync(draft, "w");
    try {
      writeFully(file, bytes, 0);
      fsyncSync(file);
    } catch (error) {
      rmSync(draft, { force: true });
      throw error;
    } finally {
      closeSync(file);
    }
    // Windows renames over no file that is open.
    this.close();
    renameSync(draft, this.#path);
    this.#file = openSync(this.#path, "r+");
    this.#end = this.#reserved = this.#rewritten = bytes.length;
  }

  close(): void {
    if (this.#file !== undefined) closeSync(this.#file);
    this.#file = undefined;
  }
}
