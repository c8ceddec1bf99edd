import type { Relation } from "../features/links/neighbour.js";
import { urlKey } from "../page/address.js";
import { keyHash } from "./key-hash.js";
import { DIRECTORY_LIMITS } from "./limits.js";
import { type StoredPage, storedPage } from "./stored-page.js";
import type { PageRow, Sql } from "./tables.js";

export interface StoredNeighbour extends StoredPage {
  relation: Relation;
  /** For a parent, the text of its link to the page. */
  anchor?: string;
}

type Row = PageRow & { anchor?: string };

/**
 * The stored pages up to two links away from a page, which need not be stored itself. `links` are the addresses that it
 * links to. Their results are as corrected; `Directory.content` gives their HTML.
 */
export async function storedNeighbours(db: Sql, url: string, links: readonly URL[]): Promise<StoredNeighbour[]> {
  const own = keyHash(urlKey(url) ?? "");
  const targets = [...new Set(links.map((link) => keyHash(urlKey(link))))].filter((hash) => hash !== own);
  const linked = targets.slice(0, DIRECTORY_LIMITS.linksPerPage);
  const pages = db.selectFrom("pages").selectAll("pages").where("url_hash", "!=", own);
  const limit = DIRECTORY_LIMITS.neighboursPerRelation;
  // Unordered, since an order would have the database read every link to a page that millions link to.
  const linkingTo = async (hashes: string[]): Promise<Row[]> =>
    hashes.length === 0
      ? []
      : pages
          .innerJoin("links", "page_id", "id")
          .select("anchor")
          .where("target_hash", "in", hashes)
          .limit(limit)
          .execute();
  const linkedFrom = async (rows: Row[]): Promise<Row[]> =>
    rows.length === 0
      ? []
      : pages
          .innerJoin("links", "target_hash", "url_hash")
          .where(
            "page_id",
            "in",
            rows.map(({ id }) => id),
          )
          .limit(limit)
          .execute();
  const parent = await linkingTo([own]);
  const child = linked.length === 0 ? [] : await pages.where("url_hash", "in", linked).execute();
  const byRelation: Record<Relation, Row[]> = {
    parent,
    child,
    sibling: await linkedFrom(parent),
    spouse: await linkingTo(linked),
    grandparent: await linkingTo(parent.map((row) => row.url_hash)),
    grandchild: await linkedFrom(child),
  };
  return (Object.entries(byRelation) as [Relation, Row[]][]).flatMap(([relation, rows]) =>
    Array.from(new Map(rows.map((row) => [row.id, row])).values(), (row) => ({
      ...storedPage(row),
      relation,
      ...(relation === "parent" && { anchor: row.anchor }),
    })),
  );
}
