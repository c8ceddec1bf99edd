import { hostKey } from "../core/page/address.js";
import { withFields } from "../core/with-fields.js";
import { sleep } from "./abort.js";
import type { Scope } from "./address-guard.js";
import type { BodyBudget, BodyClaim } from "./body-budget.js";
import type { Exchange, Reply } from "./connection.js";
import { ConnectionPool } from "./connection-pool.js";
import { decodeBody } from "./decode-body.js";
import type { FetcherOptions, FetchSettings } from "./fetch-options.js";
import {
  contentTypeOf,
  type Fetched,
  type FetchFailure,
  fetchFailure,
  headerValue,
  isChallenge,
} from "./fetch-outcome.js";
import { type HostLimiter, LocalHostLimiter } from "./host-limiter.js";
import { RequestError } from "./request-error.js";
import { WaitQueue } from "./wait-queue.js";

export interface Request extends Exchange {
  /** Lower tickets get a slot first, so that a fetch under way ends before new ones begin. */
  ticket: number;
  retries: number;
  /** For a page. What a page needs is fetched without, since the page may be what has spent the budget. */
  budget?: BodyBudget;
  /** The Crawl-delay that the host asks for. */
  crawlDelayMs?: number;
  /** Called when the waiting is over and the request goes out. */
  onSend?: () => void;
}

export interface Answer extends Fetched {
  scope: Scope;
}

/** Sends one request within the limits on concurrency, retries it after a 5xx or 429, and decodes the body. */
export class Transport {
  /** Told of every answer, with the time at which its request started. */
  onAnswer: ((request: Request, startedAt: number) => void) | undefined;
  readonly pool: ConnectionPool;
  readonly #settings: FetchSettings;
  readonly #hosts: HostLimiter;
  readonly #waiting = new WaitQueue();
  #freeSlots: number;

  constructor(options: FetcherOptions, settings: FetchSettings) {
    this.pool = new ConnectionPool(options, settings);
    this.#settings = settings;
    this.#hosts = options.hostLimiter ?? new LocalHostLimiter(settings.perHost);
    this.#freeSlots = settings.concurrency;
  }

  async send(request: Request): Promise<Answer | FetchFailure> {
    try {
      for (let retry = 0; ; retry++) {
        const claim = request.budget?.claim();
        let reply: Reply;
        try {
          reply = await this.#sendInTurn(withFields(request, { claim }), retry);
          if (!isRetriable(reply) || retry >= request.retries) return await answerOf(request, reply, claim);
        } finally {
          claim?.release();
        }
        await sleep(this.#waitAfter(reply, retry), request.signal);
      }
    } catch (error) {
      if (error instanceof RequestError) return fetchFailure(error.code, error.message);
      throw error;
    }
  }

  /** The host is leased first, so that waiting for a busy one holds no slot. */
  async #sendInTurn(request: Request, retry: number): Promise<Reply> {
    const gapMs = Math.max(this.#settings.hostDelayMs, request.crawlDelayMs ?? 0);
    const lease = await this.#hosts.acquire(hostKey(request.url), gapMs, request.signal);
    let restMs = 0;
    try {
      if (this.#freeSlots > 0) this.#freeSlots--;
      else await this.#waiting.wait(request.ticket, request.signal);
      try {
        request.onSend?.();
        const startedAt = performance.now();
        const reply = await this.pool.send(request);
        this.onAnswer?.(request, startedAt);
        // These speak for the whole host; any other 5xx may be one broken page.
        if (reply.httpStatus === 429 || (reply.httpStatus === 503 && reply.headers["retry-after"])) {
          restMs = this.#waitAfter(reply, retry < request.retries ? retry : 0);
        }
        return reply;
      } finally {
        if (!this.#waiting.admit()) this.#freeSlots++;
      }
    } finally {
      lease.release(restMs);
    }
  }

  #waitAfter(reply: Reply, retry: number): number {
    const backOffMs = this.#settings.retryDelayMs * 2 ** retry;
    const askedMs = retryAfterMs(headerValue(reply.headers, "retry-after"));
    return Math.min(askedMs ?? backOffMs, this.#settings.maxRetryDelayMs);
  }
}

function isRetriable({ httpStatus, headers }: Reply): boolean {
  return httpStatus === 429 || (httpStatus >= 500 && httpStatus < 600 && !isChallenge(headers));
}

/** Reads a Retry-After header: seconds, or a date. */
export function retryAfterMs(header: string, now: number = Date.now()): number | undefined {
  if (/^\s*\d+(?:\.\d+)?\s*$/.test(header)) return Math.ceil(Number(header) * 1000);
  const date = /\d:\d\d:/.test(header) ? Date.parse(header) : Number.NaN;
  return date > now ? date - now : undefined;
}

async function answerOf({ url, maxBytes }: Request, reply: Reply, claim?: BodyClaim): Promise<Answer | FetchFailure> {
  const { httpStatus, headers, scope } = reply;
  const finalUrl = url.origin + url.pathname + url.search;
  const encoding = String(headers["content-encoding"] ?? "");
  const body = encoding ? await decodeBody(reply.bytes, encoding, maxBytes, claim) : reply;
  if (!body) {
    const message = `The body cannot be decompressed as "${encoding.slice(0, 40)}".`;
    return fetchFailure("bad-encoding", message, { finalUrl, httpStatus });
  }
  const contentType = contentTypeOf(headers);
  const truncated = body.truncated || reply.truncated;
  const isPrivate = scope === "private";
  return { ok: true, finalUrl, httpStatus, contentType, bytes: body.bytes, truncated, headers, isPrivate, scope };
}

/** Headers that the connection and the fetcher set for themselves. */
const RESERVED =
  /^(?:host|connection|keep-alive|upgrade|te|trailer|expect|transfer-encoding|content-length|proxy-.*|:.*)$/;

/** A request's headers, lower-cased, under the fetcher's own name and with the encodings that it can undo. */
export function requestHeaders(userAgent: string, given: Readonly<Record<string, string>>): Record<string, string> {
  const kept = Object.entries(given)
    .map(([name, value]) => [name.toLowerCase(), value] as const)
    .filter(([name]) => !RESERVED.test(name));
  return {
    accept: "*/*",
    ...Object.fromEntries(kept),
    "user-agent": userAgent,
    "accept-encoding": "gzip, deflate, br",
  };
}
