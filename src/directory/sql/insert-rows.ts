import { type Insertable, type Kysely, SqliteAdapter } from "kysely";
import { asBuffer } from "../../core/platform.js";
import { DIRECTORY_LIMITS } from "../limits.js";
import { chunks } from "./query-values.js";
import { compiledOnce, type RepeatedQuery } from "./run-compiled.js";

type AnyTables = Kysely<Record<string, Record<string, unknown>>>;

/** Inserts any number of rows of plain values. */
export function insertRows<T, Name extends keyof T & string>(
  db: Kysely<T>,
  table: Name,
  rows: Iterable<Insertable<T[Name]>>,
): Promise<void> {
  const insert = db.getExecutor().adapter instanceof SqliteAdapter ? insertOneByOne : insertTogether;
  return insert(db as unknown as AnyTables, table, rows as Iterable<Record<string, unknown>>);
}

/** SQLite has no trips to save. One prepared statement serves all rows, and needs no journal of its own to be undone. */
async function insertOneByOne(db: AnyTables, table: string, rows: Iterable<Record<string, unknown>>): Promise<void> {
  for (const some of chunks(rows)) {
    const columns = Object.keys(Object.assign({}, ...some));
    const blank = Object.fromEntries(columns.map((column) => [column, null]));
    const insert = compiledOnce(db, `insert ${table} ${columns}`, () => db.insertInto(table).values(blank));
    const query: RepeatedQuery = { ...insert, repeated: { columns, rows: some } };
    await db.executeQuery(query);
  }
}

/** In statements that no server finds too large. */
async function insertTogether(db: AnyTables, table: string, rows: Iterable<Record<string, unknown>>): Promise<void> {
  let batch: Record<string, unknown>[] = [];
  let values = 0;
  let bytes = 0;
  const flush = async (): Promise<void> => {
    if (batch.length > 0) await db.insertInto(table).values(batch).execute();
    batch = [];
    values = 0;
    bytes = 0;
  };
  for (const row of rows) {
    const columns: Record<string, unknown> = { ...row };
    for (const [name, value] of Object.entries(row as object)) {
      // The MySQL driver takes no other kind of bytes.
      if (value instanceof Uint8Array) columns[name] = asBuffer(value);
      values++;
      bytes += value?.length ?? 8;
    }
    batch.push(columns);
    if (values >= DIRECTORY_LIMITS.statementValues || bytes >= DIRECTORY_LIMITS.statementBytes) await flush();
  }
  await flush();
}
