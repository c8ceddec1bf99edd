import type { CompiledQuery, DatabaseConnection, Dialect, Driver } from "kysely";
import { messageOf, WebtaxonError } from "../../core/errors.js";
import type { DatabaseAddress } from "./database-address.js";
import { type DatabaseLink, Silence, type SilenceWatch } from "./silence-watch.js";

/** How the three databases say that a lock was not given in time, and two drivers that a connection was not. */
const WAITED_IN_VAIN = /database is locked|lock wait timeout|lock timeout|ETIMEDOUT|timeout expired/i;

const REMEDIES = {
  sqlite: "Check that it is a webtaxon database, that you may write to it and its folder, and that the disk has room.",
  connecting: "Check that the server runs, that the database exists, and the user, password and rights.",
  connected: "Check that the server still runs, and its log.",
  silence:
    "What was stored is safe. Check that it runs and that no other program holds a lock on it, then run the command again; classify takes --resume.",
  packet: "Raise max_allowed_packet on the server to 16M or more.",
};

/** Makes every failure of a driver, and its silence, a `WebtaxonError` that names the database and holds no password. */
export function explainingDialect(link: DatabaseLink, watch: SilenceWatch, address: DatabaseAddress): Dialect {
  const { dialect } = link;
  return {
    createDriver: () => explainingDriver(link, watch, address),
    createAdapter: () => dialect.createAdapter(),
    createQueryCompiler: () => dialect.createQueryCompiler(),
    createIntrospector: (db) => dialect.createIntrospector(db),
  };
}

function explainingDriver(link: DatabaseLink, watch: SilenceWatch, { dialect, name }: DatabaseAddress): Driver {
  type Wrapped = DatabaseConnection & { inner: DatabaseConnection };
  const driver = link.dialect.createDriver();
  // The cause is left out: a driver's error can carry the connection's settings.
  const failure = (code: string, symptom: string, remedy: string): WebtaxonError =>
    new WebtaxonError(code, `Cannot use the database ${name} (${symptom}).`, { value: name, remedy });
  const explain = (error: unknown, stage: "connecting" | "connected"): WebtaxonError => {
    // A refused connection to a name with two addresses has no message of its own.
    const symptom = messageOf(error instanceof AggregateError ? error.errors[0] : error);
    if (error instanceof Silence) return failure("database-unreachable", symptom, REMEDIES.silence);
    if (WAITED_IN_VAIN.test(symptom)) return explain(watch.giveUp(symptom), stage);
    const code = stage === "connecting" ? "database-unreachable" : "database-failed";
    return failure(code, symptom, REMEDIES[dialect === "sqlite" ? dialect : stage]);
  };
  const run = <T>(work: Promise<T>, query?: CompiledQuery): Promise<T> =>
    watch.watch(work).catch((error) => {
      // The server hangs up on such a statement, so its own explanation is often lost.
      const isTooLarge =
        error?.code === "ER_NET_PACKET_TOO_LARGE" || (query && sizeOf(query) > (link.packetBytes ?? Number.NaN));
      if (!isTooLarge || error instanceof Silence) throw explain(error, "connected");
      const symptom = `a statement is larger than its max_allowed_packet of ${link.packetBytes} bytes`;
      throw failure("database-failed", symptom, REMEDIES.packet);
    });
  const acquire = async (): Promise<DatabaseConnection> => {
    watch.throwIfJustGivenUp();
    const coming = driver.acquireConnection();
    return watch.watch(coming).catch((error) => {
      coming.then((late) => driver.releaseConnection(late)).catch(() => {});
      throw error;
    });
  };
  const unreachable = (error: unknown): never => {
    throw explain(error, "connecting");
  };
  return {
    init: () => watch.watch(driver.init()).catch(unreachable),
    async acquireConnection(): Promise<Wrapped> {
      const inner = await acquire().catch(unreachable);
      return {
        inner,
        executeQuery: <Row>(query: CompiledQuery) => run(inner.executeQuery<Row>(query), query),
        streamQuery: (query, size) => inner.streamQuery(query, size),
      };
    },
    beginTransaction: ({ inner }: Wrapped, settings) => run(driver.beginTransaction(inner, settings)),
    commitTransaction: ({ inner }: Wrapped) => run(driver.commitTransaction(inner)),
    // Only a lost connection fails here. The server then rolls back, and this error would hide the one that says why.
    rollbackTransaction: ({ inner }: Wrapped) => run(driver.rollbackTransaction(inner)).catch(() => {}),
    releaseConnection: ({ inner }: Wrapped) => driver.releaseConnection(inner),
    async destroy(): Promise<void> {
      watch.hurry();
      await watch.watch(driver.destroy()).catch(() => {});
      link.hangUp();
    },
  };
}

/** As the MySQL driver sends it, with bytes in hex. */
function sizeOf({ sql, parameters }: CompiledQuery): number {
  const sizes = parameters.map((value) =>
    value instanceof Uint8Array ? 2 * value.length : Buffer.byteLength(JSON.stringify(value ?? null)),
  );
  return sizes.reduce((sum, size) => sum + size, sql.length);
}
