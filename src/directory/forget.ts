import { coveredBy, type Target } from "./correct.js";
import { refreshSites } from "./refresh-sites.js";
import { removeContents } from "./save-pages.js";
import { chunks } from "./sql/chunks.js";
import type { Writing } from "./writing.js";

/** Removes a target's pages, and says how many they were. */
export async function forget(writing: Writing, target: Target): Promise<number> {
  const { db } = writing;
  const { ids, hosts } = await coveredBy(db, target);
  for (const some of chunks(ids)) {
    await removeContents(writing, some);
    await db.deleteFrom("page_topics").where("page_id", "in", some).execute();
    await db.deleteFrom("page_ranks").where("page_id", "in", some).execute();
    await db.deleteFrom("public_pages").where("id", "in", some).execute();
    await db.deleteFrom("pages").where("id", "in", some).execute();
  }
  await refreshSites(writing, hosts);
  return ids.length;
}
