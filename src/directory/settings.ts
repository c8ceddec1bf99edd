import { runCompiled } from "./sql/run-compiled.js";
import type { Sql } from "./tables.js";

export async function readSetting(db: Sql, name: string): Promise<string | undefined> {
  const rows = await runCompiled(db, "setting", [name], () =>
    db.selectFrom("webtaxon").select("value").where("name", "=", name),
  );
  return rows[0]?.value;
}

/** Several settings in one trip, each undefined where it is not set. */
export async function readSettings(db: Sql, names: readonly string[]): Promise<(string | undefined)[]> {
  const rows = await runCompiled(db, "settings", names, () =>
    db.selectFrom("webtaxon").selectAll().where("name", "in", names),
  );
  return names.map((name) => rows.find((row) => row.name === name)?.value);
}

/** Only for a caller that holds the write lock. */
export async function writeSetting(db: Sql, name: string, value: string): Promise<void> {
  if ((await readSetting(db, name)) === undefined) await db.insertInto("webtaxon").values({ name, value }).execute();
  else await db.updateTable("webtaxon").set({ value }).where("name", "=", name).execute();
}

/** The first of `count` numbers that the counter has never given out. */
export async function takeNumbers(db: Sql, counter: string, count: number): Promise<number> {
  const first = Number((await readSetting(db, counter)) ?? 1);
  if (count > 0) await writeSetting(db, counter, String(first + count));
  return first;
}
