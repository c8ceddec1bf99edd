import { parseAddress } from "../core/page/address.js";
import { insertRows } from "../directory/sql/insert-rows.js";
import { chunks } from "../directory/sql/query-values.js";
import type { Entry } from "./frontier.js";
import { CRAWL_LIMITS } from "./limits.js";
import type { StoredCrawl } from "./stored-crawl.js";
import type { Survey } from "./survey-page.js";
import type { CrawlSql } from "./tables.js";
import { calendarYear } from "./url-shape.js";

/** A `copy` has an earlier page's content; a `variant` differs from one only in its numbers. */
export type Novelty = "new" | "variant" | "copy";

/** Tells pages that were seen before, and closes the patterns of addresses that only lead to more of them. */
export class TrapWatch {
  private readonly unsavedPrints = new Set<string>();

  private constructor(
    private readonly crawl: StoredCrawl,
    private readonly closed: Set<string>,
  ) {}

  static async open(crawl: StoredCrawl): Promise<TrapWatch> {
    const shapes = crawl.db.selectFrom("crawl_shapes").select("shape").where("crawl_id", "=", crawl.id);
    const closed = await shapes.where("closed", "=", 1).execute();
    return new TrapWatch(crawl, new Set(closed.map(({ shape }) => shape)));
  }

  isClosed(shape: string): boolean {
    return this.closed.has(shape);
  }

  /** Compares pages with all earlier ones and with each other. `savePrints` makes it last. */
  async compare(surveys: readonly Survey[]): Promise<Map<Survey, Novelty>> {
    const seen = new Set<string>();
    const stored = this.crawl.db.selectFrom("crawl_prints").select("print").where("crawl_id", "=", this.crawl.id);
    for (const prints of chunks(surveys.flatMap(({ print, loosePrint }) => [print, loosePrint]))) {
      for (const { print } of await stored.where("print", "in", prints).execute()) seen.add(print);
    }
    const novelties = new Map<Survey, Novelty>();
    for (const survey of surveys) {
      novelties.set(survey, seen.has(survey.print) ? "copy" : seen.has(survey.loosePrint) ? "variant" : "new");
      for (const print of [survey.print, survey.loosePrint]) {
        if (!seen.has(print)) this.unsavedPrints.add(print);
        seen.add(print);
      }
    }
    return novelties;
  }

  async savePrints(db: CrawlSql): Promise<void> {
    const rows = [...this.unsavedPrints].map((print) => ({ crawl_id: this.crawl.id, print }));
    this.unsavedPrints.clear();
    await insertRows(db, "crawl_prints", rows);
  }

  /** Counts a fetched page towards its pattern, and drops the pattern's other addresses if it has proved endless. */
  async count(db: CrawlSql, { shape, url, depth }: Entry, novelty: Novelty): Promise<void> {
    if (depth === 0 || this.closed.has(shape)) return;
    const key = { crawl_id: this.crawl.id, shape };
    const known = await db
      .selectFrom("crawl_shapes")
      .selectAll()
      .where((row) => row.and(key))
      .executeTakeFirst();
    const pages = (known?.pages ?? 0) + 1;
    const repeats = (known?.repeats ?? 0) + Number(novelty !== "new");
    const isEndless =
      (repeats >= CRAWL_LIMITS.repeatsPerShape && 2 * repeats > pages) ||
      (pages >= CRAWL_LIMITS.calendarPages && calendarYear(parseAddress(url)!.url) !== undefined);
    const counts = { pages, repeats, closed: Number(isEndless) };
    if (known)
      await db
        .updateTable("crawl_shapes")
        .set(counts)
        .where((row) => row.and(key))
        .execute();
    else
      await db
        .insertInto("crawl_shapes")
        .values({ ...key, ...counts })
        .execute();
    if (!isEndless) return;
    this.closed.add(shape);
    this.crawl.totals.traps++;
    const waiting = db.updateTable("frontier").where((row) => row.and({ ...key, state: "waiting" }));
    await waiting.where("depth", ">", 0).set({ state: "dropped" }).execute();
  }
}
