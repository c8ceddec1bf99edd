import { randomUUID } from "node:crypto";
import { messageOf, WebtaxonError } from "../../core/errors.js";
import { SERVER_LIMITS } from "../limits.js";
import type { Job } from "../schemas/jobs.js";
import type { JobRow, ServerSql } from "../server-tables.js";
import { JobRun } from "./job-run.js";
import { type JobStore, OPEN_STATES } from "./job-store.js";

/** Goes on from wherever the job was left. It resolves only when the job is done, and rejects when cut short. */
export type JobWork = (run: JobRun<never, never>) => Promise<void>;

/** Kinds of job that share a number of places. */
const LANES: readonly { kinds: readonly Job["kind"][]; places: number }[] = [
  { kinds: ["batch"], places: 2 },
  { kinds: ["crawl"], places: 2 },
  { kinds: ["collect"], places: 2 },
  { kinds: ["adapt", "reclassify"], places: 1 },
];

/** Runs the jobs that wait in the database, oldest first, and those of a server that has died. */
export class JobRunner {
  readonly #name = randomUUID();
  readonly #runs = new Map<number, { run: JobRun; ended: Promise<void> }>();
  #claiming: Promise<void> = Promise.resolve();
  #closed = false;

  constructor(
    private readonly store: JobStore,
    private readonly work: Record<Job["kind"], JobWork>,
    private readonly log: (message: string) => void,
  ) {}

  /** To be called every `heartbeatMs`. */
  async heartbeat(): Promise<void> {
    await Promise.all([...this.#runs.values()].map(({ run }) => run.heartbeat()));
    await this.#startWaiting();
  }

  /** Looks for jobs now, rather than at the next heartbeat, which also tries again if this fails. */
  wake(): void {
    this.#startWaiting().catch(() => {});
  }

  /** Where the job runs here, resolves once it has ended: with `abandon`, without the rows that were under way. */
  async stop(id: number, { abandon = false } = {}): Promise<void> {
    await this.store.markStopped(id);
    await this.#claiming.catch(() => {});
    const running = this.#runs.get(id);
    if (abandon) running?.run.abandon();
    else running?.run.stop();
    await running?.ended;
  }

  /** Queues a job that was stopped or has failed. */
  async resume(id: number): Promise<void> {
    await this.store.requeue(id);
    const last = this.#runs.get(id)?.run;
    if (last?.signal.aborted) last.abandon();
    this.wake();
  }

  /** Puts the running jobs back in the queue, with all that they have done. */
  async close(): Promise<void> {
    this.#closed = true;
    await this.#claiming.catch(() => {});
    for (const { run } of this.#runs.values()) run.stop();
    await Promise.all([...this.#runs.values()].map(({ ended }) => ended));
  }

  #startWaiting(): Promise<void> {
    this.#claiming = this.#claiming
      .catch(() => {})
      .then(async () => {
        // Reading first spares an idle server the write lock.
        while (!this.#closed && (await this.#next(this.store.db))) {
          const row = await this.store.write((db) => this.#claim(db));
          if (!row) return;
          const run = new JobRun<never, never>(this.store, row);
          this.#runs.set(row.id, { run, ended: this.#execute(run) });
        }
      });
    return this.#claiming;
  }

  async #next(db: ServerSql): Promise<JobRow | undefined> {
    const running = [...this.#runs.values()].map(({ run }) => run.row.kind);
    const free = LANES.filter(({ kinds, places }) => running.filter((kind) => kinds.includes(kind)).length < places);
    const kinds = free.flatMap((lane) => lane.kinds);
    if (kinds.length === 0) return undefined;
    return db
      .selectFrom("jobs")
      .selectAll()
      .where("state", "in", OPEN_STATES)
      .where("kind", "in", kinds)
      .where("id", "not in", [0, ...this.#runs.keys()])
      .where((job) => job.or([job("runner", "is", null), job("lease_end", "<", Date.now())]))
      .orderBy("id")
      .limit(1)
      .executeTakeFirst();
  }

  async #claim(db: ServerSql): Promise<JobRow | undefined> {
    const row = await this.#next(db);
    if (!row) return undefined;
    const claim = { state: "running" as const, runner: this.#name, lease_end: Date.now() + SERVER_LIMITS.leaseMs };
    await db.updateTable("jobs").set(claim).where("id", "=", row.id).execute();
    return { ...row, ...claim };
  }

  async #execute(run: JobRun<never, never>): Promise<void> {
    const ending = await this.work[run.row.kind](run).then(
      () => "done" as const,
      (error: Error) => {
        if (run.signal.aborted || (error as WebtaxonError).code === "database-unreachable") return "unfinished";
        this.log(`Job ${run.id} failed: ${error instanceof WebtaxonError ? error.message : error.stack}`);
        return error;
      },
    );
    // If this fails too, the lease runs out and the job is taken up again.
    await run.end(ending).catch((error) => this.log(`The end of job ${run.id} was not recorded: ${messageOf(error)}`));
    this.#runs.delete(run.id);
    this.wake();
  }
}
