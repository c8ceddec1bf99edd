import type { BlockRole } from "../core/page/role-names.js";
import { DIRECTORY_LIMITS } from "./limits.js";
import { KEY_HASH_LENGTH } from "./page-place.js";
import { insertRows } from "./sql/insert-rows.js";
import type { Sql } from "./tables.js";

export type StoredLink = [targetHash: string, anchor: string, role: BlockRole];

/** The part of `Directory` that indexing works with. */
interface Database {
  readonly db: Sql;
  write<T>(work: (db: Sql) => Promise<T>): Promise<T>;
}

/** The hashes in the JSON of some `StoredLink`s, without reading their anchors. */
export function targetsOf(links: string): string[] {
  const hashes: string[] = [];
  for (let at = links.indexOf('["'); at >= 0; at = links.indexOf('["', at + 2)) {
    // Inside a string a quote is escaped, so the only other such pair ends an anchor, and a comma follows it.
    if (links[at + 2] !== ",") hashes.push(links.slice(at + 2, at + 2 + KEY_HASH_LENGTH));
  }
  return hashes;
}

/**
 * Brings the `links` table up to date, which finds the pages that link to an address. Its rows cost more than all the
 * rest of a page's, and only a model that reads neighbours needs them, so they wait until one does.
 */
export async function indexLinks(directory: Database): Promise<void> {
  const waiting = (db: Sql, limit: number): Promise<{ page_id: number; links: string }[]> =>
    db.selectFrom("page_links").select(["page_id", "links"]).where("is_indexed", "=", 0).limit(limit).execute();
  for (let isBehind = (await waiting(directory.db, 1)).length > 0; isBehind; ) {
    isBehind = await directory.write(async (db) => {
      const pages = await waiting(db, DIRECTORY_LIMITS.pagesPerWrite);
      if (pages.length === 0) return false;
      const rows = pages.flatMap(({ page_id, links }) =>
        (JSON.parse(links) as StoredLink[]).map(([target_hash, anchor, role]) => ({
          page_id,
          target_hash,
          anchor,
          role,
        })),
      );
      await insertRows(db, "links", rows);
      const ids = pages.map((page) => page.page_id);
      await db.updateTable("page_links").set({ is_indexed: 1 }).where("page_id", "in", ids).execute();
      return pages.length === DIRECTORY_LIMITS.pagesPerWrite;
    });
  }
}
