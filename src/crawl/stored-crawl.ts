import { randomUUID } from "node:crypto";
import { UsageError, WebtaxonError } from "../core/errors.js";
import type { Directory } from "../directory/directory.js";
import { takeNumbers } from "../directory/settings.js";
import type { Sql } from "../directory/tables.js";
import type { Aim } from "./aim.js";
import { reopenPages } from "./retry-failures.js";
import type { ScopeName } from "./scope.js";
import type { CrawlSql, CrawlTables } from "./tables.js";
import { noTotals, type Totals } from "./totals.js";

/** What shapes a crawl's frontier, and so cannot change between its runs. */
export interface CrawlPlan {
  topics: string[];
  like: string[];
  scope: ScopeName;
  maxDepth: number | null;
  languages: string[];
  sitemaps: boolean;
}

/** One crawl's row, held by the run that opened it last. That needs no lock which `kill -9` could leave behind. */
export class StoredCrawl {
  private constructor(
    readonly directory: Directory,
    readonly id: number,
    readonly name: string,
    readonly plan: CrawlPlan,
    readonly aim: Aim,
    readonly totals: Totals,
    private readonly leader: string,
  ) {}

  /** `findAim` is called only for a new crawl, so example pages are fetched once. */
  static async open(
    directory: Directory,
    name: string,
    plan: CrawlPlan,
    findAim: () => Promise<Aim>,
  ): Promise<StoredCrawl> {
    const read = (db: CrawlSql): Promise<CrawlTables["crawls"] | undefined> =>
      db.selectFrom("crawls").selectAll().where("name", "=", name).executeTakeFirst();
    const aim = (await read(directory.db.withTables<CrawlTables>()))?.aim ?? JSON.stringify(await findAim());
    const leader = randomUUID();
    const row = await directory.write<CrawlTables["crawls"], CrawlTables>(async (db) => {
      const known = await read(db);
      if (known) {
        checkPlan(name, JSON.parse(known.plan), plan);
        await db.updateTable("crawls").set({ leader }).where("id", "=", known.id).execute();
        return known;
      }
      const id = await takeNumbers(db as unknown as Sql, "next_crawl", 1);
      const made = { id, name, plan: JSON.stringify(plan), aim, totals: JSON.stringify(noTotals()), leader };
      await db.insertInto("crawls").values(made).execute();
      return made;
    });
    return new StoredCrawl(directory, row.id, name, plan, JSON.parse(row.aim), JSON.parse(row.totals), leader);
  }

  /** For reading. */
  get db(): CrawlSql {
    return this.directory.db.withTables<CrawlTables>();
  }

  /** One transaction, which also stores the totals as the work leaves them. */
  write(work: (db: CrawlSql) => Promise<void>): Promise<void> {
    return this.directory.write<void, CrawlTables>(async (db) => {
      const row = await db.selectFrom("crawls").select("leader").where("id", "=", this.id).executeTakeFirst();
      if (row?.leader !== this.leader) {
        throw new WebtaxonError("crawl-taken-over", `Another run has taken over the crawl "${this.name}".`, {
          value: this.name,
          remedy: "To share one crawl between machines, use --queue.",
        });
      }
      await work(db);
      await db
        .updateTable("crawls")
        .set({ totals: JSON.stringify(this.totals) })
        .where("id", "=", this.id)
        .execute();
    });
  }
}

/** Removes a crawl and its frontier, and says whether there was one. The pages that it stored stay. */
export function deleteCrawl(directory: Directory, name: string): Promise<boolean> {
  return directory.write<boolean, CrawlTables>(async (db) => {
    const row = await db.selectFrom("crawls").select("id").where("name", "=", name).executeTakeFirst();
    if (!row) return false;
    for (const table of ["frontier", "crawl_pages", "crawl_links", "crawl_prints", "crawl_shapes"] as const) {
      await db.deleteFrom(table).where("crawl_id", "=", row.id).execute();
    }
    await db.deleteFrom("crawls").where("id", "=", row.id).execute();
    return true;
  });
}

/** Has the next run of a crawl try its failed addresses again. A run that is under way loses the crawl. */
export function retryFailures(directory: Directory, name: string): Promise<Totals | undefined> {
  return directory.write<Totals | undefined, CrawlTables>(async (db) => {
    const row = await db.selectFrom("crawls").select(["id", "totals"]).where("name", "=", name).executeTakeFirst();
    if (!row) return undefined;
    const totals: Totals = JSON.parse(row.totals);
    await reopenPages(db, row.id, totals, "failures");
    const change = { totals: JSON.stringify(totals), leader: randomUUID() };
    await db.updateTable("crawls").set(change).where("id", "=", row.id).execute();
    return totals;
  });
}

function checkPlan(name: string, stored: CrawlPlan, asked: CrawlPlan): void {
  for (const setting of Object.keys(asked) as (keyof CrawlPlan)[]) {
    const was = JSON.stringify(stored[setting]);
    if (was === JSON.stringify(asked[setting])) continue;
    throw new UsageError("different-crawl", `The crawl "${name}" was begun with ${setting} ${was.slice(0, 200)}.`, {
      value: asked[setting],
      remedy: "Give the same again, another --name, or --restart.",
    });
  }
}
