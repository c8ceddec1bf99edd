import type { Compilable, CompiledQuery, Kysely } from "kysely";
import type { Sql, Tables } from "../tables.js";

/** For the SQLite driver: a statement to run once for each row, with that row's columns as its parameters. */
export interface RepeatedQuery extends CompiledQuery {
  repeated?: { columns: readonly string[]; rows: readonly Record<string, unknown>[] };
}

/** By a connection's adapter, which its transactions share. */
const compiled = new WeakMap<object, Map<string, CompiledQuery>>();

/**
 * For the small queries of every search and write, which take longer to build than to run. `build` is called once for
 * each name and number of parameters, which must be given in the order in which the query has them.
 */
export async function runCompiled<Row>(
  db: Sql,
  name: string,
  parameters: readonly unknown[],
  build: () => Compilable<Row>,
): Promise<Row[]> {
  const query = compiledOnce(db, `${name} ${parameters.length}`, build);
  return (await db.executeQuery<Row>({ ...query, parameters })).rows;
}

/** Quicker than working out many keys to look for in a table that is often empty. */
export async function isEmpty(db: Sql, table: keyof Tables): Promise<boolean> {
  const anyRow = (): Compilable =>
    db
      .selectFrom(table)
      .select((query) => query.lit(1).as("one"))
      .limit((query) => query.lit(1));
  return (await runCompiled(db, `any of ${table}`, [], anyRow)).length === 0;
}

export function compiledOnce<T>(db: Kysely<T>, name: string, build: () => Compilable): CompiledQuery {
  const { adapter } = db.getExecutor();
  if (!compiled.has(adapter)) compiled.set(adapter, new Map());
  const queries = compiled.get(adapter)!;
  if (!queries.has(name)) queries.set(name, build().compile());
  return queries.get(name)!;
}
