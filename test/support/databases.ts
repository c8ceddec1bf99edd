import { join } from "node:path";
import { afterAll, describe, onTestFinished } from "vitest";
import { Directory } from "../../src/directory/directory.js";
import { type DatabaseServer, findMariaDb, findPostgres, startMariaDb, startPostgres } from "./database-servers.js";
import { scratchFolder } from "./scratch-folder.js";

export type DialectName = "sqlite" | "mysql" | "postgres";

export interface TestDatabase {
  dialect: DialectName;
  /** The address of a new, empty database. */
  create(): Promise<string>;
  /** A directory in a new database, or at an address; it is closed when the test ends. */
  open(address?: string): Promise<Directory>;
}

/** Declares the same tests for each database. A server starts when a test first needs it. */
export function describeOnDatabases(
  declare: (database: TestDatabase) => void,
  dialects: DialectName[] = ["sqlite", "mysql", "postgres"],
) {
  for (const dialect of dialects) {
    const program = dialect === "mysql" ? findMariaDb() : dialect === "postgres" ? findPostgres() : "built in";
    describe.skipIf(!program)(`on ${dialect}`, () => {
      let server: Promise<DatabaseServer> | undefined;
      afterAll(async () => (await server)?.stop());
      const create = async () => {
        if (dialect === "sqlite") return join(scratchFolder(), "directory.db");
        server ??= dialect === "mysql" ? startMariaDb(program!) : startPostgres(program!);
        return (await server).create();
      };
      declare({ dialect, create, open: async (address) => openDirectory(address ?? (await create())) });
    });
  }
}

/** By default a new SQLite file. It is closed when the test ends. */
export async function openDirectory(address = join(scratchFolder(), "directory.db")) {
  const directory = await Directory.open(address);
  onTestFinished(() => directory.close());
  return directory;
}
