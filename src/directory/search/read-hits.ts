import { percentDecode } from "../../core/page/address.js";
import { correctedJudgement } from "../judgement.js";
import { nameOfKey } from "../page-place.js";
import { runCompiled } from "../sql/run-compiled.js";
import type { PageRow, Sql } from "../tables.js";
import type { Site } from "../verdict.js";
import type { Candidate } from "./candidate.js";
import { isOnHostOf, type Query } from "./read-query.js";
import type { Hit, SearchHit } from "./search-answer.js";
import type { Snippet, SnippetCutter } from "./snippets.js";

type HitRow = Pick<PageRow, "url_key" | "judgement" | "correction" | "summary">;

export function hitOf(row: HitRow): Hit {
  return Object.assign(correctedJudgement(row).result, { storedAs: nameOfKey(row.url_key), summary: row.summary });
}

/** A page that has been forgotten since it was found is left out. */
export async function readHits(
  db: Sql,
  candidates: readonly Candidate[],
  query: Query,
  cutter: SnippetCutter,
): Promise<SearchHit[]> {
  const ids = candidates.map(({ id }) => id).filter((id) => id !== null);
  const rows =
    ids.length === 0
      ? []
      : await runCompiled(db, "hits", ids, () =>
          db
            .selectFrom("pages")
            .leftJoin("page_texts", "page_id", "id")
            .select(["id", "url_key", "judgement", "correction", "summary", "language", "passages"])
            .where("id", "in", ids),
        );
  const pages = new Map(rows.map((page) => [page.id, page]));
  const snippetOf = (
    { url_key, language, passages }: (typeof rows)[number],
    host: string | null,
  ): Snippet | undefined => {
    const inText = (): Snippet | undefined => cutter.cut(passages ?? "", language ?? "");
    const inAddress = (): Snippet | undefined => cutter.cut(percentDecode(url_key.split("?")[0]!), language ?? "");
    return isOnHostOf(query, host) ? (inAddress() ?? inText()) : (inText() ?? inAddress());
  };
  const hits: SearchHit[] = [];
  for (const { id, host, matched, relevance } of candidates) {
    const page = id === null ? undefined : pages.get(id);
    const hit = id === null ? await correctedSite(db, host!) : page && hitOf(page);
    const snippet = page && matched === "words" ? snippetOf(page, host) : undefined;
    if (hit) hits.push(Object.assign(hit, snippet, { matched, relevance: Math.round(relevance * 1000) / 1000 }));
  }
  return hits;
}

async function correctedSite(db: Sql, host: string): Promise<Hit | undefined> {
  const row = await db.selectFrom("sites").select("verdict").where("host", "=", host).executeTakeFirst();
  if (!row) return undefined;
  const { url, topics }: Site = JSON.parse(row.verdict);
  return { url, status: "ok", topics, warnings: [], model: "", corrected: true, summary: "" };
}
