import { correctionsFor } from "./corrections.js";
import { correctedJudgement, finalUrlOf, type Judgement } from "./judgement.js";
import { insertRows } from "./sql/insert-rows.js";
import type { PageRow, Tables } from "./tables.js";
import type { Writing } from "./writing.js";

/** Writes one batch of pages' rows, new or not, with the corrections in force and the topics that follow from them. */
export async function putPages(
  { db, taxonomy }: Writing,
  pages: readonly Omit<PageRow, "correction" | "certainty">[],
): Promise<void> {
  if (pages.length === 0) return;
  const corrections = await correctionsFor(
    db,
    pages.map((page) => ({ key: page.url_key, host: page.host, finalUrl: finalUrlOf(page) })),
  );
  const topicRows: Tables["page_topics"][] = [];
  const rows = pages.map((page, at): PageRow => {
    const topics = corrections[at]?.topics.map((id) => taxonomy.topic(id, 1));
    const correction = topics ? JSON.stringify(topics) : null;
    const { result, scores }: Judgement = correctedJudgement({ judgement: page.judgement, correction });
    for (const [topic, score] of scores) topicRows.push({ page_id: page.id, topic, score });
    return { ...page, correction, certainty: topics ? null : (result.topics[0]?.score ?? null) };
  });
  const ids = pages.map((page) => page.id);
  await db.deleteFrom("pages").where("id", "in", ids).execute();
  await db.deleteFrom("page_topics").where("page_id", "in", ids).execute();
  await insertRows(db, "pages", rows);
  await insertRows(db, "page_topics", topicRows);
}
