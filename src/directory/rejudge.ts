import type { Result } from "../core/result.js";
import { type Judgement, judgementOf } from "./judgement.js";
import { DIRECTORY_LIMITS } from "./limits.js";
import { putPages, type Writing } from "./put-pages.js";
import { refreshSites } from "./refresh-sites.js";
import { storableText } from "./sql/query-values.js";
import type { ContentRow, PageRow, Sql } from "./tables.js";

const NAME_LENGTH = 120;

type PageWithContent = PageRow & ContentRow;

/** A stored page that shows another best topic than before. An unsure page has none. */
export interface PageChange {
  id: number;
  /** Its title, or else its address or id. */
  name: string;
  from?: string;
  to?: string;
}

/** The next stored pages after an id that another model judged. */
export function pagesJudgedByOthers(db: Sql, modelId: string, afterId: number): Promise<PageWithContent[]> {
  return db
    .selectFrom("pages")
    .innerJoin("page_contents", "page_id", "id")
    .selectAll()
    .where("id", ">", afterId)
    .where("model_id", "!=", modelId)
    .orderBy("id")
    .limit(DIRECTORY_LIMITS.pagesPerWrite)
    .execute();
}

/** Stores new results for one batch of pages, and gives those whose best topic changed. */
export async function rejudge(
  writing: Writing,
  modelId: string,
  pages: readonly { row: PageRow; result: Result }[],
): Promise<PageChange[]> {
  const ids = pages.map(({ row }) => row.id);
  const current = await writing.db.selectFrom("pages").selectAll().where("id", "in", ids).execute();
  const changes: PageChange[] = [];
  const rows = current.flatMap((row): PageRow[] => {
    const page = pages.find((page) => page.row.id === row.id)!;
    // The page has been fetched again since it was read.
    if (page.row.content_hash !== row.content_hash) return [];
    const old = (JSON.parse(row.judgement) as Judgement).result;
    const { id, url, finalUrl, httpStatus } = old;
    const origin = { id, url, finalUrl, httpStatus };
    // A stored page is already cut, so only the old result knows that it was.
    const warnings = [...new Set([...old.warnings.filter((code) => code === "truncated"), ...page.result.warnings])];
    const judgement = judgementOf({ ...origin, ...page.result, ...origin, warnings }, writing.taxonomy);
    const [from, to] = [old.topics[0]?.id, judgement.result.topics[0]?.id];
    // A corrected page keeps the person's topic, whatever the model now says.
    if (from !== to && row.correction === null) {
      const name = storableText(old.title || url || id || row.summary, NAME_LENGTH);
      changes.push({ id: row.id, name, from, to });
    }
    return [{ ...row, judgement: JSON.stringify(judgement), model_id: modelId }];
  });
  await putPages(writing, rows);
  await refreshSites(
    writing,
    rows.map((row) => row.host),
  );
  return changes;
}
