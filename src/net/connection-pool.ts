import { LRUCache } from "lru-cache";
import { Connection, type Exchange, type Reply } from "./connection.js";
import { Dialer } from "./dialer.js";
import type { FetcherOptions, FetchSettings } from "./fetch-options.js";
import { LIMITS } from "./limits.js";
import { Proxies } from "./proxies.js";
import { errorCodeOf } from "./request-error.js";

/** Keeps a bounded number of idle connections for the hosts that it has met. */
export class ConnectionPool {
  readonly #byOrigin = new Map<string, Connection[]>();
  /** Longest idle first. */
  readonly #idle = new Set<Connection>();
  readonly #bendsRules = new LRUCache<string, true>({ max: LIMITS.lenientOrigins });
  readonly #dialer: Dialer;
  readonly #proxies: Proxies;
  readonly #timeoutMs: number;
  readonly #maxIdle: number;

  constructor(options: FetcherOptions, settings: FetchSettings) {
    this.#dialer = new Dialer(options, settings.timeoutMs * LIMITS.connectShare);
    this.#proxies = new Proxies(options.env ?? process.env);
    this.#timeoutMs = settings.timeoutMs;
    this.#maxIdle = Math.max(settings.concurrency * LIMITS.idlePerRequest, LIMITS.idleConnections);
  }

  /** A GET is read strictly, which proves its connection fit for reuse, and asked again if that fails. */
  async send(exchange: Exchange): Promise<Reply> {
    const { origin } = exchange.url;
    let isLenient = exchange.method !== "GET" || this.#bendsRules.has(origin);
    let kept = isLenient ? undefined : this.#take(exchange);
    for (; ; kept = undefined) {
      const connection = kept ?? this.#create(exchange.url, isLenient);
      try {
        return await this.#sendOn(connection, exchange);
      } catch (error) {
        if (connection.brokeRules && !isLenient) {
          isLenient = true;
          this.#bendsRules.set(origin, true);
        } else if (!kept?.wasUnanswered || errorCodeOf(error) !== "connection-reset") {
          throw error;
        }
      }
    }
  }

  /** Makes the next request to this origin start from its name. */
  forget(url: URL): void {
    this.#dialer.forget(url.hostname);
    for (const connection of [...(this.#byOrigin.get(url.origin) ?? [])]) this.#discard(connection);
  }

  close(): void {
    for (const connection of this.#idle) this.#discard(connection);
    this.#dialer.close();
  }

  #create(url: URL, isLenient: boolean): Connection {
    return new Connection({
      origin: url.origin,
      proxy: this.#proxies.proxyFor(url),
      dialer: this.#dialer,
      isLenient,
      onDisconnect: (connection): void => {
        if (this.#idle.has(connection)) this.#discard(connection);
      },
    });
  }

  async #sendOn(connection: Connection, exchange: Exchange): Promise<Reply> {
    const reply = await connection.send(exchange, this.#timeoutMs);
    if (connection.isOpen && !exchange.signal.aborted) this.#keep(connection);
    else connection.close();
    return reply;
  }

  #take({ url, reach }: Exchange): Connection | undefined {
    const connection = this.#byOrigin.get(url.origin)?.findLast((each) => each.isOpen && each.isWithin(reach));
    if (connection) this.#remove(connection);
    return connection;
  }

  #keep(connection: Connection): void {
    const siblings = this.#byOrigin.get(connection.origin);
    if (siblings) siblings.push(connection);
    else this.#byOrigin.set(connection.origin, [connection]);
    this.#idle.add(connection);
    if (this.#idle.size > this.#maxIdle) this.#discard(this.#idle.values().next().value!);
  }

  #remove(connection: Connection): void {
    const siblings = this.#byOrigin.get(connection.origin)!;
    if (siblings.length === 1) this.#byOrigin.delete(connection.origin);
    else siblings.splice(siblings.lastIndexOf(connection), 1);
    this.#idle.delete(connection);
  }

  #discard(connection: Connection): void {
    this.#remove(connection);
    connection.close();
  }
}
