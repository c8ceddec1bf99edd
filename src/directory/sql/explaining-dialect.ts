import type { DatabaseConnection, Dialect, Driver } from "kysely";
import { messageOf, WebtaxonError } from "../../errors.js";
import type { DatabaseAddress } from "./database-address.js";

/** Makes every failure of a driver a `WebtaxonError` that names the database and holds no password. */
export function explainingDialect(dialect: Dialect, address: DatabaseAddress): Dialect {
  return {
    createDriver: () => explainingDriver(dialect.createDriver(), address),
    createAdapter: () => dialect.createAdapter(),
    createQueryCompiler: () => dialect.createQueryCompiler(),
    createIntrospector: (db) => dialect.createIntrospector(db),
  };
}

function explainingDriver(driver: Driver, address: DatabaseAddress): Driver {
  type Wrapped = DatabaseConnection & { inner: DatabaseConnection };
  const unreachable = (error: unknown): never => fail("database-unreachable", address, error);
  const failed = (error: unknown): never => fail("database-failed", address, error);
  return {
    init: () => driver.init().catch(unreachable),
    async acquireConnection(): Promise<Wrapped> {
      const inner = await driver.acquireConnection().catch(unreachable);
      return {
        inner,
        executeQuery: <Row>(query: Parameters<DatabaseConnection["executeQuery"]>[0]) =>
          inner.executeQuery<Row>(query).catch(failed),
        streamQuery: (query, size) => inner.streamQuery(query, size),
      };
    },
    beginTransaction: ({ inner }: Wrapped, settings) => driver.beginTransaction(inner, settings).catch(failed),
    commitTransaction: ({ inner }: Wrapped) => driver.commitTransaction(inner).catch(failed),
    rollbackTransaction: ({ inner }: Wrapped) => driver.rollbackTransaction(inner).catch(failed),
    releaseConnection: ({ inner }: Wrapped) => driver.releaseConnection(inner),
    destroy: () => driver.destroy(),
  };
}

function fail(code: string, { engine, name }: DatabaseAddress, error: unknown): never {
  // A refused connection to a name with two addresses has no message of its own.
  const symptom = messageOf(error instanceof AggregateError ? error.errors[0] : error);
  const remedy =
    engine === "sqlite"
      ? "Check that it is a webtaxon database, that you may write to it and its folder, and that the disk has room."
      : "Check that the server runs, that the database exists, and the user, password and rights.";
  // The cause is left out: a driver's error can carry the connection's settings.
  throw new WebtaxonError(code, `Cannot use the database ${name} (${symptom}).`, { value: name, remedy });
}
