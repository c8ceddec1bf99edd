import type { Listing, Paging } from "../../directory/browse.js";
import type { Directory } from "../../directory/directory.js";
import { storableText } from "../../directory/sql/query-values.js";
import { HttpError, notFound } from "../http-error.js";
import { jobOf } from "../jobs/job-store.js";
import { CATEGORY_LIMITS } from "../limits.js";
import type { CategorySet, LastChange, SetReading } from "../schemas/categories.js";
import type { ServerSql, ServerTables } from "../server-tables.js";
import type { CategorySql, CategoryTables, SetRow } from "./category-tables.js";
import type { Draft } from "./draft.js";

/** A set as it is after one of its changes. It holds all that a model depends on, besides the pages. */
export interface SetState extends Draft {
  id: number;
  name: string;
  revision: number;
}

/** Category sets lie in the directory's database, in tables of their own. */
export class SetStore {
  constructor(private readonly directory: Directory) {}

  get db(): CategorySql {
    return this.directory.db.withTables<ServerTables & CategoryTables>();
  }

  async get(id: number): Promise<CategorySet> {
    return this.#describe(await setRow(this.db, id));
  }

  /** It falls when the directory forgets a page that the set has copied. */
  async pageCount(id: number): Promise<number> {
    const pages = this.db.selectFrom("category_pages").where("set_id", "=", id);
    return (await pages.select(({ fn }) => fn.countAll<number>().as("total")).executeTakeFirstOrThrow()).total;
  }

  /** The one that was changed last comes first. */
  async list({ limit, offset }: Required<Paging>): Promise<Listing<CategorySet>> {
    const sets = this.db.selectFrom("category_sets").selectAll().orderBy("updated_at", "desc").orderBy("id", "desc");
    const rows = await sets.execute();
    const items = await Promise.all(rows.slice(offset, offset + limit).map((row) => this.#describe(row)));
    return { total: rows.length, items };
  }

  /** Of a set whose pages have been read. */
  async state(id: number): Promise<SetState> {
    const { name, is_ready } = await setRow(this.db, id);
    if (!is_ready) throw new HttpError(409, "not-ready", `The pages of “${name}” have not been read.`);
    return { id, name, ...stateOf((await newestRevisions(this.db, id))[0]) };
  }

  /** Of a set that has categories, and so a model. */
  async startedState(id: number): Promise<SetState> {
    const state = await this.state(id);
    if (state.categories.length > 0) return state;
    throw new HttpError(409, "no-categories", `“${state.name}” has no categories yet. Discover or list some first.`);
  }

  /** Refuses a draft that was made from another state than the present one. */
  save({ id, revision: seen }: SetState, { categories, skipped }: Draft, change: LastChange): Promise<void> {
    return this.#write(async (db) => {
      const revision = (await setRow(db, id)).last_revision + 1;
      const earlier = await revisionNumbers(db, id);
      checkRevision(earlier[0] ?? 0, seen);
      const texts = {
        last_change: JSON.stringify(change),
        categories: JSON.stringify(categories),
        skipped: JSON.stringify(skipped),
      };
      await db
        .insertInto("category_revisions")
        .values({ set_id: id, revision, ...texts })
        .execute();
      await updateSet(db, id, { last_revision: revision });
      const tooOld = earlier[CATEGORY_LIMITS.undoSteps];
      if (tooOld)
        await db.deleteFrom("category_revisions").where("set_id", "=", id).where("revision", "<=", tooOld).execute();
    });
  }

  /** Takes back the newest change, which the caller names so that two clicks do not take back two. */
  undo(id: number, revision: number): Promise<void> {
    return this.#write(async (db) => {
      await setRow(db, id);
      const [newest = 0, before] = await revisionNumbers(db, id);
      checkRevision(newest, revision);
      if (before === undefined) throw new HttpError(409, "nothing-to-undo", "No earlier state of this set is kept.");
      await db.deleteFrom("category_revisions").where("set_id", "=", id).where("revision", "=", revision).execute();
      await updateSet(db, id, {});
    });
  }

  rename(id: number, name: string): Promise<void> {
    return this.#write((db) => updateSet(db, id, { name: storableText(name) }));
  }

  delete(id: number): Promise<void> {
    return this.#write(async (db) => {
      await db.deleteFrom("category_pages").where("set_id", "=", id).execute();
      await db.deleteFrom("category_revisions").where("set_id", "=", id).execute();
      await db.deleteFrom("category_sets").where("id", "=", id).execute();
    });
  }

  #write(work: (db: CategorySql) => Promise<void>): Promise<void> {
    return this.directory.write<void, ServerTables & CategoryTables>(work);
  }

  async #describe({ id, name, is_ready, created_at, updated_at, ...row }: SetRow): Promise<CategorySet> {
    const [newest, before] = await newestRevisions(this.db, id);
    const { revision, categories, skipped } = stateOf(newest);
    const reading: SetReading = JSON.parse(row.reading);
    const jobs = this.db.selectFrom("jobs").selectAll().where("id", "=", id);
    const job = is_ready ? undefined : await jobs.executeTakeFirst();
    return {
      id,
      name,
      isReady: Boolean(is_ready),
      job: job && (jobOf(job) as CategorySet["job"]),
      pages: await this.pageCount(id),
      reading,
      revision,
      lastChange: before && JSON.parse(newest!.last_change),
      categories: categories.map(({ suggested: _, labelled, ...wording }) => ({
        ...wording,
        labelled: labelled.length,
      })),
      skipped: skipped.length,
      createdAt: created_at,
      updatedAt: updated_at,
    };
  }
}

/** In the transaction that creates the job which reads its pages. */
export async function createSet(jobsDb: ServerSql, id: number, name: string, reading: SetReading): Promise<void> {
  const db = jobsDb.withTables<CategoryTables>();
  await checkRoomForSet(db);
  const times = { created_at: Date.now(), updated_at: Date.now() };
  const row = { id, name: storableText(name), reading: JSON.stringify(reading), is_ready: 0, last_revision: 0 };
  await db
    .insertInto("category_sets")
    .values({ ...row, ...times })
    .execute();
  const empty = { set_id: id, revision: 0, last_change: "null", categories: "[]", skipped: "[]" };
  await db.insertInto("category_revisions").values(empty).execute();
}

export async function checkRoomForSet(db: CategorySql): Promise<void> {
  if ((await db.selectFrom("category_sets").select("id").execute()).length < CATEGORY_LIMITS.sets) return;
  throw new HttpError(409, "too-many-sets", `There are ${CATEGORY_LIMITS.sets} category sets. Delete one first.`);
}

export async function updateSet(db: CategorySql, id: number, change: Partial<SetRow>): Promise<void> {
  await db
    .updateTable("category_sets")
    .set({ ...change, updated_at: Date.now() })
    .where("id", "=", id)
    .execute();
}

export function checkRevision(present: number, seen: number): void {
  if (present === seen) return;
  const message = "The set was changed elsewhere in the meantime, so this was not done. Look at it again.";
  throw new HttpError(409, "changed-elsewhere", message);
}

async function setRow(db: CategorySql, id: number): Promise<SetRow> {
  const row = await db.selectFrom("category_sets").selectAll().where("id", "=", id).executeTakeFirst();
  if (!row) throw notFound(`category set ${id}`);
  return row;
}

type RevisionRow = CategoryTables["category_revisions"];

function newestRevisions(db: CategorySql, id: number): Promise<RevisionRow[]> {
  const revisions = db.selectFrom("category_revisions").where("set_id", "=", id).orderBy("revision", "desc");
  return revisions.selectAll().limit(2).execute();
}

/** Newest first. */
async function revisionNumbers(db: CategorySql, id: number): Promise<number[]> {
  const revisions = db.selectFrom("category_revisions").where("set_id", "=", id).orderBy("revision", "desc");
  return (await revisions.select("revision").execute()).map(({ revision }) => revision);
}

/** A set that is being deleted may have no row left. */
function stateOf(row: RevisionRow | undefined): Draft & { revision: number } {
  const { revision = 0, categories = "[]", skipped = "[]" } = row ?? {};
  return { revision, categories: JSON.parse(categories), skipped: JSON.parse(skipped) };
}
