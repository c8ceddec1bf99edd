import { type RawBuilder, sql } from "kysely";
import type { Sql } from "../tables.js";
import type { Candidate } from "./candidate.js";
import type { SearchCounts } from "./search-answer.js";

/** How many hits have just these roots. */
type Tally = { roots: string[]; total: number };

/** Counts some candidates together with the pages whose `id` some queries select. Copies count once. */
export async function countHits(
  db: Sql,
  candidates: readonly Candidate[],
  queries: readonly RawBuilder<unknown>[],
): Promise<SearchCounts> {
  const pages = queries.length > 0 ? await talliesOfQueries(db, candidates, queries) : talliesInHand(candidates);
  const tallies = [...pages, ...(await talliesOfPagelessSites(db, candidates))];
  const counts = new Map<string, number>();
  for (const { roots, total } of tallies) {
    for (const root of roots.length > 0 ? roots : [""]) counts.set(root, (counts.get(root) ?? 0) + total);
  }
  return {
    total: tallies.reduce((sum, { total }) => sum + total, 0),
    roots: Array.from(counts, ([id, total]) => ({ id, total })).sort(
      (a, b) => b.total - a.total || (a.id < b.id ? -1 : 1),
    ),
  };
}

function talliesInHand(candidates: readonly Candidate[]): Tally[] {
  const distinct = new Map(candidates.map(({ copy, roots }) => [copy, roots]));
  return [...distinct.values()].flatMap((roots) => (roots === null ? [] : { roots: JSON.parse(roots), total: 1 }));
}

async function talliesOfQueries(
  db: Sql,
  candidates: readonly Candidate[],
  queries: readonly RawBuilder<unknown>[],
): Promise<Tally[]> {
  const ids = candidates.map(({ id }) => id).filter((id) => id !== null);
  // They are our own numbers, and as many as a deep page of hits needs: more than a statement has room to bind.
  const listed = ids.length > 0 ? [sql`select page_id from page_keys where page_id in (${sql.raw(ids.join())})`] : [];
  const sources = [...queries.map((query) => sql`select id from (${query}) selected`), ...listed];
  const { rows } = await sql<{ roots: string; total: number }>`
    select roots, count(distinct copy) as total
    from (${sql.join(sources, sql` union all `)}) found join page_keys on page_id = found.id group by roots`.execute(
    db,
  );
  return rows.map(({ roots, total }) => ({ roots: JSON.parse(roots), total }));
}

/** Of the sites that are known only from a correction. */
async function talliesOfPagelessSites(db: Sql, candidates: readonly Candidate[]): Promise<Tally[]> {
  const hosts = [...new Set(candidates.filter(({ id }) => id === null).map(({ host }) => host!))];
  if (hosts.length === 0) return [];
  const filed = db.selectFrom("site_topics").select(["host", "topic"]).where("host", "in", hosts);
  const rows = await filed.where("topic", "not like", "%/%").execute();
  return hosts.map((host) => ({ roots: rows.filter((row) => row.host === host).map((row) => row.topic), total: 1 }));
}
