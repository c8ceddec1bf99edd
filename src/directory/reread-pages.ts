import { readPage } from "../core/page/read-page.js";
import type { Judgement } from "./judgement.js";
import { DIRECTORY_LIMITS } from "./limits.js";
import type { PageContent } from "./page-content.js";
import { addEntries, removeEntries } from "./page-entries.js";
import { entryOf, type PageEntry } from "./page-record.js";
import { putPages, type Writing } from "./put-pages.js";
import { type RankedDirectory, updateRanks } from "./ranks/update-ranks.js";
import { refreshSites } from "./refresh-sites.js";
import { readSetting, writeSetting } from "./settings.js";
import { REREAD_PAGES } from "./sql/migrate.js";
import { unpackContent } from "./stored-page.js";

/**
 * Brings the pages of schema 6 up to date: makes their entries anew from their stored content, and then their sites and
 * ranks. If it is stopped, the next opening goes on from there.
 */
export async function rereadPages(directory: RankedDirectory): Promise<void> {
  for (let isDone = false; !isDone; ) isDone = await directory.change(rereadBatch);
  await updateRanks(directory);
  await directory.change(async ({ db, index }) => {
    await index.compact();
    await db.deleteFrom("webtaxon").where("name", "=", REREAD_PAGES).execute();
  });
}

/** Says whether there was nothing left. */
async function rereadBatch(writing: Writing): Promise<boolean> {
  const { db } = writing;
  const after = await readSetting(db, REREAD_PAGES);
  if (after === undefined) return true;
  const next = db.selectFrom("pages").selectAll().where("id", ">", Number(after));
  const pages = await next.orderBy("id").limit(DIRECTORY_LIMITS.pagesPerWrite).execute();
  if (pages.length === 0) return true;
  const entries: (PageEntry & { id: number })[] = [];
  for (const { id, judgement } of pages) {
    const row = await db.selectFrom("page_contents").selectAll().where("page_id", "=", id).executeTakeFirst();
    const content = row && soundContent({ ...row, judgement });
    if (!content) continue;
    const { result }: Judgement = JSON.parse(judgement);
    entries.push({ id, ...(await entryOf(content, result, readPage(content.row, content))) });
  }
  await removeEntries(
    writing,
    pages.map(({ id }) => id),
  );
  await addEntries(writing, entries);
  await putPages(writing, pages);
  await refreshSites(
    writing,
    pages.map(({ host }) => host),
  );
  await writeSetting(db, REREAD_PAGES, String(pages.at(-1)!.id));
  return false;
}

/** One damaged page must not keep a whole directory from opening. */
function soundContent(row: Parameters<typeof unpackContent>[0]): PageContent | undefined {
  try {
    return unpackContent(row);
  } catch {
    return undefined;
  }
}
