import { correctionsFor } from "./corrections.js";
import { areHidden } from "./hidden-sites.js";
import { correctedJudgement, type Judgement } from "./judgement.js";
import { keysOf } from "./page-keys.js";
import { isFitToPublish } from "./public-page.js";
import { certaintyOf } from "./review-queue.js";
import { insertRows } from "./sql/insert-rows.js";
import type { PageRow, Sql, Tables } from "./tables.js";
import type { Taxonomy } from "./taxonomy.js";
import type { TextIndex } from "./text-index.js";

/** A transaction that holds the directory's write lock. */
export interface Writing {
  db: Sql;
  taxonomy: Taxonomy;
  index: TextIndex;
}

/**
 * Writes one batch of pages' rows, with the corrections in force and all that follows from them, and gives the rows.
 * `oldIds` are those of the pages that are stored already.
 */
export async function putPages(
  { db, taxonomy }: Writing,
  pages: readonly Omit<PageRow, "correction" | "certainty">[],
  oldIds: readonly number[] = pages.map((page) => page.id),
): Promise<PageRow[]> {
  if (pages.length === 0) return [];
  const judgements = pages.map((page): Judgement => JSON.parse(page.judgement));
  const places = pages.map((page, at) => ({
    key: page.url_key,
    host: page.host,
    finalUrl: judgements[at]!.result.finalUrl,
  }));
  const corrections = await correctionsFor(db, places);
  const hidden = await areHidden(db, places);
  const published = pages.filter((page, at) => !hidden[at] && isFitToPublish(page, judgements[at]!.result));
  const topicRows: Tables["page_topics"][] = [];
  const keyRows: Tables["page_keys"][] = [];
  const rows = pages.map((page, at): PageRow => {
    const topics = corrections[at]?.topics.map((id) => taxonomy.topic(id, 1));
    const correction = topics ? JSON.stringify(topics) : null;
    const { result, scores } = topics ? correctedJudgement({ judgement: page.judgement, correction }) : judgements[at]!;
    for (const [topic, score] of scores) topicRows.push({ page_id: page.id, topic, score });
    keyRows.push(
      keysOf(
        page,
        scores.map(([topic]) => topic),
      ),
    );
    return { ...page, correction, certainty: topics ? null : certaintyOf(result) };
  });
  if (oldIds.length > 0) {
    await db.deleteFrom("pages").where("id", "in", oldIds).execute();
    await db.deleteFrom("page_topics").where("page_id", "in", oldIds).execute();
    await db.deleteFrom("page_keys").where("page_id", "in", oldIds).execute();
    await db.deleteFrom("public_pages").where("id", "in", oldIds).execute();
  }
  await insertRows(db, "pages", rows);
  await insertRows(
    db,
    "public_pages",
    published.map(({ id }) => ({ id })),
  );
  await insertRows(db, "page_topics", topicRows);
  await insertRows(db, "page_keys", keyRows);
  return rows;
}
