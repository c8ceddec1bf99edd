import { once } from "node:events";
import { request } from "node:http";
import { connect, isIPv4, type Socket } from "node:net";
import { connect as connectTls, createSecureContext, type SecureContext } from "node:tls";
import { LRUCache } from "lru-cache";
import { isIpHost } from "../core/page/address.js";
import { isPrivateAddress, permits, type Reach, type Scope } from "./address-guard.js";
import type { FetcherOptions, Resolve } from "./fetch-options.js";
import { LIMITS } from "./limits.js";
import { NameResolver } from "./name-resolver.js";
import { basicCredentials, portOf, socketHost } from "./proxies.js";
import { connectError, dnsError, RequestError, tlsError } from "./request-error.js";

/** One connection being opened. The dialer notes its progress here, so that its owner can give up on it. */
export interface Dial {
  readonly url: URL;
  readonly proxy: URL | undefined;
  readonly reach: Reach;
  stage: "dns" | "connect" | "tls" | "open";
  abandoned: boolean;
  socket?: Socket;
  scope: Scope;
  /** Why the target's name did not resolve here, where the proxy was left to try. */
  dnsError?: RequestError;
}

/** Opens sockets. It connects only to IP addresses that it has checked, so no name can change behind its back. */
export class Dialer {
  readonly #names = new LRUCache<string, Promise<readonly string[]>>({ max: LIMITS.dnsNames, ttl: LIMITS.dnsCacheMs });
  readonly #resolve: Resolve;
  readonly #isPrivate: (ip: string) => boolean;
  readonly #ca: string | undefined;
  readonly #connectMs: number;
  #resolver: NameResolver | undefined;
  #secureContext: SecureContext | undefined;

  constructor(options: FetcherOptions, connectMs: number) {
    this.#resolve = options.resolve ?? ((hostname) => this.#defaultResolver().resolve(hostname));
    this.#isPrivate = options.isPrivate ?? isPrivateAddress;
    this.#ca = options.ca;
    this.#connectMs = connectMs;
  }

  async open(dial: Dial): Promise<Socket> {
    const socket = dial.proxy ? await this.#openByProxy(dial, dial.proxy) : await this.#openDirectly(dial);
    return dial.url.protocol === "https:" ? this.#secure(dial, socket, dial.url) : socket;
  }

  forget(hostname: string): void {
    this.#names.delete(hostname);
  }

  close(): void {
    this.#resolver?.close();
  }

  #defaultResolver(): NameResolver {
    this.#resolver ??= new NameResolver();
    return this.#resolver;
  }

  async #openDirectly(dial: Dial): Promise<Socket> {
    const addresses = await this.#addressesOf(dial.url);
    const allowed = dial.reach === "any" ? addresses : addresses.filter((ip) => !this.#isPrivate(ip));
    if (allowed.length === 0) throw privateAddressError(dial.url);
    const [socket, ip] = await this.#connect(dial, allowed, dial.url);
    dial.scope = dial.reach === "any" && this.#isPrivate(ip) ? "private" : "public";
    return socket;
  }

  async #openByProxy(dial: Dial, proxy: URL): Promise<Socket> {
    await this.#checkTarget(dial);
    let socket: Socket;
    try {
      [socket] = await this.#connect(dial, await this.#addressesOf(proxy), proxy);
      if (proxy.protocol === "https:") socket = await this.#secure(dial, socket, proxy);
    } catch (error) {
      throw new RequestError("proxy-failed", `The proxy cannot be reached. ${(error as Error).message}`);
    }
    if (dial.url.protocol === "https:") await tunnel(dial, socket, proxy);
    return socket;
  }

  /** The proxy picks among the target's addresses, so every one of them must pass. */
  async #checkTarget(dial: Dial): Promise<void> {
    let addresses: readonly string[];
    let timer: NodeJS.Timeout | undefined;
    // Networks with a proxy often drop DNS questions, so some time is kept for the proxy.
    const silence = new Promise<never>((_resolve, reject) => {
      timer = setTimeout(() => reject(dnsError(timedOut(), dial.url.hostname)), this.#connectMs / 2);
    });
    try {
      addresses = await Promise.race([this.#addressesOf(dial.url), silence]);
    } catch (error) {
      if (!permits(dial.reach, "unresolved")) throw error;
      dial.scope = "unresolved";
      dial.dnsError = error as RequestError;
      return;
    } finally {
      clearTimeout(timer);
    }
    const privateCount = addresses.filter((ip) => this.#isPrivate(ip)).length;
    if (privateCount > 0 && dial.reach !== "any") throw privateAddressError(dial.url);
    // A name with both kinds may have been answered by the public one, which earns no right to private addresses.
    dial.scope = privateCount === addresses.length ? "private" : "public";
  }

  async #addressesOf(url: URL): Promise<readonly string[]> {
    const { hostname } = url;
    if (isIpHost(hostname)) return [socketHost(url)];
    try {
      let addresses = this.#names.get(hostname);
      if (!addresses) {
        addresses = this.#resolve(hostname);
        this.#names.set(hostname, addresses);
      }
      if ((await addresses).length > 0) return await addresses;
    } catch (error) {
      this.#names.delete(hostname);
      throw dnsError(error, hostname);
    }
    this.#names.delete(hostname);
    throw dnsError({ code: "ENODATA" }, hostname);
  }

  /** Tries a few addresses in turn, IPv4 first since more networks route it, and reports the first one's error. */
  async #connect(dial: Dial, addresses: readonly string[], url: URL): Promise<[Socket, string]> {
    const [four, six] = [addresses.filter(isIPv4), addresses.filter((ip) => !isIPv4(ip))];
    const tried = [...four.slice(0, 1), ...six.slice(0, 1), ...four.slice(1), ...six.slice(1)];
    tried.length = Math.min(tried.length, LIMITS.addressesTried);
    dial.stage = "connect";
    let firstError: unknown;
    for (const ip of tried) {
      if (dial.abandoned) break;
      const socket = connect({ host: ip, port: portOf(url), noDelay: true }).on("error", () => {});
      dial.socket = socket;
      const timer =
        ip === tried.at(-1) ? undefined : setTimeout(() => socket.destroy(timedOut()), this.#connectMs / tried.length);
      try {
        await once(socket, "connect");
        return [socket, ip];
      } catch (error) {
        firstError ??= error;
      } finally {
        clearTimeout(timer);
      }
    }
    throw connectError(firstError, url.host);
  }

  async #secure(dial: Dial, plain: Socket, url: URL): Promise<Socket> {
    // Making a context for each connection would cost more than its handshake.
    this.#secureContext ??= createSecureContext(this.#ca ? { ca: this.#ca } : {});
    dial.stage = url === dial.url ? "tls" : "connect";
    const socket = connectTls({
      socket: plain,
      host: socketHost(url),
      servername: isIpHost(url.hostname) ? undefined : url.hostname.replace(/\.$/, ""),
      secureContext: this.#secureContext,
      ALPNProtocols: ["http/1.1"],
    }).on("error", () => {});
    dial.socket = socket;
    try {
      await once(socket, "secureConnect");
      return socket;
    } catch (error) {
      plain.destroy();
      throw tlsError(error, url.host, Boolean(socket.authorizationError));
    }
  }
}

function privateAddressError(url: URL): RequestError {
  return new RequestError("private-address", `${url.hostname} is a private address, which is not allowed here.`);
}

/** What a proxy's own refusal means. One that fails on a name unknown here too has met a dead domain. */
export function proxyRefusal(dial: Dial, httpStatus: number): RequestError {
  if (httpStatus >= 500 && dial.dnsError) return dial.dnsError;
  if (httpStatus >= 500) {
    return new RequestError("connection-failed", `The proxy could not reach ${dial.url.host} (HTTP ${httpStatus}).`);
  }
  return httpStatus === 407
    ? new RequestError("proxy-failed", "The proxy wants a valid user name and password (HTTP 407).")
    : new RequestError("proxy-refused", `The proxy refused to connect to ${dial.url.host} (HTTP ${httpStatus}).`);
}

async function tunnel(dial: Dial, socket: Socket, proxy: URL): Promise<void> {
  const target = `${dial.url.hostname}:${portOf(dial.url)}`;
  const credentials = basicCredentials(proxy);
  const headers = {
    host: target,
    connection: "keep-alive",
    ...(credentials && { "proxy-authorization": credentials }),
  };
  const asking = request({ method: "CONNECT", path: target, headers, createConnection: () => socket }).end();
  const [{ statusCode }] = await once(asking, "connect").catch(() => {
    throw new RequestError("proxy-failed", `The proxy ${proxy.host} gave no valid answer.`);
  });
  if (statusCode >= 300) throw proxyRefusal(dial, statusCode);
}

function timedOut(): Error {
  return Object.assign(new Error("timed out"), { code: "ETIMEDOUT" });
}
