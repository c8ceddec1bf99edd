import { setMaxListeners } from "node:events";
import { withoutCredentials } from "../core/credentials.js";
import { WebtaxonError } from "../core/errors.js";
import { type Address, parseAddress } from "../core/page/address.js";
import { withFields } from "../core/with-fields.js";
import { onAbort } from "./abort.js";
import type { Reach } from "./address-guard.js";
import { visitVariants } from "./address-variants.js";
import { BodyBudget } from "./body-budget.js";
import {
  type FetcherOptions,
  type FetchSettings,
  fetchSettings,
  type PageRequest,
  type ResourceRequest,
} from "./fetch-options.js";
import { type FetchFailure, type FetchOutcome, fetchFailure, type ResponseHeaders } from "./fetch-outcome.js";
import { type KnownHost, NetworkWatch } from "./network-watch.js";
import { isRedirect, RedirectChain } from "./redirect-chain.js";
import { RobotsCache } from "./robots-cache.js";
import { RobotsRules } from "./robots-rules.js";
import { type Answer, type Request, requestHeaders, Transport } from "./transport.js";
import { visitPage } from "./visit-page.js";

const ACCEPT_PAGES = "text/html, application/xhtml+xml, */*;q=0.8";

/**
 * The one way to the network: polite, guarded and bounded. A bad page is an outcome; a fetch rejects only when its
 * signal aborts, the fetcher is closed, the host limiter fails, or the `outage` watch gives up.
 */
export class Fetcher {
  readonly settings: Readonly<FetchSettings>;
  /** Whoever keeps a fetched page for a while should `hold` its bytes here. */
  readonly budget: BodyBudget = new BodyBudget();
  readonly #lifetime = new AbortController();
  readonly #intake = new AbortController();
  readonly #transport: Transport;
  readonly #robots: RobotsCache;
  readonly #watch: NetworkWatch | undefined;
  readonly #pageHeaders: Record<string, string>;
  #tickets = 0;

  constructor(options: FetcherOptions = {}) {
    this.settings = fetchSettings(options);
    setMaxListeners(0, this.#lifetime.signal);
    this.#pageHeaders = requestHeaders(this.settings.userAgent, { accept: ACCEPT_PAGES });
    this.#transport = new Transport(options, this.settings);
    this.#robots = new RobotsCache((request) => this.#transport.send(request), this.settings, this.#lifetime.signal);
    if (!options.outage) return;
    const watch = new NetworkWatch(options.outage, {
      probe: (host) => this.#probe(host),
      forgetFailures: () => this.#robots.clear(),
      lifetime: this.#lifetime,
      timeoutMs: this.settings.timeoutMs,
    });
    this.#transport.onAnswer = (request, startedAt) => watch.answered(request, startedAt);
    this.#watch = watch;
  }

  /** Fetches a web page, through redirects, meta refreshes and frames. An HTTP error is a failure. */
  fetchPage(address: string, options: PageRequest = {}): Promise<FetchOutcome> {
    return this.#run(address, options, (parsed, request) => {
      const visit = async (url: URL): Promise<FetchOutcome> => {
        const chain = this.#newChain();
        const outcome = await visitPage(chain, withFields(request, { url, budget: this.budget }));
        return chain.wasPublic ? outcome : withFields(outcome, { viaPrivate: true });
      };
      // A link is taken as it is written.
      return options.from && !parsed.bare ? visit(parsed.url) : visitVariants(parsed, visit);
    });
  }

  /** Fetches anything, such as a sitemap or a page's script. Every HTTP status is an answer. */
  fetchResource(address: string, options: ResourceRequest = {}): Promise<FetchOutcome> {
    const { method = "GET", body, robots = this.settings.robots, maxBytes = this.settings.maxBytes } = options;
    const follows = options.redirect !== "manual";
    const details = {
      method: method.toUpperCase(),
      body,
      maxBytes,
      headers: requestHeaders(this.settings.userAgent, options.headers ?? {}),
      retries: options.retries ?? (/^(?:GET|HEAD)$/i.test(method) ? this.settings.retries : 0),
      wantsBody: (httpStatus: number, headers: ResponseHeaders): boolean => !isRedirect(httpStatus, headers),
    };
    return this.#run(address, options, (_parsed, base) => {
      const request = withFields(base, details);
      return follows ? this.#newChain(robots).follow(request) : this.#send(request, robots);
    });
  }

  /** The sitemaps that a site's robots.txt names. Fetch them as links: with `from`. */
  async sitemaps(address: string, options: PageRequest = {}): Promise<string[]> {
    const url = parseAddress(address)?.url;
    if (!url) return [];
    const rules = await this.#start(url, options, (request) => this.#robots.rulesFor(request));
    return rules instanceof RobotsRules ? [...rules.sitemaps] : [];
  }

  /** Rejects the fetches that have not yet asked for their page, and any new one. Those under way go on. */
  drain(): void {
    this.#intake.abort(closedError());
    if (this.#watch?.isPaused) this.#lifetime.abort(closedError());
  }

  /** Closes every connection. Fetches under way reject. */
  async close(): Promise<void> {
    this.#lifetime.abort(closedError());
    this.#transport.pool.close();
  }

  async #run(
    address: string,
    options: PageRequest,
    fetch: (parsed: Address, request: Request) => Promise<FetchOutcome>,
  ): Promise<FetchOutcome> {
    const parsed = parseAddress(address);
    if (!parsed) return unusable(address);
    return this.#start(parsed.url, options, (request) => {
      const attempt = (): Promise<FetchOutcome> => fetch(parsed, request);
      return this.#watch ? this.#watch.run(parsed.url, attempt, request.signal) : attempt();
    });
  }

  /** Gives a fetch its own signal. `AbortSignal.any` would do, but in Node 20 it leaks through a long-lived one. */
  async #start<T>(url: URL, { from, signal }: PageRequest, work: (request: Request) => Promise<T>): Promise<T> {
    const causes = [this.#lifetime.signal, this.#intake.signal, signal];
    for (const cause of causes) cause?.throwIfAborted();
    const own = new AbortController();
    const stops = causes.map((cause) => onAbort(cause, (reason) => own.abort(reason)));
    const { privateAddresses } = this.settings;
    const mayBePrivate = privateAddresses === "always" || (privateAddresses === "typed" && (!from || from.isPrivate));
    try {
      return await work(
        withFields(this.#request(url, mayBePrivate ? "any" : "public", own.signal), { onSend: stops[1] }),
      );
    } finally {
      for (const stop of stops) stop();
    }
  }

  #request(url: URL, reach: Reach, signal: AbortSignal): Request {
    const { maxBytes, retries } = this.settings;
    const ticket = ++this.#tickets;
    return {
      url,
      method: "GET",
      headers: this.#pageHeaders,
      reach,
      maxBytes,
      retries,
      ticket,
      signal,
      wantsBody: noBody,
    };
  }

  #newChain(robots: boolean = this.settings.robots): RedirectChain {
    const { maxRedirects, privateAddresses } = this.settings;
    return new RedirectChain((request) => this.#send(request, robots), {
      maxRedirects,
      unguarded: privateAddresses === "always",
    });
  }

  async #send(request: Request, robots: boolean): Promise<Answer | FetchFailure> {
    if (!robots) return this.#transport.send(request);
    const rules = await this.#robots.rulesFor(request);
    if (!(rules instanceof RobotsRules)) return { ...rules, error: { ...rules.error } };
    if (!rules.allows(request.url)) {
      return fetchFailure("robots-disallowed", `The robots.txt of ${request.url.host} forbids this address.`);
    }
    return this.#transport.send(rules.crawlDelayMs > 0 ? { ...request, crawlDelayMs: rules.crawlDelayMs } : request);
  }

  #probe({ url, reach }: KnownHost): Promise<unknown> {
    this.#transport.pool.forget(url);
    const request = this.#request(new URL(`${url.origin}/robots.txt`), reach, this.#lifetime.signal);
    return this.#transport.send({ ...request, ticket: 0, retries: 0 });
  }
}

function closedError(): WebtaxonError {
  return new WebtaxonError("fetcher-closed", "The fetcher is closed.", { remedy: "Make a new one." });
}

function noBody(): boolean {
  return false;
}

function unusable(address: string): FetchFailure {
  const scheme = /^\s*(?!https?:)([a-z][a-z\d+-]{1,30}):(?!\d|\s)/i.exec(address)?.[1];
  return scheme
    ? fetchFailure("unsupported-scheme", `Only http and https addresses are fetched, not ${scheme}.`)
    : fetchFailure("invalid-url", `${JSON.stringify(withoutCredentials(address).slice(0, 100))} is not a web address.`);
}
