import type { Compilable, CompiledQuery } from "kysely";
import type { Sql } from "../tables.js";

const compiled = new WeakMap<Sql, Map<string, CompiledQuery>>();

/**
 * For the small queries of every search, which take longer to build than to run. `build` is called once for each name
 * and number of parameters, which must be given in the order in which the query has them.
 */
export async function runCompiled<Row>(
  db: Sql,
  name: string,
  parameters: readonly unknown[],
  build: () => Compilable<Row>,
): Promise<Row[]> {
  if (!compiled.has(db)) compiled.set(db, new Map());
  const queries = compiled.get(db)!;
  const key = `${name} ${parameters.length}`;
  if (!queries.has(key)) queries.set(key, build().compile());
  return (await db.executeQuery<Row>({ ...queries.get(key)!, parameters })).rows;
}
