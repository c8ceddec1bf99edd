import type { Insertable, Kysely } from "kysely";
import { DIRECTORY_LIMITS } from "../limits.js";

/** Inserts any number of rows, in statements that no database finds too large. */
export async function insertRows<T, Name extends keyof T & string>(
  db: Kysely<T>,
  table: Name,
  rows: Iterable<Insertable<T[Name]>>,
): Promise<void> {
  let batch: Insertable<T[Name]>[] = [];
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
    batch.push(row);
    for (const value of Object.values(row as object)) {
      values++;
      bytes += value?.length ?? 8;
    }
    if (values >= DIRECTORY_LIMITS.statementValues || bytes >= DIRECTORY_LIMITS.statementBytes) await flush();
  }
  await flush();
}
