import { existsSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { CompiledQuery, type Dialect, Kysely, MysqlDialect, PostgresDialect } from "kysely";
import { UsageError } from "../../errors.js";
import { explainMissing } from "../../explain-missing.js";
import { DIRECTORY_LIMITS } from "../limits.js";
import type { Sql, Tables } from "../tables.js";
import type { DatabaseAddress } from "./database-address.js";
import { explainingDialect } from "./explaining-dialect.js";

export interface Connections {
  reader: Sql;
  /** Apart from `reader`, so that a wait for another process's write holds up no look-up. */
  writer: Sql;
}

const POSTGRES_NUMBER_TYPES = [20, 1700];

export async function connect(address: DatabaseAddress, create: boolean): Promise<Connections> {
  if (address.engine === "sqlite") checkPath(address.location, create);
  const open = async (size: number): Promise<Sql> =>
    new Kysely<Tables>({ dialect: explainingDialect(await dialectOf(address, size), address) });
  const writer = await open(2);
  return { writer, reader: address.location === ":memory:" ? writer : await open(DIRECTORY_LIMITS.connections - 2) };
}

async function dialectOf({ engine, location }: DatabaseAddress, size: number): Promise<Dialect> {
  const { connectMs, lockMs } = DIRECTORY_LIMITS;
  if (engine === "sqlite") {
    const { sqliteDialect } = await import("./sqlite-driver.js");
    // An absolute path is never taken for a URI or for a remote database.
    return sqliteDialect(location === ":memory:" ? location : resolve(location));
  }
  if (engine === "mysql") {
    const { createPool } = await import("mysql2").catch(explainMissing("MySQL", "mysql2"));
    const settings = { uri: location, connectionLimit: size, connectTimeout: connectMs, decimalNumbers: true };
    // The driver escapes values with backslashes, whatever mode the server prefers.
    const session = `set session sql_mode = 'STRICT_ALL_TABLES', innodb_lock_wait_timeout = ${lockMs / 1000}`;
    return new MysqlDialect({
      pool: async () => createPool({ ...settings, charset: "utf8mb4" }) as never,
      onCreateConnection: async (connection) => void (await connection.executeQuery(CompiledQuery.raw(session))),
    });
  }
  const { default: pg } = await import("pg").catch(explainMissing("PostgreSQL", "pg"));
  const types = new pg.TypeOverrides();
  for (const type of POSTGRES_NUMBER_TYPES) types.setTypeParser(type, Number);
  // The time-out is the client's, since the pool's would also count a wait for a free connection.
  class Client extends pg.Client {
    constructor() {
      super({ connectionString: location, connectionTimeoutMillis: connectMs, types });
      // A broken connection fails its next query; unheard, the event would end the process.
      this.on("error", () => {});
    }
  }
  return new PostgresDialect({ pool: new pg.Pool({ Client, max: size }).on("error", () => {}) });
}

function checkPath(path: string, create: boolean): void {
  const refuse = (problem: string, remedy: string): never => {
    throw new UsageError("no-database", problem, { value: path, remedy });
  };
  if (path === ":memory:") return;
  if (existsSync(path)) {
    if (statSync(path).isDirectory()) refuse(`${path} is a folder, not a database.`, "Name a file in it.");
  } else if (!create) {
    refuse(`There is no database at ${path}.`, "Check the path, or fill one with: webtaxon classify <input> --db FILE");
  } else if (!existsSync(dirname(path))) {
    refuse(`The folder of ${path} does not exist.`, "Create it, or check the path.");
  }
}
