import { type Expression, type SqlBool, sql } from "kysely";
import type { Result } from "../core/result.js";
import type { Judgement } from "./judgement.js";
import type { Sql } from "./tables.js";

/** A page's id marks a place in the queue, even after the page has left it. */
export interface QueueMark {
  /** That page, or else the one after it. */
  at?: number;
  after?: number;
}

export interface QueuePlace {
  total: number;
  /** How many pages come before it. */
  position: number;
  /** Absent past the end. */
  id?: number;
  previousId?: number;
}

/** What orders the queue. A page without content has none, and is not reviewed. */
export function certaintyOf({ status, topics }: Result): number | null {
  return status === "unsure" ? 0 : (topics[0]?.score ?? null);
}

/** A place among the uncorrected pages, least certain first. Unlike an offset, it stays put as others come and go. */
export async function placeInQueue(db: Sql, mark: QueueMark): Promise<QueuePlace> {
  const isBefore = await comesBefore(db, mark);
  const queue = db.selectFrom("pages").where("certainty", "is not", null);
  const count = queue.select(sql<number>`count(*)`.as("pages"));
  const one = queue.select("id").limit(1);
  const [all, before, page, previous] = await Promise.all([
    count.executeTakeFirstOrThrow(),
    count.where(isBefore).executeTakeFirstOrThrow(),
    one.where(sql<SqlBool>`not ${isBefore}`).orderBy("certainty").orderBy("id").executeTakeFirst(),
    one.where(isBefore).orderBy("certainty", "desc").orderBy("id", "desc").executeTakeFirst(),
  ]);
  return { total: all.pages, position: before.pages, id: page?.id, previousId: previous?.id };
}

async function comesBefore(db: Sql, { at, after }: QueueMark): Promise<Expression<SqlBool>> {
  const id = after ?? at ?? 0;
  const row = await db.selectFrom("pages").select("judgement").where("id", "=", id).executeTakeFirst();
  const certainty = row ? certaintyOf((JSON.parse(row.judgement) as Judgement).result) : null;
  if (certainty === null) return sql`false`;
  return sql`(certainty < ${certainty} or (certainty = ${certainty} and id < ${after === undefined ? id : id + 1}))`;
}
