import { existsSync, statSync } from "node:fs";
import { Socket } from "node:net";
import { dirname, resolve } from "node:path";
import type { Duplex } from "node:stream";
import { CompiledQuery, Kysely, MysqlDialect, PostgresDialect } from "kysely";
import { explainMissing, UsageError } from "../../core/errors.js";
import { importInstalled } from "../../import-installed.js";
import { DIRECTORY_LIMITS } from "../limits.js";
import type { Sql, Tables } from "../tables.js";
import type { DatabaseAddress, DialectName } from "./database-address.js";
import { explainingDialect } from "./explaining-dialect.js";
import { type DatabaseLink, SilenceWatch } from "./silence-watch.js";

export interface Connections {
  reader: Sql;
  /** Apart from `reader`, so that a wait for another process's write holds up no look-up. */
  writer: Sql;
  hurry(): void;
}

const POSTGRES_NUMBER_TYPES = [20, 1700];

export async function connect(address: DatabaseAddress, create: boolean): Promise<Connections> {
  if (address.dialect === "sqlite") checkPath(address.location, create);
  const watches: SilenceWatch[] = [];
  const open = async (size: number): Promise<Sql> => {
    const link = await LINKS[address.dialect](address.location, size);
    const watch = new SilenceWatch(link);
    watches.push(watch);
    return new Kysely<Tables>({ dialect: explainingDialect(link, watch, address) });
  };
  const writer = await open(2);
  const reader = address.location === ":memory:" ? writer : await open(DIRECTORY_LIMITS.connections - 2);
  return {
    writer,
    reader,
    hurry: () => {
      for (const watch of watches) watch.hurry();
    },
  };
}

const LINKS: Record<DialectName, (location: string, size: number) => Promise<DatabaseLink>> = {
  // An absolute path is never taken for a URI or for a remote database.
  sqlite: async (path) => (await import("./sqlite-driver.js")).sqliteLink(path === ":memory:" ? path : resolve(path)),
  mysql: mysqlLink,
  postgres: postgresLink,
};

async function mysqlLink(uri: string, size: number): Promise<DatabaseLink> {
  const { connectMs, lockMs } = DIRECTORY_LIMITS;
  const { default: mysql } = await importInstalled<{ default: typeof import("mysql2") }>("mysql2").catch(
    explainMissing("MySQL", "mysql2"),
  );
  const settings = { uri, connectTimeout: connectMs, decimalNumbers: true, charset: "utf8mb4" };
  const sockets = new Sockets();
  const socketOf = (connection: object): Duplex => (connection as { stream: Duplex }).stream;
  const seconds = lockMs / 1000;
  // The driver escapes values with backslashes, whatever mode the server prefers.
  const session = `set session sql_mode = 'STRICT_ALL_TABLES', innodb_lock_wait_timeout = ${seconds}, lock_wait_timeout = ${seconds}`;
  const link: DatabaseLink = {
    dialect: new MysqlDialect({
      pool: async () =>
        mysql
          .createPool({ ...settings, connectionLimit: size })
          .on("connection", (connection) => sockets.add(socketOf(connection))) as never,
      async onCreateConnection(connection): Promise<void> {
        await connection.executeQuery(CompiledQuery.raw(session));
        const limit = CompiledQuery.raw("select @@max_allowed_packet as bytes");
        link.packetBytes = (await connection.executeQuery<{ bytes: number }>(limit)).rows[0]!.bytes;
      },
    }),
    answers: () =>
      new Promise((settle) => {
        const probe = mysql.createConnection(settings).on("error", () => {});
        sockets.add(socketOf(probe));
        probe.connect((error) => {
          // A refusal by the server, as of one connection too many, is an answer.
          settle(!error || (error.errno ?? 0) > 0);
          probe.end(() => {});
        });
      }),
    hangUp: () => sockets.destroy(),
  };
  return link;
}

async function postgresLink(connectionString: string, size: number): Promise<DatabaseLink> {
  const { connectMs, lockMs } = DIRECTORY_LIMITS;
  const { default: pg } = await importInstalled<typeof import("pg")>("pg").catch(explainMissing("PostgreSQL", "pg"));
  const types = new pg.TypeOverrides();
  for (const type of POSTGRES_NUMBER_TYPES) types.setTypeParser(type, Number);
  const sockets = new Sockets();
  // The time-out is the client's, since the pool's would also count a wait for a free connection.
  class Client extends pg.Client {
    constructor() {
      super({ connectionString, connectionTimeoutMillis: connectMs, types, stream: () => sockets.add(new Socket()) });
      // A broken connection fails its next query; unheard, the event would end the process.
      this.on("error", () => {});
    }
  }
  const session = CompiledQuery.raw(`set lock_timeout = ${lockMs}`);
  return {
    dialect: new PostgresDialect({
      pool: new pg.Pool({ Client, max: size }).on("error", () => {}),
      onCreateConnection: async (connection) => void (await connection.executeQuery(session)),
    }),
    async answers(): Promise<boolean> {
      const probe = new Client();
      const answered = await probe.connect().then(
        () => true,
        (error) => error instanceof pg.DatabaseError,
      );
      probe.end().catch(() => {});
      return answered;
    },
    hangUp: () => sockets.destroy(),
  };
}

/** Both drivers end a connection by asking the server to, and a silent one never does. */
class Sockets {
  readonly #open = new Set<Duplex>();

  add(socket: Duplex): Duplex {
    this.#open.add(socket);
    return socket.once("close", () => this.#open.delete(socket));
  }

  destroy(): void {
    for (const socket of this.#open) socket.destroy();
  }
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
