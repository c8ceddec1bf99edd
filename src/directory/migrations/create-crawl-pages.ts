import { sql } from "kysely";
import type { Schema } from "../sql/schema.js";

/** What became of each address that a crawl has tried. src/crawl/tables.ts explains the columns. */
export async function createCrawlPages(schema: Schema): Promise<void> {
  await schema.createTable("crawl_pages", {
    columns: {
      id: "integer",
      crawl_id: "integer",
      outcome: "key",
      standing: "real",
      counted: "integer",
      facts: "text?",
    },
    primaryKey: ["id"],
    indexes: [
      ["crawl_id", "standing"],
      ["crawl_id", "outcome", "standing"],
    ],
  });
  // Earlier crawls noted only whether a page was read and relevant. An entry without a score is where a redirect led.
  await schema.run(sql`
    insert into crawl_pages (id, crawl_id, outcome, standing, counted)
    select id, crawl_id,
      case when relevant = 1 then 'on-topic' when state = 'failed' then 'failed' else 'unrecorded' end,
      case when relevant = 1 then 4 + score when state = 'failed' then 0 else 2 end,
      1
    from frontier
    where kind = 'page' and state in ('done', 'failed') and (score > 0 or inherited > 0)
      and id not in (select id from crawl_pages)`);
}
