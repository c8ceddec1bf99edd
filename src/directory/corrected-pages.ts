import { coveredBy } from "./correct.js";
import { listCorrections } from "./corrections.js";
import { DIRECTORY_LIMITS } from "./limits.js";
import type { PageContent } from "./page-content.js";
import { unpackContent } from "./stored-page.js";
import type { Sql } from "./tables.js";

interface CorrectedContent extends PageContent {
  topics: string[];
  host: string | null;
}

/** The stored pages that corrections cover, the newest correction's first. A site gives a few, from its front page on. */
export async function* correctedPages(db: Sql): AsyncGenerator<CorrectedContent> {
  const seen = new Set<number>();
  for (const correction of await listCorrections(db)) {
    const { ids } = await coveredBy(db, correction, DIRECTORY_LIMITS.pagesPerCorrection);
    if (ids.length === 0) continue;
    const pages = db.selectFrom("pages").innerJoin("page_contents", "page_id", "id").selectAll();
    for (const row of await pages.where("id", "in", ids).orderBy("id").execute()) {
      if (seen.has(row.id) || row.correction === null) continue;
      seen.add(row.id);
      const topics: { id: string }[] = JSON.parse(row.correction);
      yield { ...unpackContent(row), topics: topics.map(({ id }) => id), host: row.host };
    }
  }
}
