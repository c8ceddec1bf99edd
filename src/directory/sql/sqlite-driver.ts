import { setTimeout as sleep } from "node:timers/promises";
import { type DatabaseConnection, type Driver, type QueryResult, SqliteDialect, sql } from "kysely";
import type Database from "libsql";
import { LRUCache } from "lru-cache";
import { explainMissing, WebtaxonError } from "../../core/errors.js";
import { asBuffer } from "../../core/platform.js";
import { importInstalled } from "../../import-installed.js";
import { DIRECTORY_LIMITS } from "../limits.js";
import type { Sql } from "../tables.js";
import type { RepeatedQuery } from "./run-compiled.js";
import type { DatabaseLink } from "./silence-watch.js";

interface Prepared {
  statement: Database.Statement;
  /** Of a statement that gives rows. It gives them as arrays, since libsql is slow to make objects. */
  columns: string[] | undefined;
}

const CACHED_STATEMENTS = 500;
const SETTINGS = "pragma synchronous = normal; pragma cache_size = -32000; pragma mmap_size = 2000000000";

/** Kysely's own SQLite driver would block the event loop while another process writes, and prepare each query anew. */
export function sqliteLink(path: string): DatabaseLink {
  const standard = new SqliteDialect({ database: undefined as never });
  const driver = new SqliteDriver(path);
  return {
    dialect: {
      createDriver: () => driver,
      createAdapter: () => standard.createAdapter(),
      createQueryCompiler: () => standard.createQueryCompiler(),
      createIntrospector: (db) => standard.createIntrospector(db),
    },
    answers: async () => true,
    hangUp: () => driver.stopWaiting(),
  };
}

/** Copies the live rows over the file, and empties its log once no other process reads the old ones. */
export async function rewriteFile(db: Sql, name: string): Promise<void> {
  await sql`vacuum`.execute(db);
  const deadline = Date.now() + DIRECTORY_LIMITS.lockMs;
  while ((await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(db)).rows[0]!.busy) {
    if (Date.now() > deadline) {
      const problem = `Another program is reading ${name}, so the file still holds the bytes of what was removed.`;
      throw new WebtaxonError("database-failed", problem, { value: name, remedy: "Close it, and run this again." });
    }
    await sleep(20);
  }
}

class SqliteDriver implements Driver, DatabaseConnection {
  readonly #path: string;
  #database!: Database.Database;
  readonly #statements = new LRUCache<string, Prepared>({ max: CACHED_STATEMENTS });
  #lastInLine: Promise<void> = Promise.resolve();
  #stops = 0;
  #release = (): void => {};

  constructor(path: string) {
    this.#path = path;
  }

  async init(): Promise<void> {
    const libsql = await importInstalled<{ default: typeof Database }>("libsql").catch(
      explainMissing("SQLite", "libsql"),
    );
    this.#database = new libsql.default(this.#path);
    await this.#whenFree(() => this.#database.exec(SETTINGS));
  }

  async acquireConnection(): Promise<DatabaseConnection> {
    const earlier = this.#lastInLine;
    let release!: () => void;
    this.#lastInLine = new Promise((resolve) => {
      release = resolve;
    });
    await earlier;
    this.#release = release;
    return this;
  }

  async releaseConnection(): Promise<void> {
    this.#release();
  }

  async beginTransaction(): Promise<void> {
    await this.#whenFree(() => this.#database.exec("begin immediate"));
  }

  async commitTransaction(): Promise<void> {
    await this.#whenFree(() => this.#database.exec("commit"));
  }

  async rollbackTransaction(): Promise<void> {
    // A full disk has rolled back already.
    if (this.#database.inTransaction) this.#database.exec("rollback");
  }

  executeQuery<Row>({ sql, parameters, repeated }: RepeatedQuery): Promise<QueryResult<Row>> {
    if (repeated) return this.#runForEach(sql, repeated);
    const values = parameters.map(bindable);
    return this.#whenFree(() => {
      const { statement, columns } = this.#prepare(sql);
      if (columns) return { rows: objectsOf(statement.all(values) as unknown[][], columns) as Row[] };
      const { changes, lastInsertRowid } = statement.run(values);
      return { rows: [], numAffectedRows: BigInt(changes), insertId: BigInt(lastInsertRowid) };
    });
  }

  streamQuery(): never {
    throw new Error("A stream would hold the only connection: read in pages instead.");
  }

  async destroy(): Promise<void> {
    await this.acquireConnection();
    this.#statements.clear();
    try {
      // libsql closes only once its statements are collected; until then a copy of the file would lack the log's rows.
      this.#database.exec("pragma wal_checkpoint(truncate)");
    } catch {
      // The file is read-only, or in use by a process that will do the same.
    }
    this.#database.close();
    this.#release();
  }

  /** Fails the statement that waits for another process's lock. */
  stopWaiting(): void {
    this.#stops++;
  }

  #runForEach<Row>(sql: string, { columns, rows }: NonNullable<RepeatedQuery["repeated"]>): Promise<QueryResult<Row>> {
    let done = 0;
    return this.#whenFree(() => {
      const { statement } = this.#prepare(sql);
      for (; done < rows.length; done++) statement.run(valuesOf(rows[done]!, columns));
      return { rows: [] };
    });
  }

  async #whenFree<T>(attempt: () => T): Promise<T> {
    const [deadline, stops] = [Date.now() + DIRECTORY_LIMITS.lockMs, this.#stops];
    for (;;) {
      try {
        return attempt();
      } catch (error) {
        if (!/database is locked/.test(String(error))) throw error;
        await sleep(1 + Math.random() * 8);
        if (Date.now() > deadline || this.#stops !== stops) throw error;
      }
    }
  }

  #prepare(sql: string): Prepared {
    let prepared = this.#statements.get(sql);
    if (!prepared) {
      const statement = this.#database.prepare(sql);
      const columns = statement.reader
        ? statement
            .raw()
            .columns()
            .map(({ name }) => name)
        : undefined;
      prepared = { statement, columns };
      this.#statements.set(sql, prepared);
    }
    return prepared;
  }
}

function valuesOf(row: Record<string, unknown>, columns: readonly string[]): unknown[] {
  const values: unknown[] = [];
  for (const column of columns) values.push(bindable(row[column]));
  return values;
}

/** libsql binds every number as a real, and aborts the process on a boolean. */
function bindable(value: unknown): unknown {
  if (typeof value === "boolean" || Number.isSafeInteger(value)) return BigInt(value as number | boolean);
  if (value instanceof Uint8Array) return asBuffer(value);
  return value ?? null;
}

/** libsql gives a blob as an ArrayBuffer, and the other drivers as a Buffer. */
function objectsOf(rows: readonly unknown[][], columns: readonly string[]): unknown[] {
  const objects: unknown[] = [];
  for (const row of rows) {
    const object: Record<string, unknown> = {};
    for (let at = 0; at < columns.length; at++) {
      const value = row[at];
      object[columns[at]!] = value instanceof ArrayBuffer ? Buffer.from(value) : value;
    }
    objects.push(object);
  }
  return objects;
}
