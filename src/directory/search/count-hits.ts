import { type RawBuilder, sql } from "kysely";
import type { Sql } from "../tables.js";
import type { Candidate } from "./candidate.js";
import type { SearchCounts } from "./search-answer.js";

/** Stands for all roots together; no root has a slash. */
const ALL = "/";

/** Counts some candidates together with the pages whose `id` some queries select. Copies count once. */
export async function countHits(
  db: Sql,
  candidates: readonly Candidate[],
  queries: readonly RawBuilder<unknown>[],
): Promise<SearchCounts> {
  const ids = candidates.map(({ id }) => id).filter((id) => id !== null);
  // They are our own numbers, and as many as a deep page of hits needs: more than a statement has room to bind.
  const listed = ids.length > 0 ? [sql`select id from pages where id in (${sql.raw(ids.join())})`] : [];
  const sources = [...queries.map((query) => sql`select id from (${query}) selected`), ...listed];
  const counts = new Map<string, number>();
  if (sources.length > 0) {
    const { rows } = await sql<{ topic: string; total: number }>`
      with found as (
        select pages.id, coalesce(content_hash, url_hash) as copy
        from (${sql.join(sources, sql` union all `)}) ids join pages on pages.id = ids.id)
      select coalesce(topic, '') as topic, count(distinct copy) as total
        from found left join page_topics on page_id = found.id and topic not like '%/%' group by 1
      union all select ${sql.lit(ALL)}, count(distinct copy) from found`.execute(db);
    for (const { topic, total } of rows) counts.set(topic, total);
  }
  for (const topic of await rootsOfPagelessSites(db, candidates)) counts.set(topic, (counts.get(topic) ?? 0) + 1);
  const roots = Array.from(counts, ([id, total]) => ({ id, total })).filter(({ id }) => id !== ALL);
  return { total: counts.get(ALL) ?? 0, roots: roots.sort((a, b) => b.total - a.total || (a.id < b.id ? -1 : 1)) };
}

/** `ALL` and its roots, for each site that is known only from a correction. */
async function rootsOfPagelessSites(db: Sql, candidates: readonly Candidate[]): Promise<string[]> {
  const hosts = candidates.filter(({ id }) => id === null).map(({ host }) => host!);
  if (hosts.length === 0) return [];
  const filed = db.selectFrom("site_topics").select("topic").where("host", "in", hosts);
  const rows = await filed.where("topic", "not like", "%/%").execute();
  return [...hosts.map(() => ALL), ...rows.map(({ topic }) => topic)];
}
