import type { Insertable, Kysely } from "kysely";
import { asBuffer } from "../../core/platform.js";
import { DIRECTORY_LIMITS } from "../limits.js";

/** Inserts any number of rows, in statements that no database finds too large. */
export async function insertRows<T, Name extends keyof T & string>(
  db: Kysely<T>,
  table: Name,
  rows: Iterable<Insertable<T[Name]>>,
): Promise<void> {
  let batch: object[] = [];
  let values = 0;
  let bytes = 0;
  const flush = async (): Promise<void> => {
    if (batch.length > 0)
      await db
        .insertInto(table)
        .values(batch as never)
        .execute();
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
