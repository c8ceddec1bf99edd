import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import { WebtaxonError } from "../../core/errors.js";
import { DIRECTORY_LIMITS } from "../limits.js";
import { MIGRATIONS } from "../migrations/index.js";
import { readSetting, writeSetting } from "../settings.js";
import type { Sql } from "../tables.js";
import type { DatabaseAddress, DialectName } from "./database-address.js";
import { Schema } from "./schema.js";

/** A setting that stands while `upgradeRows` has work left: the last page that it has done. */
export const UPGRADED_PAGES = "upgraded_pages";
/** The last schema whose rows need that. */
const OLD_ROWS = 4;
/** The same two, for `rereadPages`. */
export const REREAD_PAGES = "reread_pages";
const OLD_ENTRIES = 6;
const POSTGRES_LOCK = 0x77_74_78_6e;
const TABLE_NAMES: Record<DialectName, string> = {
  sqlite: "select name from sqlite_master where type = 'table'",
  mysql: "select table_name as name from information_schema.tables where table_schema = database()",
  postgres: "select table_name as name from information_schema.tables where table_schema = current_schema()",
};

/** Brings a database to this release's schema. Any number of processes may try at once. */
export async function migrate(db: Sql, address: DatabaseAddress, create: boolean): Promise<void> {
  const { dialect, name } = address;
  const version = await versionOf(db, address);
  if (version === MIGRATIONS.length) return;
  if (version === undefined && !create) {
    throw new WebtaxonError("no-database", `The database ${name} holds no directory.`, {
      value: name,
      remedy: "Check its address, or fill it with: webtaxon classify <input> --db ADDRESS",
    });
  }
  if (dialect === "sqlite") {
    // It holds for a new file only. A stored page fills many of SQLite's own, and each is written twice.
    await sql`pragma page_size = 16384`.execute(db);
    await sql`pragma journal_mode = wal`.execute(db);
  }
  await whileLocked(db, dialect, async (locked) => {
    const schema = new Schema(locked, dialect);
    const reached = (await versionOf(locked, address)) ?? 0;
    await schema.createTable("webtaxon", { columns: { name: "key", value: "text" }, primaryKey: ["name"] });
    if (reached === 0) await writeSetting(locked, "id", randomUUID());
    else if (reached <= OLD_ROWS) await writeSetting(locked, UPGRADED_PAGES, "0");
    if (reached > 0 && reached <= OLD_ENTRIES) await writeSetting(locked, REREAD_PAGES, "0");
    for (let next = reached; next < MIGRATIONS.length; next++) {
      await MIGRATIONS[next]!(schema);
      await writeSetting(locked, "schema_version", String(next + 1));
    }
  });
}

/** Undefined for a database that holds no directory, and has room for one. */
async function versionOf(db: Sql, { dialect, name }: DatabaseAddress): Promise<number | undefined> {
  const tables = (await sql.raw<{ name: string }>(TABLE_NAMES[dialect]).execute(db)).rows.map((row) => row.name);
  if (!tables.includes("webtaxon")) {
    // A server's database may be shared with other programs; a SQLite file with tables is another program's.
    const ours = dialect === "sqlite" ? tables : await tableNamesOfSchema(db);
    const clash = tables.find((table) => ours.includes(table));
    if (clash === undefined) return undefined;
    throw new WebtaxonError("foreign-database", `The database ${name} has another program's table "${clash}".`, {
      value: name,
      remedy: "Give webtaxon a database of its own.",
    });
  }
  const version = Number((await readSetting(db, "schema_version")) ?? 0);
  if (version <= MIGRATIONS.length) return version;
  const problem = `The database ${name} has schema version ${version}, and this release knows up to ${MIGRATIONS.length}.`;
  throw new WebtaxonError("newer-database", problem, { value: version, remedy: "Upgrade webtaxon." });
}

/** Runs the migrations against a schema that only takes notes. */
async function tableNamesOfSchema(db: Sql): Promise<string[]> {
  const names: string[] = [];
  class Lister extends Schema {
    override async createTable(name: string): Promise<void> {
      names.push(name);
    }
    override async addColumn(): Promise<void> {}
    override async renameColumn(): Promise<void> {}
    override async createIndex(): Promise<void> {}
    override async run(): Promise<void> {}
  }
  for (const migration of MIGRATIONS) await migration(new Lister(db, "sqlite"));
  return names;
}

function whileLocked(db: Sql, dialect: DialectName, work: (locked: Sql) => Promise<void>): Promise<void> {
  if (dialect !== "mysql") {
    return db.transaction().execute(async (transaction) => {
      if (dialect === "postgres") await sql`select pg_advisory_xact_lock(${POSTGRES_LOCK})`.execute(transaction);
      await work(transaction);
    });
  }
  return db.connection().execute(async (connection) => {
    // A lock's name has at most 64 characters, and MySQL 9.6 has no md5.
    const lock = sql`sha2(concat('webtaxon ', database()), 224)`;
    await sql`select get_lock(${lock}, ${DIRECTORY_LIMITS.lockMs / 1000})`.execute(connection);
    try {
      await work(connection);
    } finally {
      await sql`select release_lock(${lock})`.execute(connection);
    }
  });
}
