import { type SelectQueryBuilder, sql } from "kysely";
import type { Result } from "../core/result.js";
import type { Directory } from "../directory/directory.js";
import { correctedJudgement } from "../directory/judgement.js";
import { keyHash, placeOf } from "../directory/page-place.js";
import { chunks } from "../directory/sql/query-values.js";
import type { Tables } from "../directory/tables.js";
import type { CrawledPage } from "./findings.js";
import { isUnread, OUTCOMES, type Outcome, outcomeReason, wasCounted } from "./outcome.js";
import type { CrawlSql, CrawlTables } from "./tables.js";

export interface ListedPage {
  /** Of a page that was kept, as the directory has it now. */
  result: Result;
  outcome: Outcome;
  reason?: string;
  relevance?: number;
  depth: number;
}

type Facts = Pick<CrawledPage, "result" | "skipped"> & { relevance?: number };

const KEPT: readonly Outcome[] = ["on-topic", "off-topic", "unsure", "unrecorded"];

/** Notes what became of an entry. Its title and topics are left to the directory, which corrects and forgets them. */
export async function notePage(db: CrawlSql, crawlId: number, entryId: number, page: CrawledPage): Promise<void> {
  const { outcome, relevance, skipped } = page;
  const { url, finalUrl, httpStatus, status, language, model, error } = page.result;
  const result = { url, finalUrl, httpStatus, status, language, topics: [], warnings: [], model, error };
  const facts: Facts = { result, skipped, relevance: isUnread(outcome) ? undefined : Number(relevance.toFixed(3)) };
  const tier = outcome === "on-topic" ? 4 : KEPT.includes(outcome) ? 2 : 0;
  const row = { outcome, standing: tier + relevance, counted: Number(wasCounted(page)), facts: JSON.stringify(facts) };
  await db
    .insertInto("crawl_pages")
    .values({ id: entryId, crawl_id: crawlId, ...row })
    .execute();
}

/** The addresses that a crawl has tried, best first: those on the topic by relevance, other kept pages, the rest. */
export class CrawlPages {
  private constructor(
    private readonly db: CrawlSql,
    private readonly crawlId: number,
  ) {}

  /** A crawl that has not begun has none. */
  static async open(directory: Directory, name: string): Promise<CrawlPages> {
    const db = directory.db.withTables<CrawlTables>();
    const crawl = await db.selectFrom("crawls").select("id").where("name", "=", name).executeTakeFirst();
    return new CrawlPages(db, crawl?.id ?? -1);
  }

  async counts(): Promise<{ id: Outcome; count: number }[]> {
    const rows = await this.#having(undefined)
      .select(["outcome as id", sql<number>`count(*)`.as("count")])
      .groupBy("outcome")
      .execute();
    return rows.sort((a, b) => OUTCOMES.indexOf(a.id) - OUTCOMES.indexOf(b.id));
  }

  async list(
    outcome: Outcome | undefined,
    { limit, offset }: { limit: number; offset: number },
  ): Promise<ListedPage[]> {
    const rows = await this.#inOrder(outcome).limit(limit).offset(offset).execute();
    return this.#read(rows.map(({ id }) => id));
  }

  /** All of them, a few hundred at a time. The order is fixed first, since a running crawl would shift it. */
  async *all(outcome: Outcome | undefined): AsyncGenerator<ListedPage[]> {
    const ids = (await this.#inOrder(outcome).execute()).map(({ id }) => id);
    for (const some of chunks(ids)) yield await this.#read(some);
  }

  #having(outcome: Outcome | undefined): SelectQueryBuilder<Tables & CrawlTables, "crawl_pages", object> {
    const pages = this.db.selectFrom("crawl_pages").where("crawl_id", "=", this.crawlId);
    return outcome ? pages.where("outcome", "=", outcome) : pages;
  }

  #inOrder(outcome: Outcome | undefined): SelectQueryBuilder<Tables & CrawlTables, "crawl_pages", { id: number }> {
    return this.#having(outcome).select("id").orderBy("standing", "desc").orderBy("id");
  }

  async #read(ids: readonly number[]): Promise<ListedPage[]> {
    if (ids.length === 0) return [];
    const rows = await this.db
      .selectFrom("crawl_pages")
      .innerJoin("frontier", "frontier.id", "crawl_pages.id")
      .select(["outcome", "facts", "url", "depth"])
      .where("crawl_pages.id", "in", ids)
      .orderBy("standing", "desc")
      .orderBy("crawl_pages.id")
      .execute();
    const pages = rows.map(({ outcome, facts, url, depth }): ListedPage => {
      const noted: Facts = facts === null ? unrecorded(url, outcome) : JSON.parse(facts);
      return {
        result: noted.result,
        outcome,
        reason: outcomeReason(outcome, noted),
        relevance: noted.relevance,
        depth,
      };
    });
    const hashOf = ({ result }: ListedPage): string => keyHash(placeOf(result)?.key ?? "");
    const kept = pages.filter(({ outcome }) => KEPT.includes(outcome));
    if (kept.length === 0) return pages;
    const stored = this.db.selectFrom("pages").select(["url_hash", "judgement", "correction"]);
    const found = await stored.where("url_hash", "in", kept.map(hashOf)).execute();
    const results = new Map(found.map((row) => [row.url_hash, correctedJudgement(row).result]));
    for (const page of kept) page.result = results.get(hashOf(page)) ?? page.result;
    return pages;
  }
}

function unrecorded(url: string, outcome: Outcome): Facts {
  const error = { code: "unrecorded", message: "An earlier release did not keep the reason. A retry will tell." };
  const state = outcome === "failed" ? { status: "failed" as const, error } : { status: "ok" as const };
  return { result: { url, ...state, topics: [], warnings: [], model: "" } };
}
