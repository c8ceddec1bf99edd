import type { Digest } from "./output/result-format.js";

/** A summary as plain data. */
export interface RunCounts extends Record<(typeof TABLES)[number], [string, number][]> {
  rows: number;
  leftOut: number;
}

const TABLES = ["statuses", "topics", "errors"] as const;

/** Counts of a run's rows, by status, by first topic and by error code. */
export class RunSummary {
  rows = 0;
  /** How many of the rows were not written, being in none of the chosen topics. */
  leftOut = 0;
  readonly statuses = new Map<string, number>();
  readonly topics = new Map<string, number>();
  readonly errors = new Map<string, number>();

  get allFailed(): boolean {
    return this.statuses.get("failed") === this.rows;
  }

  get counts(): RunCounts {
    const { rows, leftOut, statuses, topics, errors } = this;
    return { rows, leftOut, statuses: [...statuses], topics: [...topics], errors: [...errors] };
  }

  addAll(counts: RunCounts): void {
    this.rows += counts.rows;
    this.leftOut += counts.leftOut;
    for (const table of TABLES) for (const [key, rows] of counts[table]) count(this[table], key, rows);
  }

  add({ status, topic, errorCode }: Digest): void {
    this.rows++;
    count(this.statuses, status);
    count(this.topics, topic);
    count(this.errors, errorCode);
  }
}

function count(counts: Map<string, number>, key: string | undefined, rows = 1): void {
  if (key !== undefined) counts.set(key, (counts.get(key) ?? 0) + rows);
}
