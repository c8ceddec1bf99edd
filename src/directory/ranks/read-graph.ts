import { targetsOf } from "../page-links.js";
import { chunks } from "../sql/query-values.js";
import type { PageRow, Sql } from "../tables.js";
import type { LinkGraph } from "./page-rank.js";

/** A site can link to itself at will, so such a link counts for less than another site's. */
const OWN_SITE_WEIGHT = 0.2;
const PAGES_PER_READ = 500;

/** The links between some stored pages, given in the order of their ids. Later pages wait for the next time. */
export async function readGraph(
  db: Sql,
  pages: readonly Pick<PageRow, "id" | "url_hash" | "host">[],
): Promise<LinkGraph> {
  const places = new Map(pages.map((page, place) => [page.url_hash, place]));
  const starts = [0];
  const targets: number[] = [];
  const shares: number[] = [];
  for (const some of chunks(pages, PAGES_PER_READ)) {
    const rows = await db
      .selectFrom("page_links")
      .select(["page_id", "links"])
      .where(({ between }) => between("page_id", some[0]!.id, some.at(-1)!.id))
      .execute();
    const linksOf = new Map(rows.map(({ page_id, links }) => [page_id, links]));
    for (const { id, host } of some) {
      const linked: number[] = [];
      for (const hash of targetsOf(linksOf.get(id) ?? "[]")) {
        const place = places.get(hash);
        if (place !== undefined) linked.push(place);
      }
      for (const place of linked) {
        targets.push(place);
        shares.push((host !== null && pages[place]!.host === host ? OWN_SITE_WEIGHT : 1) / linked.length);
      }
      starts.push(targets.length);
    }
  }
  return { starts: Int32Array.from(starts), targets: Int32Array.from(targets), shares: Float32Array.from(shares) };
}
