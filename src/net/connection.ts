import { Agent, type IncomingMessage, type RequestOptions, request } from "node:http";
import type { Socket } from "node:net";
import { withFields } from "../core/with-fields.js";
import { onAbort } from "./abort.js";
import { permits, type Reach, type Scope } from "./address-guard.js";
import type { BodyClaim } from "./body-budget.js";
import { type Dial, type Dialer, proxyRefusal } from "./dialer.js";
import type { ResponseHeaders } from "./fetch-outcome.js";
import { lenientStream } from "./lenient-stream.js";
import { LIMITS } from "./limits.js";
import { basicCredentials } from "./proxies.js";
import { isParseError, RequestError, responseError } from "./request-error.js";

/** One error for all closings, since a stack trace for each would be wasted. */
const CLOSED = Object.assign(new Error("The connection was closed."), { code: "ECONNRESET" });
const GATEWAY_ERRORS = [502, 503, 504];
/** Not valid in a header, but browsers let them pass. */
const CONTROL_BYTES = /[^\t -~\x80-\xff]/g;

/** One HTTP request, with no redirect or retry. */
export interface Exchange {
  url: URL;
  method: string;
  headers: Readonly<Record<string, string>>;
  body?: Uint8Array;
  reach: Reach;
  maxBytes: number;
  wantsBody(httpStatus: number, headers: ResponseHeaders): boolean;
  signal: AbortSignal;
  /** Where the body counts towards a budget. */
  claim?: BodyClaim;
}

/** A response as it came over the wire. */
export interface Reply {
  httpStatus: number;
  headers: ResponseHeaders;
  bytes: Uint8Array;
  truncated: boolean;
  scope: Scope;
}

export interface ConnectionOptions {
  origin: string;
  proxy: URL | undefined;
  dialer: Dialer;
  /** Reads answers that bend HTTP's rules. Where such an answer ends is in doubt, so it is the connection's only one. */
  isLenient: boolean;
  onDisconnect(self: Connection): void;
}

/**
 * A keep-alive connection to one origin, for one request at a time. It knows the scope of the address that it is
 * connected to, by which a shared `Agent` cannot choose. After anything but a flawless response it is closed for good.
 */
export class Connection {
  readonly origin: string;
  /** True if the last request ended before any answer, as when the server had just closed an idle connection. */
  wasUnanswered = true;
  /** True once the parser has refused what the server sent. */
  brokeRules = false;
  readonly #options: ConnectionOptions;
  readonly #proxy: URL | undefined;
  #dial: Dial | undefined;
  /** How requests reach the socket, once it is open. */
  #route: RequestOptions | undefined;
  #isBusy = false;
  #closed = false;

  constructor(options: ConnectionOptions) {
    this.origin = options.origin;
    this.#options = options;
    this.#proxy = options.proxy;
  }

  get isOpen(): boolean {
    return !this.#closed && this.#dial?.socket?.writable === true;
  }

  isWithin(reach: Reach): boolean {
    // A proxy picks an address anew for each plain request, so only a check as strict as this one's will do.
    if (this.#proxy && this.#dial?.reach === "any" && reach !== "any") return false;
    return this.#dial !== undefined && permits(reach, this.#dial.scope);
  }

  /** Rejects with a `RequestError`, or with the signal's reason. */
  send(exchange: Exchange, timeoutMs: number): Promise<Reply> {
    return new Promise((resolve, reject) => {
      exchange.signal.throwIfAborted();
      this.#isBusy = this.wasUnanswered = true;
      let body: Body | undefined;
      let settled = false;

      const settle = (keepOpen: boolean): boolean => {
        if (settled) return false;
        settled = true;
        clearTimeout(timer);
        stopListening();
        this.#isBusy = false;
        if (!keepOpen) this.close();
        return true;
      };
      const fail = (error: unknown): void => {
        if (settle(false)) reject(error);
      };
      const failWith = (error: unknown): void => {
        if (!settled) fail(responseError(error, exchange.url.host));
      };
      const finish = (complete: boolean): void => {
        if (!settle(complete && !this.brokeRules && !this.#options.isLenient)) return;
        resolve({ ...body!.reply(complete), scope: this.#dial!.scope });
      };
      const expire = (): void => {
        const pausedMs = body?.takePausedMs() ?? 0;
        if (pausedMs > 0) timer = setTimeout(expire, pausedMs);
        else if (body?.hasMostOfItsLength) finish(false);
        else fail(this.#timeoutError(exchange.url, timeoutMs));
      };
      const stopListening = onAbort(exchange.signal, fail);
      const connectMs = timeoutMs * LIMITS.connectShare;
      const checkConnected = (): void => {
        if (settled || body?.isWanted === false) return;
        if (this.#route) timer = setTimeout(expire, timeoutMs - connectMs);
        else expire();
      };
      // On a busy thread timers come before sockets, so a connection that has opened meanwhile is heard first.
      let timer = setTimeout(() => setImmediate(checkConnected), connectMs);

      let parseError: unknown;
      const onError = (error: unknown): void => {
        if (isParseError(error)) [parseError, this.brokeRules] = [error, true];
        if (!body) failWith(error);
      };
      const onResponse = (response: IncomingMessage): void => {
        const httpStatus = response.statusCode!;
        this.wasUnanswered = false;
        response.on("error", () => {});
        if (httpStatus < 200) failWith(new Error(`status ${httpStatus}`));
        if (this.#isProxyRefusal(httpStatus)) fail(proxyRefusal(this.#dial!, httpStatus));
        if (settled) return;
        const arriving = new Body(response, exchange);
        body = arriving;
        if (!arriving.isWanted) {
          clearTimeout(timer);
          timer = setTimeout(finish, LIMITS.drainMs, false);
        }
        response.on("data", (chunk: Buffer) => settled || arriving.add(chunk) || finish(false));
        response.on("close", () => {
          if (response.readableEnded || !arriving.isWanted) finish(response.readableEnded);
          else if (arriving.isWorthShowing && (!parseError || this.#options.isLenient)) finish(false);
          else failWith(parseError ?? CLOSED);
        });
      };
      const ask = (route: RequestOptions): void => {
        if (settled) return;
        request(withFields(route, this.#requestOptions(exchange)), onResponse)
          .on("upgrade", onResponse)
          .on("error", onError)
          .end(exchange.body);
      };
      (this.#route ? Promise.resolve(this.#route) : this.#connect(exchange)).then(ask).catch(failWith);
    });
  }

  close(): void {
    if (this.#closed) return;
    this.#closed = true;
    const dial = this.#dial;
    if (dial) dial.abandoned = true;
    // Not from within one of the parser's callbacks.
    queueMicrotask(() => dial?.socket?.destroy(CLOSED));
  }

  async #connect({ url, reach }: Exchange): Promise<RequestOptions> {
    const dial: Dial = { url, reach, proxy: this.#proxy, stage: "dns", abandoned: false, scope: "public" };
    this.#dial = dial;
    const socket = await this.#options.dialer.open(dial);
    dial.stage = "open";
    socket.on("close", () => this.#options.onDisconnect(this));
    this.#route = this.#options.isLenient ? lenientRoute(socket) : this.#keptRoute(socket);
    return this.#route;
  }

  #keptRoute(socket: Socket): RequestOptions {
    const agent = new Agent({ keepAlive: true, maxSockets: 1, timeout: LIMITS.idleMs });
    // Bytes that nobody asked for would pass for the start of the next answer.
    socket.on("data", () => this.#isBusy || this.close()).setTimeout(LIMITS.idleMs);
    const createConnection = (_options: unknown, failed: (error: Error) => void): Socket | undefined =>
      socket.destroyed ? void failed(CLOSED) : socket;
    return { agent: Object.assign(agent, { createConnection }), insecureHTTPParser: false };
  }

  get #isForwarded(): boolean {
    return this.#proxy !== undefined && this.origin.startsWith("http:");
  }

  #isProxyRefusal(httpStatus: number): boolean {
    return (
      this.#isForwarded &&
      (httpStatus === 407 || (GATEWAY_ERRORS.includes(httpStatus) && this.#dial?.scope === "unresolved"))
    );
  }

  #requestOptions({ url, method, headers: given, body }: Exchange): RequestOptions {
    const headers: Record<string, string> = { host: url.host, ...given };
    if (body) headers["content-length"] = String(body.length);
    const credentials = this.#isForwarded && basicCredentials(this.#proxy!);
    if (credentials) headers["proxy-authorization"] = credentials;
    const path = (this.#isForwarded ? url.origin : "") + url.pathname + url.search;
    return { path, method, headers, maxHeaderSize: LIMITS.headerBytes };
  }

  #timeoutError(url: URL, timeoutMs: number): RequestError {
    switch (this.#dial?.stage) {
      case "open":
        return new RequestError("timeout", `${url.host} did not finish its answer within ${timeoutMs / 1000} s.`);
      case "tls":
        return new RequestError("tls-failed", `${url.host} did not finish the TLS handshake in time.`);
      case "connect":
        return new RequestError("connect-timeout", `${url.host} did not accept a connection in time.`);
      default:
        return new RequestError("dns-failed", `The name ${url.hostname} was not looked up in time.`);
    }
  }
}

function lenientRoute(socket: Socket): RequestOptions {
  return { createConnection: () => lenientStream(socket), insecureHTTPParser: true };
}

/** A response's body as it arrives. One that is not wanted is only counted. */
class Body {
  readonly isWanted: boolean;
  readonly #response: IncomingMessage;
  readonly #exchange: Exchange;
  readonly #headers: ResponseHeaders;
  readonly #chunks: Buffer[] = [];
  #length = 0;
  #pausedMs = 0;
  #pausedAt: number | undefined;

  constructor(response: IncomingMessage, exchange: Exchange) {
    this.#response = response;
    this.#exchange = exchange;
    this.#headers = headersOf(response);
    this.isWanted = exchange.wantsBody(response.statusCode!, this.#headers);
  }

  get hasMostOfItsLength(): boolean {
    return this.#length > Number(this.#headers["content-length"]) / 2;
  }

  /** For a body that ended early. Servers miscount, or leave out the last chunk, and browsers show what came. */
  get isWorthShowing(): boolean {
    return this.#headers["content-length"] === undefined ? this.#length > 0 : this.hasMostOfItsLength;
  }

  /** Says whether there is room for more. */
  add(chunk: Buffer): boolean {
    this.#length += chunk.length;
    if (!this.isWanted) return this.#length <= LIMITS.drainBytes;
    this.#chunks.push(chunk);
    const room = this.#exchange.claim?.grow(chunk.length);
    if (room) this.#pauseUntil(room);
    return this.#length <= this.#exchange.maxBytes;
  }

  /** The time spent waiting for memory since the last call, which is not the server's to answer for. */
  takePausedMs(): number {
    const now = performance.now();
    const pausedMs = this.#pausedMs + now - (this.#pausedAt ?? now);
    this.#pausedMs = 0;
    if (this.#pausedAt !== undefined) this.#pausedAt = now;
    return pausedMs;
  }

  reply(complete: boolean): Omit<Reply, "scope"> {
    const chunks = this.#chunks.splice(0);
    const kept = this.isWanted ? Math.min(this.#length, this.#exchange.maxBytes) : 0;
    const bytes = chunks.length === 1 ? chunks[0]!.subarray(0, kept) : Buffer.concat(chunks, kept);
    const truncated = this.isWanted && !complete;
    return { httpStatus: this.#response.statusCode!, headers: this.#headers, bytes, truncated };
  }

  #pauseUntil(room: Promise<void>): void {
    this.#response.pause();
    this.#pausedAt ??= performance.now();
    void room.then(() => {
      this.#pausedMs = this.takePausedMs();
      this.#pausedAt = undefined;
      this.#response.resume();
    });
  }
}

/** Node's own `headers` drops or joins repeated ones. */
function headersOf({ rawHeaders }: IncomingMessage): ResponseHeaders {
  const headers: ResponseHeaders = Object.create(null);
  for (let at = 0; at < rawHeaders.length; at += 2) {
    const name = rawHeaders[at]!.trim().toLowerCase();
    const value = rawHeaders[at + 1]!.replace(CONTROL_BYTES, " ");
    const earlier = headers[name];
    headers[name] = earlier === undefined ? value : [earlier, value].flat();
  }
  return headers;
}
