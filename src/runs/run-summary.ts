import type { Digest } from "./output/result-format.js";

/** Counts of a run's rows, by status, by first topic and by error code. */
export class RunSummary {
  rows = 0;
  readonly statuses = new Map<string, number>();
  readonly topics = new Map<string, number>();
  readonly errors = new Map<string, number>();

  get allFailed(): boolean {
    return this.statuses.get("failed") === this.rows;
  }

  add({ status, topic, errorCode }: Digest): void {
    this.rows++;
    count(this.statuses, status);
    count(this.topics, topic);
    count(this.errors, errorCode);
  }
}

function count(counts: Map<string, number>, key: string | undefined): void {
  if (key !== undefined) counts.set(key, (counts.get(key) ?? 0) + 1);
}
