import { LRUCache } from "lru-cache";
import { untilAborted } from "./abort.js";
import { permits, type Scope } from "./address-guard.js";
import type { FetchSettings } from "./fetch-options.js";
import { challengeFailure, type FetchFailure, fetchFailure, isChallenge } from "./fetch-outcome.js";
import { LIMITS } from "./limits.js";
import { RedirectChain, type Send } from "./redirect-chain.js";
import { RobotsRules } from "./robots-rules.js";
import { type Request, requestHeaders } from "./transport.js";

/** What an entry costs besides its rules. */
const ENTRY_WEIGHT = 512;
const NO_RULES = new RobotsRules("", "");
/** Section 2.3.1: a file that redirects lead nowhere from, or that cannot be read, is as good as none. */
const UNAVAILABLE = new Set(["redirect-loop", "too-many-redirects", "bad-redirect", "bad-encoding"]);

interface Entry {
  robots: RobotsRules | FetchFailure;
  /** The most guarded scope that was reached to get it. */
  scope: Scope;
}

/** Fetches each origin's robots.txt once and keeps the recent ones. */
export class RobotsCache {
  readonly #entries = new LRUCache<string, Entry>({ maxSize: LIMITS.robotsCacheBytes });
  readonly #pending = new Map<string, Promise<Entry>>();
  readonly #send: Send;
  readonly #settings: FetchSettings;
  readonly #lifetime: AbortSignal;

  constructor(send: Send, settings: FetchSettings, lifetime: AbortSignal) {
    this.#send = send;
    this.#settings = settings;
    this.#lifetime = lifetime;
  }

  /** The rules of the request's origin, or the reason why nothing there can be fetched. */
  async rulesFor(request: Request): Promise<RobotsRules | FetchFailure> {
    const { url, reach } = request;
    const key = `${reach} ${url.origin}`;
    const shared = this.#entries.get(url.origin);
    const known = shared && permits(reach, shared.scope) ? shared : this.#entries.get(key);
    if (known) return known.robots;
    let pending = this.#pending.get(key);
    if (!pending) {
      pending = this.#fetch(request).then((entry) => {
        if (this.#pending.get(key) === pending) this.#store(url.origin, key, entry);
        return entry;
      });
      this.#pending.set(key, pending);
      const done = (): unknown => this.#pending.get(key) === pending && this.#pending.delete(key);
      pending.then(done, done);
    }
    return (await untilAborted(pending, request.signal)).robots;
  }

  clear(): void {
    this.#entries.clear();
    this.#pending.clear();
  }

  /** A failure may be due to the reach of the request, so it is kept for that reach only. */
  #store(origin: string, keyWithReach: string, entry: Entry): void {
    if (entry.robots instanceof RobotsRules) {
      this.#entries.set(origin, entry, { ttl: LIMITS.robotsCacheMs, size: ENTRY_WEIGHT + entry.robots.weight });
    } else {
      this.#entries.set(keyWithReach, entry, { ttl: LIMITS.robotsFailureCacheMs, size: ENTRY_WEIGHT });
    }
  }

  async #fetch({ url, reach, ticket }: Request): Promise<Entry> {
    const { userAgent, retries, privateAddresses } = this.#settings;
    let scope: Scope = "public";
    const send: Send = async (request) => {
      const answer = await this.#send(request);
      if (answer.ok && answer.scope !== "public" && scope !== "private") scope = answer.scope;
      return answer;
    };
    const chain = new RedirectChain(send, {
      maxRedirects: LIMITS.robotsRedirects,
      unguarded: privateAddresses === "always",
    });
    const answer = await chain.follow({
      url: new URL(`${url.origin}/robots.txt`),
      method: "GET",
      headers: requestHeaders(userAgent, { accept: "text/plain, */*;q=0.5" }),
      reach,
      ticket,
      retries,
      maxBytes: LIMITS.robotsBytes,
      wantsBody: (httpStatus) => httpStatus < 300,
      // Other fetches may come to wait for this one, so the first one's signal must not end it.
      signal: this.#lifetime,
    });
    if (!answer.ok) {
      const { code, message } = answer.error;
      return {
        robots: UNAVAILABLE.has(code) ? NO_RULES : { ok: false, status: "failed", error: { code, message } },
        scope,
      };
    }
    if (answer.httpStatus >= 500 && answer.httpStatus < 600) {
      if (isChallenge(answer.headers)) return { robots: challengeFailure(), scope };
      const message = `${url.host} answers HTTP ${answer.httpStatus} for robots.txt, so nothing there may be fetched.`;
      return { robots: fetchFailure("robots-unreachable", message), scope };
    }
    if (answer.httpStatus >= 300) return { robots: NO_RULES, scope };
    const text = new TextDecoder().decode(answer.bytes);
    const wholeLines = answer.truncated ? text.slice(0, text.lastIndexOf("\n") + 1) : text;
    return { robots: new RobotsRules(wholeLines, userAgent, answer.finalUrl), scope };
  }
}
