import { type Kysely, sql } from "kysely";
import { withoutCredentials } from "../core/credentials.js";
import type { Judgement } from "./judgement.js";
import { DIRECTORY_LIMITS } from "./limits.js";
import { putPages, type Writing } from "./put-pages.js";
import { refreshSites } from "./refresh-sites.js";
import { readSetting, writeSetting } from "./settings.js";
import { UPGRADED_PAGES } from "./sql/migrate.js";
import type { PageRow, Sql } from "./tables.js";

/** The part of `Directory` that an upgrade works with. */
interface Database {
  readonly db: Sql;
  write(work: (db: Sql) => Promise<unknown>): Promise<unknown>;
  change<T>(work: (writing: Writing) => Promise<T>): Promise<T>;
  wipeFreedSpace(): Promise<void>;
}

/** Where else schema 4 kept addresses as they were given. */
const ADDRESS_COLUMNS = [
  { table: "jobs", key: ["id"], json: ["request", "progress", "error"], text: ["name"] },
  { table: "job_results", key: ["job_id", "position"], json: ["result", "input_columns"], text: [] },
  { table: "crawls", key: ["id"], json: ["plan", "aim"], text: [] },
  { table: "frontier", key: ["id"], json: [], text: ["url"] },
];

/**
 * Brings the rows of schema 4 up to date: takes the passwords out of addresses, and works out what is public.
 * If it is stopped, the next opening goes on from there; until then visitors only see less.
 */
export async function upgradeRows(directory: Database): Promise<void> {
  for (let isDone = false; !isDone; ) {
    isDone = await directory.change(async (writing) => {
      const { db } = writing;
      const after = await readSetting(db, UPGRADED_PAGES);
      if (after === undefined) return true;
      const next = db.selectFrom("pages").selectAll().where("id", ">", Number(after)).orderBy("id");
      const rows = await next.limit(DIRECTORY_LIMITS.pagesPerWrite).execute();
      if (rows.length > 0) {
        const upgraded: PageRow[] = [];
        for (const row of rows) upgraded.push(await upgradedPage(writing, row));
        await rewritePages(writing, upgraded);
        await writeSetting(db, UPGRADED_PAGES, String(rows.at(-1)!.id));
        return false;
      }
      for (const columns of ADDRESS_COLUMNS) await removePasswords(db as never, columns);
      return true;
    });
  }
  await directory.wipeFreedSpace();
  await directory.write((db) => db.deleteFrom("webtaxon").where("name", "=", UPGRADED_PAGES).execute());
}

/** How many pages with topics or text are kept from visitors because nobody knows where they were fetched from. */
export async function countUnvouched({ db }: Database): Promise<number> {
  const pages = db.selectFrom("pages").where("is_private", "is", null).where("content_hash", "is not", null);
  return (await pages.select(sql<number>`count(*)`.as("total")).executeTakeFirstOrThrow()).total;
}

/** Takes the owner's word that those pages came from public addresses. The other rules still hold for them. */
export async function vouchForPages(directory: Database): Promise<void> {
  for (let after: number | undefined = 0; after !== undefined; ) {
    const id: number = after;
    after = await directory.change(async (writing) => {
      const unknown = writing.db.selectFrom("pages").selectAll().where("is_private", "is", null).where("id", ">", id);
      const rows = await unknown.orderBy("id").limit(DIRECTORY_LIMITS.pagesPerWrite).execute();
      await rewritePages(
        writing,
        rows.map((row) => ({ ...row, is_private: 0 })),
      );
      return rows.at(-1)?.id;
    });
  }
}

async function rewritePages(writing: Writing, rows: PageRow[]): Promise<void> {
  await putPages(writing, rows);
  await refreshSites(
    writing,
    rows.map((row) => row.host),
  );
}

async function upgradedPage({ index }: Writing, row: PageRow): Promise<PageRow> {
  const stored: Judgement = JSON.parse(row.judgement);
  const { result, scores }: Judgement = JSON.parse(jsonWithoutCredentials(row.judgement));
  if (result.url === stored.result.url && result.finalUrl === stored.result.finalUrl) {
    // A public name may have led to a private address, and schema 4 did not note that.
    const isPrivate = row.is_private ?? (result.finalUrl === undefined ? 0 : null);
    return { ...row, judgement: jsonWithoutCredentials(row.judgement), is_private: isPrivate };
  }
  // The index and the deciding words hold the words of the address. `rereadPages` indexes the page again.
  await index.remove([row.id]);
  return { ...row, judgement: JSON.stringify({ result, scores }), is_private: 1 };
}

async function removePasswords(
  db: Kysely<Record<string, Record<string, string>>>,
  { table, key, json, text }: (typeof ADDRESS_COLUMNS)[number],
): Promise<void> {
  for (const column of [...json, ...text]) {
    const likely = db.selectFrom(table).where(column, "like", "%//%@%");
    for (const row of await likely.select([...key, column]).execute()) {
      const clean = (json.includes(column) ? jsonWithoutCredentials : withoutCredentials)(row[column]!);
      if (clean === row[column]) continue;
      const update = db.updateTable(table).set({ [column]: clean });
      await update.where((where) => where.and(key.map((name) => where(name, "=", row[name]!)))).execute();
    }
  }
}

function jsonWithoutCredentials(json: string): string {
  return JSON.stringify(JSON.parse(json), (_, value) =>
    typeof value === "string" ? withoutCredentials(value) : value,
  );
}
