import { keyHash } from "../directory/page-place.js";
import { takeNumbers } from "../directory/settings.js";
import { insertRows } from "../directory/sql/insert-rows.js";
import { chunks } from "../directory/sql/query-values.js";
import type { Sql } from "../directory/tables.js";
import { CRAWL_LIMITS } from "./limits.js";
import { type CrawlSql, costOf, type FrontierRow } from "./tables.js";

/** An address for the frontier. Leads with one `key` are one entry. */
export type Lead = { key: string } & Pick<
  FrontierRow,
  "url" | "host" | "kind" | "source" | "depth" | "shape" | "score" | "inherited"
>;

const ENTRY_COLUMNS = ["id", "url", "host", "kind", "source", "depth", "shape", "score", "inherited"] as const;
export type Entry = Pick<FrontierRow, (typeof ENTRY_COLUMNS)[number]>;

/** The addresses that one crawl has met. An entry waits until its page is recorded, so a killed run loses none. */
export class Frontier {
  constructor(
    private readonly db: CrawlSql,
    private readonly crawlId: number,
  ) {}

  /** The best entries that wait, the oldest first among equals. */
  best(count: number): Promise<Entry[]> {
    return this.db
      .selectFrom("frontier")
      .select(ENTRY_COLUMNS)
      .where("crawl_id", "=", this.crawlId)
      .where("state", "=", "waiting")
      .orderBy("cost")
      .orderBy("id")
      .limit(count + CRAWL_LIMITS.lookAhead)
      .execute();
  }

  /** Adds the new leads and raises those that wait already. Gives each one's row, by its key. */
  async add(leads: readonly Lead[]): Promise<Map<string, FrontierRow>> {
    const { db, crawlId } = this;
    const byHash = new Map(leads.map((lead) => [keyHash(`${crawlId} ${lead.key}`), lead]));
    const rows = new Map<string, FrontierRow>();
    for (const hashes of chunks(byHash.keys())) {
      for (const row of await db.selectFrom("frontier").selectAll().where("url_hash", "in", hashes).execute()) {
        const lead = byHash.get(row.url_hash)!;
        rows.set(lead.key, await this.improve(row, lead));
        byHash.delete(row.url_hash);
      }
    }
    if (byHash.size === 0) return rows;
    let id = await takeNumbers(db as unknown as Sql, "next_frontier", byHash.size);
    const added = [...byHash].map(([hash, { key, ...lead }]): FrontierRow => {
      const unknown = { boost: 0, hub: 0, relevant: 0, tried: 0, found: 0 };
      const row = { id: id++, crawl_id: crawlId, url_hash: hash, state: "waiting" as const, ...lead, ...unknown };
      return rows.set(key, { ...row, cost: costOf(row) }).get(key)!;
    });
    await insertRows(db, "frontier", added);
    return rows;
  }

  async settle(id: number, state: FrontierRow["state"], isRelevant = false): Promise<void> {
    await this.db
      .updateTable("frontier")
      .set({ state, relevant: Number(isRelevant) })
      .where("id", "=", id)
      .execute();
  }

  /** The seeds of all runs, and where they redirected to. */
  seeds(): Promise<Pick<FrontierRow, "url" | "state">[]> {
    const ofCrawl = this.db.selectFrom("frontier").where("crawl_id", "=", this.crawlId);
    return ofCrawl.select(["url", "state"]).where("depth", "=", 0).where("kind", "=", "page").execute();
  }

  async countWaiting(): Promise<number> {
    const { count } = await this.db
      .selectFrom("frontier")
      .select(({ fn }) => fn.countAll().as("count"))
      .where("crawl_id", "=", this.crawlId)
      .where("state", "=", "waiting")
      .where("kind", "=", "page")
      .executeTakeFirstOrThrow();
    return Number(count);
  }

  private async improve(row: FrontierRow, lead: Lead): Promise<FrontierRow> {
    let changes: Partial<FrontierRow>;
    if (lead.source === "typed") {
      // A seed is tried again in every run until it has been read.
      const { url, source, score, depth } = lead;
      changes = { url, source, score, depth, state: row.state === "done" ? "done" : "waiting" };
    } else if (row.state === "waiting" && (lead.score > row.score || lead.depth < row.depth)) {
      const [score, inherited] = [Math.max(lead.score, row.score), Math.max(lead.inherited, row.inherited)];
      changes = { score, inherited, depth: Math.min(lead.depth, row.depth) };
    } else {
      return row;
    }
    changes.cost = costOf({ ...row, ...changes });
    await this.db.updateTable("frontier").set(changes).where("id", "=", row.id).execute();
    return { ...row, ...changes };
  }
}
