import { sql } from "kysely";
import { chunks } from "../sql/query-values.js";
import type { Sql } from "../tables.js";
import type { LinkGraph } from "./page-rank.js";

/** A site can link to itself at will, so such a link counts for less than another site's. */
const OWN_SITE_WEIGHT = 0.2;
const PAGES_PER_READ = 2_000;

/** The links between stored pages. `places` numbers the pages, in the order of their ids. */
export async function readGraph(db: Sql, places: ReadonlyMap<number, number>): Promise<LinkGraph> {
  const starts = new Int32Array(places.size + 1);
  const targets: number[] = [];
  const shares: number[] = [];
  for (const ids of chunks(places.keys(), PAGES_PER_READ)) {
    const { rows } = await sql<{ source: number; target: number; inside: number }>`
      select source.id as source, target.id as target, case when source.host = target.host then 1 else 0 end as inside
      from pages source join links on links.page_id = source.id join pages target on target.url_hash = target_hash
      where source.id between ${ids[0]} and ${ids.at(-1)}`.execute(db);
    const linksOf = new Map(ids.map((id): [number, typeof rows] => [id, []]));
    // Pages stored meanwhile wait for the next update.
    for (const link of rows) if (places.has(link.target)) linksOf.get(link.source)?.push(link);
    for (const [id, links] of linksOf) {
      for (const { target, inside } of links) {
        targets.push(places.get(target)!);
        shares.push((inside ? OWN_SITE_WEIGHT : 1) / links.length);
      }
      starts[places.get(id)! + 1] = targets.length;
    }
  }
  return { starts, targets: Int32Array.from(targets), shares: Float32Array.from(shares) };
}
