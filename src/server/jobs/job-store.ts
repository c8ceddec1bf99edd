import { sql } from "kysely";
import type { Listing, Paging } from "../../directory/browse.js";
import type { Directory } from "../../directory/directory.js";
import { takeNumbers } from "../../directory/settings.js";
import { storableText } from "../../directory/sql/query-values.js";
import type { Sql } from "../../directory/tables.js";
import { notFound, tooMany } from "../http-error.js";
import { SERVER_LIMITS } from "../limits.js";
import type { Job } from "../schemas/jobs.js";
import type { JobRow, ServerSql, ServerTables } from "../server-tables.js";

export const OPEN_STATES: readonly Job["state"][] = ["queued", "running"];
const ENDED_STATES: readonly Job["state"][] = ["done", "stopped", "failed"];
const TOTAL = sql<number>`count(*)`.as("total");
const RETRY_MS = 60_000;

/** The part of a job that changes as it runs. */
export type ProgressOf<Kind extends Job> = Omit<Kind, "id" | "kind" | "state" | "name" | "error" | `${string}At`>;

export interface NewJob {
  kind: Job["kind"];
  name: string;
  request: object;
  progress: { done: number };
  /** Stores what else it needs, in the same transaction. */
  attach?: (db: ServerSql, id: number) => Promise<void>;
}

/** Jobs lie in the directory's database, so that they outlive the server, and several servers can share them. */
export class JobStore {
  constructor(private readonly directory: Directory) {}

  get db(): ServerSql {
    return this.directory.db.withTables<ServerTables>();
  }

  write<T>(work: (db: ServerSql) => Promise<T>): Promise<T> {
    return this.directory.write<T, ServerTables>(work);
  }

  create({ kind, name, request, progress, attach }: NewJob): Promise<Job> {
    return this.write(async (db) => {
      if (kind === "batch" || kind === "crawl") await checkRoom(db);
      const row: JobRow = {
        id: await takeNumbers(db as unknown as Sql, "next_job", 1),
        kind,
        state: "queued",
        name: storableText(name),
        request: JSON.stringify(request),
        progress: JSON.stringify(progress),
        error: null,
        runner: null,
        lease_end: 0,
        created_at: Date.now(),
        updated_at: Date.now(),
      };
      await db.insertInto("jobs").values(row).execute();
      await attach?.(db, row.id);
      return jobOf(row);
    });
  }

  async row(id: number, kinds?: readonly Job["kind"][]): Promise<JobRow> {
    const row = await this.db.selectFrom("jobs").selectAll().where("id", "=", id).executeTakeFirst();
    if (!row) throw notFound(`job ${id}`);
    if (kinds && !kinds.includes(row.kind)) throw notFound(`${kinds.join(" or ")} among the jobs with the id ${id}`);
    return row;
  }

  /** Newest first. */
  async list({ kind, limit, offset }: Required<Paging> & { kind?: Job["kind"] }): Promise<Listing<Job>> {
    const jobs = this.db.selectFrom("jobs").$if(kind !== undefined, (all) => all.where("kind", "=", kind!));
    const { total } = await jobs.select(TOTAL).executeTakeFirstOrThrow();
    const rows = await jobs.selectAll().orderBy("id", "desc").limit(limit).offset(offset).execute();
    return { total, items: rows.map(jobOf) };
  }

  async open(kinds: readonly Job["kind"][]): Promise<Job[]> {
    const jobs = this.db.selectFrom("jobs").where("state", "in", OPEN_STATES).where("kind", "in", kinds);
    return (await jobs.selectAll().execute()).map(jobOf);
  }

  countByState(): Promise<{ state: Job["state"]; total: number }[]> {
    return this.db.selectFrom("jobs").select(["state", TOTAL]).groupBy("state").execute();
  }

  /** Its runner, wherever that is, notices at its next heartbeat. */
  markStopped(id: number): Promise<void> {
    return this.write((db) => changeState(db, id, OPEN_STATES, "stopped"));
  }

  requeue(id: number): Promise<void> {
    return this.write(async (db) => {
      await checkRoom(db);
      await changeState(db, id, ["stopped", "failed"], "queued");
    });
  }

  /** Queues a job that has ended, even one that is done, with what it is to do next. */
  async reopen(id: number, { request, progress }: Pick<NewJob, "request" | "progress">): Promise<Job> {
    await this.write(async (db) => {
      await checkRoom(db);
      const change = { request: JSON.stringify(request), progress: JSON.stringify(progress) };
      // A server that is still ending its run must not record that run's progress over this.
      const ended = db.updateTable("jobs").set({ ...change, runner: null });
      await ended.where("id", "=", id).where("state", "in", ENDED_STATES).execute();
      await changeState(db, id, ENDED_STATES, "queued");
    });
    return jobOf(await this.row(id));
  }

  /** The pages that it stored stay in the directory. */
  delete(id: number): Promise<void> {
    return this.write(async (db) => {
      await db.deleteFrom("job_files").where("job_id", "=", id).execute();
      await db.deleteFrom("job_results").where("job_id", "=", id).execute();
      await db.deleteFrom("jobs").where("id", "=", id).execute();
    });
  }
}

export function jobOf({ id, kind, state, name, progress, error, created_at, updated_at }: JobRow): Job {
  const times = { createdAt: created_at, updatedAt: updated_at };
  // A server that was killed while it waited has left the mark behind.
  const { waitingForNetwork, ...rest } = JSON.parse(progress);
  const waiting = state === "running" && waitingForNetwork && { waitingForNetwork };
  return { id, kind, state, name, ...rest, ...waiting, ...(error && { error: JSON.parse(error) }), ...times };
}

export async function checkRoom(db: ServerSql): Promise<void> {
  const open = db.selectFrom("jobs").where("state", "in", OPEN_STATES);
  if ((await open.select(TOTAL).executeTakeFirstOrThrow()).total < SERVER_LIMITS.openJobs) return;
  const message = `${SERVER_LIMITS.openJobs} jobs are queued or running. Wait for one to end, or stop one.`;
  throw tooMany("too-many-jobs", message, RETRY_MS);
}

async function changeState(db: ServerSql, id: number, from: readonly Job["state"][], to: Job["state"]): Promise<void> {
  const change = { state: to, error: null, updated_at: Date.now() };
  await db.updateTable("jobs").set(change).where("id", "=", id).where("state", "in", from).execute();
}
