import { chunks } from "../directory/sql/query-values.js";
import type { CrawlSql } from "./tables.js";
import { type Totals, uncountPages } from "./totals.js";

/** `seeds` are those that gave no page, whatever the reason; `failures` are all addresses with the outcome `failed`. */
export type Retried = "seeds" | "failures";

/** Puts addresses back at the head of the frontier, and takes them out of the totals, so that none counts twice. */
export async function reopenPages(db: CrawlSql, crawlId: number, totals: Totals, which: Retried): Promise<void> {
  const tried = db
    .selectFrom("crawl_pages")
    .innerJoin("frontier", "frontier.id", "crawl_pages.id")
    .select(["frontier.id", "state", "counted"])
    .where("crawl_pages.crawl_id", "=", crawlId);
  const seeds = tried.where("source", "=", "typed").where("state", "=", "waiting");
  const rows = await (which === "seeds" ? seeds : tried.where("outcome", "=", "failed")).execute();
  const counted = rows.filter((row) => row.counted);
  const unread = Math.min(totals.failed, counted.filter(({ state }) => state !== "done").length);
  // An earlier release did not note which of its failures it had counted, but it has their number.
  uncountPages(totals, unread + counted.filter(({ state }) => state === "done").length);
  totals.failed -= unread;
  for (const ids of chunks(rows.map(({ id }) => id))) {
    await db.deleteFrom("crawl_pages").where("id", "in", ids).execute();
    await db.updateTable("frontier").set({ state: "waiting", score: 1, cost: 0 }).where("id", "in", ids).execute();
  }
}
