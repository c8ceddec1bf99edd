import { type PackedContent, packContent } from "../../directory/page-content.js";
import { chunks, storableText } from "../../directory/sql/query-values.js";
import type { Extractor, ScoredPage } from "../../pipeline/page-task.js";
import type { PageCard } from "../schemas/categories.js";
import type { CategorySql, SetPageRow } from "./category-tables.js";

/** About as much as a person reads to label a page. */
const EXCERPT_LENGTH = 1500;
/** With less main text than this, as on many front pages, the menus say more of what a page is. */
const LEAST_MAIN_LENGTH = 200;
const PAGES_PER_READ = 50;

interface PageCopy extends PackedContent {
  card: PageCard;
}

export const PAGE_COPY: Extractor<PageCopy> = { file: "dist/server/categories/set-pages.js", extract: pageCopy };

/** What a set keeps of a page: the page itself, to learn from, and a card to show. */
export function pageCopy({ row, context, document: { page }, result }: ScoredPage): PageCopy {
  const main = page.blocks.filter(({ role }) => role === "main");
  const isThin = main.reduce((sum, { start, end }) => sum + end - start, 0) < LEAST_MAIN_LENGTH;
  const rest = isThin ? page.blocks.filter(({ role }) => role !== "main") : [];
  const blocks = [...main, ...rest].map(({ start, end }) => page.text.slice(start, end));
  const text = [page.metadata.description, ...blocks].filter((line) => line && line !== result.title).join("\n");
  const excerpt = text.length > EXCERPT_LENGTH ? `${storableText(text, EXCERPT_LENGTH)}…` : text;
  const { url, title, language } = result;
  return { ...packContent({ row, contentType: context.contentType }), card: { url, title, language, excerpt } };
}

/** In order, a few at a time, since each may be large. */
export async function* storedPages(db: CategorySql, setId: number): AsyncGenerator<SetPageRow[]> {
  const pages = db.selectFrom("category_pages").selectAll().where("set_id", "=", setId).orderBy("page");
  for (let last = 0; ; ) {
    const rows = await pages.where("page", ">", last).limit(PAGES_PER_READ).execute();
    if (rows.length === 0) return;
    last = rows.at(-1)!.page;
    yield rows;
  }
}

export async function cardsOf(
  db: CategorySql,
  setId: number,
  pages: readonly number[],
): Promise<Map<number, PageCard>> {
  const cards = new Map<number, PageCard>();
  const ofSet = db.selectFrom("category_pages").select(["page", "card"]).where("set_id", "=", setId);
  for (const some of chunks(pages)) {
    for (const { page, card } of await ofSet.where("page", "in", some).execute()) cards.set(page, JSON.parse(card));
  }
  return cards;
}

/** What stands for a page in a list or a sentence. */
export function titleOf({ title, url, excerpt }: PageCard): string {
  return title || url || excerpt.split("\n", 1)[0]!.slice(0, 80);
}
