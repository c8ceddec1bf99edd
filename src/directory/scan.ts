import { correctedJudgement } from "./judgement.js";
import type { PageRow, Sql } from "./tables.js";
import type { Site } from "./verdict.js";

/** Which pages or sites: those under one of the topics with at least the score, or else all. */
export interface Selection {
  topics: readonly string[];
  minScore: number;
}

const ROWS_PER_READ = 1_000;

/** In the order in which they were first stored. */
export async function* scanPages(db: Sql, { topics, minScore }: Selection): AsyncGenerator<PageRow> {
  let query = db.selectFrom("pages").selectAll().orderBy("id").limit(ROWS_PER_READ);
  if (topics.length > 0) {
    query = query.where(({ exists, selectFrom }) =>
      exists(
        selectFrom("page_topics")
          .select("topic")
          .whereRef("page_id", "=", "pages.id")
          .where("topic", "in", topics)
          .where("score", ">=", minScore),
      ),
    );
  }
  for (
    let rows = await query.execute();
    rows.length > 0;
    rows = await query.where("id", ">", rows.at(-1)!.id).execute()
  ) {
    for (const row of rows) {
      if (minScore === 0 || topics.length > 0 || (correctedJudgement(row).result.topics[0]?.score ?? 0) >= minScore)
        yield row;
    }
  }
}

/** In the order of their hosts. */
export async function* scanSites(db: Sql, { topics, minScore }: Selection): AsyncGenerator<Site> {
  let query = db.selectFrom("sites").select(["host", "verdict"]).orderBy("host").limit(ROWS_PER_READ);
  if (topics.length > 0) {
    query = query.where(({ exists, selectFrom }) =>
      exists(
        selectFrom("site_topics")
          .select("topic")
          .whereRef("site_topics.host", "=", "sites.host")
          .where("topic", "in", topics)
          .where("score", ">=", minScore),
      ),
    );
  }
  for (
    let rows = await query.execute();
    rows.length > 0;
    rows = await query.where("host", ">", rows.at(-1)!.host).execute()
  ) {
    for (const row of rows) {
      const site: Site = JSON.parse(row.verdict);
      if (topics.length > 0 || (site.topics[0]?.score ?? 0) >= minScore) yield site;
    }
  }
}
