import { Client, type Dispatcher } from "undici";
import { onAbort } from "./abort.js";
import { permits, type Reach, type Scope } from "./address-guard.js";
import { type Dial, type Dialer, proxyRefusal } from "./dialer.js";
import type { ResponseHeaders } from "./fetch-outcome.js";
import { ignoreContinue } from "./ignore-continue.js";
import { LIMITS } from "./limits.js";
import { basicCredentials } from "./proxies.js";
import { RequestError, responseError } from "./request-error.js";

/** One error for all closings, since a stack trace for each would be wasted. */
const CLOSED = new Error("The connection was closed.");
const GATEWAY_ERRORS = [502, 503, 504];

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
}

/** A response as it came over the wire. */
export interface Reply {
  httpStatus: number;
  headers: ResponseHeaders;
  bytes: Uint8Array;
  truncated: boolean;
  scope: Scope;
}

/**
 * A keep-alive connection to one origin, for one request at a time. It knows the scope of the address that it is
 * connected to, which undici's own pools hide. After anything but a complete response it is closed for good.
 */
export class Connection {
  readonly origin: string;
  readonly #proxy: URL | undefined;
  readonly #client: Client;
  #exchange: Exchange | undefined;
  #dial: Dial | undefined;
  #awaitsHeaders = false;
  #closed = false;

  constructor(origin: string, proxy: URL | undefined, dialer: Dialer, onDisconnect: (self: Connection) => void) {
    this.origin = origin;
    this.#proxy = proxy;
    this.#client = new Client(origin, {
      connect: (_options, connected) => {
        this.#connect(dialer).then(
          (socket) => connected(null, socket),
          (error: Error) => connected(error, null),
        );
      },
      maxHeaderSize: LIMITS.headerBytes,
      headersTimeout: 0,
      bodyTimeout: 0,
      keepAliveMaxTimeout: LIMITS.idleMs,
    }).on("disconnect", () => onDisconnect(this));
  }

  get isOpen(): boolean {
    return !this.#closed && this.#dial?.socket?.destroyed === false;
  }

  /** True if the last request ended before any answer, as when the server had just closed an idle connection. */
  get wasUnanswered(): boolean {
    return this.#awaitsHeaders;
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
      this.#exchange = exchange;
      this.#awaitsHeaders = true;
      const chunks: Buffer[] = [];
      let head: Pick<Reply, "httpStatus" | "headers"> | undefined;
      let wanted = false;
      let length = 0;
      let settled = false;

      const settle = (keepOpen: boolean): boolean => {
        if (settled) return false;
        settled = true;
        clearTimeout(timer);
        stopListening();
        this.#exchange = undefined;
        if (!keepOpen) this.close();
        return true;
      };
      const fail = (error: unknown): void => {
        if (settle(false)) reject(error);
      };
      const finish = (complete: boolean): void => {
        if (!settle(complete)) return;
        const kept = wanted ? Math.min(length, exchange.maxBytes) : 0;
        const bytes = chunks.length === 1 ? chunks[0]!.subarray(0, kept) : Buffer.concat(chunks, kept);
        resolve({ ...head!, bytes, truncated: wanted && !complete, scope: this.#dial!.scope });
      };
      const stopListening = onAbort(exchange.signal, fail);
      const connectMs = timeoutMs * LIMITS.connectShare;
      let timer = setTimeout(() => {
        const expire = (): void => fail(this.#timeoutError(exchange.url, timeoutMs));
        if (this.#dial?.stage === "open") timer = setTimeout(expire, timeoutMs - connectMs);
        else expire();
      }, connectMs);

      this.#client.dispatch(this.#dispatchOptions(exchange), {
        onRequestStart: () => {},
        onResponseStart: (_controller, httpStatus, headers) => {
          if (httpStatus < 200 || settled) return;
          this.#awaitsHeaders = false;
          if (this.#isProxyRefusal(httpStatus)) return fail(proxyRefusal(this.#dial!, httpStatus));
          head = { httpStatus, headers };
          wanted = exchange.wantsBody(httpStatus, headers);
          if (wanted) return;
          clearTimeout(timer);
          timer = setTimeout(finish, LIMITS.drainMs, false);
        },
        onResponseData: (_controller, chunk) => {
          length += chunk.length;
          if (wanted) chunks.push(chunk);
          if (length > (wanted ? exchange.maxBytes : LIMITS.drainBytes)) finish(false);
        },
        onResponseEnd: () => finish(true),
        onResponseError: (_controller, error) => {
          if (head && !wanted) finish(false);
          else if (!settled) fail(responseError(error, exchange.url.host));
        },
      });
    });
  }

  close(): void {
    if (this.#closed) return;
    this.#closed = true;
    const dial = this.#dial;
    if (dial) dial.abandoned = true;
    // Not from within one of the parser's callbacks.
    queueMicrotask(() => {
      this.#client.destroy(CLOSED, () => {});
      dial?.socket?.destroy(CLOSED);
    });
  }

  async #connect(dialer: Dialer): Promise<NonNullable<Dial["socket"]>> {
    if (!this.#exchange) throw CLOSED;
    const { url, reach } = this.#exchange;
    const dial: Dial = { url, reach, proxy: this.#proxy, stage: "dns", abandoned: false, scope: "public" };
    this.#dial = dial;
    const socket = await dialer.open(dial);
    dial.stage = "open";
    ignoreContinue(socket, () => this.#awaitsHeaders);
    return socket;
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

  #dispatchOptions({ url, method, headers, body }: Exchange): Dispatcher.DispatchOptions {
    const path = url.pathname + url.search;
    if (!this.#isForwarded) return { path, method, headers, body };
    const credentials = basicCredentials(this.#proxy!);
    const withCredentials = credentials ? { ...headers, "proxy-authorization": credentials } : headers;
    return { path: url.origin + path, method, headers: withCredentials, body };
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
