import { WebtaxonError } from "../../core/errors.js";
import type { Failure } from "../../core/result.js";
import type { FetcherOptions } from "../../net/fetch-options.js";
import { SERVER_LIMITS } from "../limits.js";
import type { JobRow, ServerSql } from "../server-tables.js";
import type { JobStore } from "./job-store.js";
import { withParameterNames } from "./parameter-names.js";

/** One server's turn at a job, as the job's work sees it. */
export class JobRun<Request = unknown, Progress extends object = object> {
  readonly id: number;
  readonly request: Request;
  /** Gives what watchers should see; it is asked at every heartbeat. */
  progress: () => Progress;
  readonly #stop = new AbortController();
  readonly #abandon = new AbortController();
  #isWaitingForNetwork = false;

  constructor(
    private readonly store: JobStore,
    readonly row: JobRow,
  ) {
    this.id = row.id;
    this.request = JSON.parse(row.request);
    this.progress = (): Progress => JSON.parse(row.progress);
  }

  /** Aborts when the job is stopped, or the server is. The work should then keep what it has, and end. */
  get signal(): AbortSignal {
    return this.#stop.signal;
  }

  stop(): void {
    this.#stop.abort();
  }

  /** Aborts when a stopped job is wanted again, or deleted: its last requests are then not worth waiting for. */
  get abandoned(): AbortSignal {
    return this.#abandon.signal;
  }

  abandon(): void {
    this.stop();
    this.#abandon.abort();
  }

  /** The same options, but watchers of the job see when it waits for the network. */
  watching({ outage, ...fetch }: FetcherOptions): FetcherOptions {
    if (!outage) return fetch;
    const onChange = (state: "down" | "up"): void => {
      this.#isWaitingForNetwork = state === "down";
      outage.onChange?.(state);
    };
    return { ...fetch, outage: { ...outage, onChange } };
  }

  /** Writes only while the job is still this server's: two must never record the same row. */
  write(work: (db: ServerSql, state: JobRow["state"]) => Promise<unknown>): Promise<void> {
    return this.store.write(async (db) => {
      const job = db.selectFrom("jobs").select(["state", "runner"]).where("id", "=", this.id);
      const now = await job.executeTakeFirst();
      const isOurs = now !== undefined && now.runner === this.row.runner;
      if (!isOurs || now.state === "queued") this.abandon();
      else if (now.state !== "running") this.stop();
      if (isOurs) await work(db, now.state);
    });
  }

  /** Records the progress and renews the lease. */
  heartbeat(): Promise<void> {
    return this.write((db) => this.#update(db, { lease_end: Date.now() + SERVER_LIMITS.leaseMs }));
  }

  /** Records how the work ended. A job that was cut short without being stopped goes back in the queue. */
  end(ending: "done" | "unfinished" | Error): Promise<void> {
    this.#isWaitingForNetwork = false;
    return this.write(async (db, state) => {
      if (ending === "done") {
        await db.deleteFrom("job_files").where("job_id", "=", this.id).execute();
        return this.#update(db, { runner: null, state: "done" });
      }
      if (state !== "running") return this.#update(db, { runner: null });
      if (ending === "unfinished") return this.#update(db, { runner: null, state: "queued" });
      return this.#update(db, { runner: null, state: "failed", error: JSON.stringify(failureOf(ending)) });
    });
  }

  async #update(db: ServerSql, change: Partial<JobRow>): Promise<void> {
    const progress = { ...this.progress(), waitingForNetwork: this.#isWaitingForNetwork || undefined };
    const now = { progress: JSON.stringify(progress), updated_at: Date.now(), ...change };
    await db.updateTable("jobs").set(now).where("id", "=", this.id).execute();
  }
}

function failureOf(error: Error): Failure {
  if (!(error instanceof WebtaxonError)) return { code: "internal-error", message: "The server's log says why." };
  if (error.code !== "network-down") return { code: error.code, message: withParameterNames(error.message) };
  const advice = "Resume the job when it is back. If these sites really are dead, serve with --network-wait 0.";
  return { code: error.code, message: `The network seems to be down. ${advice}` };
}
