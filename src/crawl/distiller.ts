import { sql } from "kysely";
import { siteOf } from "../core/page/address.js";
import { insertRows } from "../directory/sql/insert-rows.js";
import { chunks } from "../directory/sql/query-values.js";
import { CRAWL_LIMITS } from "./limits.js";
import type { CrawlSql, FrontierRow } from "./tables.js";

export interface Hub {
  url: string;
  /** The share of its tried links that led to a relevant page. */
  share: number;
}

/** A page is a hub once links of this weight have led to relevant pages. */
const LEAST_FOUND = 2;
/** Every page starts with this many misses, so that two lucky links do not make a perfect hub. */
const PRIOR_MISSES = 2;
/** A site's links to itself are less of a recommendation. */
const OWN_SITE_WEIGHT = 0.5;

/**
 * Finds hubs, the pages whose links keep leading to relevant ones whatever they are about themselves, and puts the
 * rest of their links first. The counts move with every page, so a hub that runs dry loses its boost again.
 */
export class Distiller {
  private readonly changed = new Set<number>();

  constructor(
    private readonly db: CrawlSql,
    private readonly crawlId: number,
  ) {}

  /** Notes a fetched page's links. Those to pages fetched earlier count at once. */
  async addLinks(source: Pick<FrontierRow, "id" | "url">, targets: readonly FrontierRow[]): Promise<void> {
    const site = siteOf(source.url);
    const others = targets.filter(({ id }) => id !== source.id);
    const weightOf = ({ url }: FrontierRow): number => (siteOf(url) === site ? OWN_SITE_WEIGHT : 1);
    const sum = (rows: FrontierRow[]): number => rows.reduce((total, row) => total + weightOf(row), 0);
    const waiting = others.filter(({ state }) => state === "waiting");
    // A seed that failed is fetched again.
    await this.db.deleteFrom("crawl_links").where("source", "=", source.id).execute();
    await insertRows(
      this.db,
      "crawl_links",
      waiting.map((row) => ({ crawl_id: this.crawlId, source: source.id, target: row.id, weight: weightOf(row) })),
    );
    const tried = others.filter(({ state }) => state === "done" || state === "failed");
    await this.count([source.id], sum(tried), sum(tried.filter(({ relevant }) => relevant)));
  }

  /** Tells the pages that link to one what it turned out to be. */
  async addOutcome(target: number, isRelevant: boolean): Promise<void> {
    const links = await this.db.selectFrom("crawl_links").selectAll().where("target", "=", target).execute();
    for (const weight of new Set(links.map((link) => link.weight))) {
      const sources = links.filter((link) => link.weight === weight).map(({ source }) => source);
      await this.count(sources, weight, isRelevant ? weight : 0);
    }
    if (links.length > 0) await this.db.deleteFrom("crawl_links").where("target", "=", target).execute();
  }

  /** Reorders the waiting links of the hubs whose counts have changed. */
  async boost(): Promise<void> {
    const { db } = this;
    for (const ids of chunks(this.changed)) {
      const changed = db.selectFrom("frontier").select(["id", "tried", "found"]).where("id", "in", ids);
      for (const hub of await changed.where("found", ">=", LEAST_FOUND).execute()) {
        const boost = hub.found / (hub.tried + PRIOR_MISSES);
        const links = await db.selectFrom("crawl_links").select("target").where("source", "=", hub.id).execute();
        const targets = links.map(({ target }) => target);
        if (targets.length === 0) continue;
        await db
          .updateTable("frontier")
          .set({ boost, hub: hub.id, cost: sql<number>`(1 - score) * ${1 - boost}` })
          .where("id", "in", targets)
          .where((row) => row.or([row("hub", "=", hub.id), row("boost", "<", boost)]))
          .execute();
      }
    }
    this.changed.clear();
  }

  async bestHubs(): Promise<Hub[]> {
    const rows = await this.db
      .selectFrom("frontier")
      .select(["url", "tried", "found"])
      .where("crawl_id", "=", this.crawlId)
      .where("state", "=", "done")
      .where("found", ">=", LEAST_FOUND)
      .orderBy("found", "desc")
      .orderBy("id")
      .limit(CRAWL_LIMITS.reportedHubs)
      .execute();
    return rows.map(({ url, tried, found }) => ({ url, share: found / tried }));
  }

  private async count(sources: readonly number[], tried: number, found: number): Promise<void> {
    if (tried === 0) return;
    for (const ids of chunks(sources)) {
      const counts = { tried: sql<number>`tried + ${tried}`, found: sql<number>`${sql.ref("found")} + ${found}` };
      await this.db.updateTable("frontier").set(counts).where("id", "in", ids).execute();
    }
    for (const source of sources) this.changed.add(source);
  }
}
