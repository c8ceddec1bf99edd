import { setTimeout as sleep } from "node:timers/promises";
import { hasCredentials } from "../core/credentials.js";
import { WebtaxonError } from "../core/errors.js";
import type { PageContext } from "../core/model/model.js";
import { parseAddress } from "../core/page/address.js";
import { MAX_PAGE_BYTES } from "../core/page/limits.js";
import { type Failure, httpFailure, identityOf, NOT_FETCHED, type Result, type Status } from "../core/result.js";
import { contentSize, needsFetching } from "../core/row.js";
import { withFields } from "../core/with-fields.js";
import type { FetcherOptions, PageRequest } from "../net/fetch-options.js";
import type { Fetched } from "../net/fetch-outcome.js";
import type { Fetcher } from "../net/fetcher.js";
import type { RenderOptions } from "../net/render/render-options.js";
import type { Outliner, Renderer } from "../net/render/renderer.js";
import type { Item } from "../sources/source.js";
import { PIPELINE_LIMITS } from "./limits.js";
import type { KeptPage, PageCache } from "./page-cache.js";

/** How a row gets its page. */
export interface LoadOptions {
  /** With `false`, a row that has only an address fails with `not-fetched`, unless `cache` has its page. */
  fetch?: FetcherOptions | false;
  /** The size at which a page is cut. */
  maxBytes?: number;
  /** Run each page's scripts in Chromium, and read what a visitor would see. */
  render?: boolean | RenderOptions;
  /** A folder that keeps fetched pages for later runs. Pages to render are fetched anew: it holds no scripts. */
  cache?: string;
}

/** Where a page came from. It settles what the page is kept under, and whether visitors may see it. */
export interface Provenance {
  /** Names the input of a row without an address, so that equal ids of two files are two pages. */
  origin?: string;
  /** For a fetched page, whether any step of the visit was to a private address. */
  isPrivate?: boolean;
  /** Whether its address, or the request for it, held a user name or a password. */
  hadCredentials?: boolean;
}

/** An item with its page in `row`, under the page's last address, or else with a `failure`. */
export interface LoadedPage extends Item {
  /** With a `failure`, how fetching ended. */
  status?: Status;
  /** Where it was fetched, or that was tried: the row as it was given, and where it led. */
  trail?: Pick<Result, "id" | "url" | "finalUrl" | "httpStatus">;
  provenance?: Provenance;
  /** What its links and scripts are fetched from. */
  fetched?: Pick<Fetched, "isPrivate" | "headers">;
  /** Why it has no layout, though one was wanted. */
  renderFailure?: Failure;
  /** Its time in the browser ran out. */
  isUnfinished?: boolean;
  /** A PNG, where outlines were given. */
  screenshot?: Uint8Array;
}

interface LoaderParts {
  /** Used in place of a fetcher of the loader's own, and left open. */
  fetcher?: Fetcher | undefined;
  /** Whether rows that want one address at the same time share a request. */
  mergesRepeats?: boolean;
}

/** The one way from an item to its page. The fetcher and the browser start with the first page that needs them. */
export class PageLoader {
  readonly #options: LoadOptions;
  readonly #parts: LoaderParts;
  readonly #underWay = new Map<string, Promise<KeptPage | Fetched | undefined>>();
  #cache: Promise<PageCache> | undefined;
  #fetcher: Promise<Fetcher> | undefined;
  #renderer: Promise<Renderer> | undefined;
  #isStopped = false;

  constructor(options: LoadOptions, parts: LoaderParts = {}) {
    this.#options = options;
    this.#parts = parts;
  }

  /** A bad page has a `failure`. This rejects only when the network is down, the browser fails or the loader is closed. */
  async load(item: LoadedPage, request: PageRequest = {}): Promise<LoadedPage> {
    return this.render(await this.get(item, request));
  }

  /** The first half of `load`: fetches a row that has only an address. */
  async get(item: LoadedPage, request: PageRequest = {}): Promise<LoadedPage> {
    const { row } = item;
    if (item.failure || item.provenance) return item;
    const hadCredentials = hasCredentials(String(row.url ?? ""));
    if (!needsFetching(row)) return withFields(item, { provenance: { origin: item.origin, hadCredentials } });
    const page = await this.#fetchOnce(String(row.url), request);
    if (!page) return { ...item, failure: NOT_FETCHED };
    const { finalUrl, httpStatus } = page;
    const trail = Object.assign(identityOf(row), finalUrl && { finalUrl }, httpStatus && { httpStatus });
    const visited = withFields(item, { trail, provenance: { isPrivate: page.viaPrivate ?? false, hadCredentials } });
    if (!page.ok) return withFields(visited, { status: page.status, failure: page.error });
    return withFields(visited, {
      row: { id: row.id, labels: row.labels, url: finalUrl, html: page.bytes },
      contentType: page.contentType,
      httpStatus,
      truncated: page.truncated || undefined,
      fetched: "headers" in page ? { isPrivate: page.isPrivate, headers: page.headers } : undefined,
    });
  }

  /** The second half: adds the layout, if that is wanted. A page that was not just fetched is shown with the network off. */
  async render(page: LoadedPage, outliner?: Outliner): Promise<LoadedPage> {
    const { render, maxBytes = MAX_PAGE_BYTES } = this.#options;
    const { row, contentType, httpStatus = 200, fetched, trail } = page;
    const { html } = row;
    const isHtml = (typeof html === "string" || html instanceof Uint8Array) && html.length > 0;
    if (!render || !isHtml || page.failure || page.layout || httpFailure(httpStatus)) return page;
    const isCut = html.length > maxBytes;
    const network = fetched && { fetcher: await this.#usedFetcher(), from: fetched };
    const source = { url: String(row.url ?? ""), html: isCut ? html.slice(0, maxBytes) : html, contentType, network };
    const outcome = await (await this.renderer()).render(source, outliner);
    if (!outcome.ok) return { ...page, renderFailure: outcome.error };
    const { layout, forwardedTo, isComplete, screenshot } = outcome;
    const shown = { ...page, layout, screenshot, isUnfinished: !isComplete, truncated: isCut || page.truncated };
    if (!forwardedTo) return shown;
    const { finalUrl, isPrivate } = forwardedTo;
    return {
      ...shown,
      row: { ...row, url: finalUrl },
      trail: trail && { ...trail, finalUrl },
      provenance: { ...page.provenance, ...(isPrivate && { isPrivate }) },
      fetched: fetched && { ...fetched, isPrivate },
    };
  }

  /** Counts a fetched page against the fetcher's memory while `work` runs, so that downloads wait for slow work. */
  async hold<T>({ row, fetched }: LoadedPage, work: () => Promise<T>): Promise<T> {
    return fetched ? (await this.#usedFetcher()).budget.hold(contentSize(row), work) : work();
  }

  /** For files that are no pages, such as sitemaps. */
  fetcher(): Promise<Fetcher> {
    if (this.#isStopped) throw closedError();
    const { fetch, maxBytes } = this.#options;
    const { fetcher } = this.#parts;
    this.#fetcher ??= fetcher
      ? Promise.resolve(fetcher)
      : import("../net/fetcher.js").then(({ Fetcher }) => new Fetcher({ maxBytes, ...fetch }));
    return this.#fetcher;
  }

  renderer(): Promise<Renderer> {
    if (this.#isStopped && !this.#renderer) throw closedError();
    const { render } = this.#options;
    const options = typeof render === "object" ? render : {};
    this.#renderer ??= import("../net/render/renderer.js").then(({ Renderer }) => new Renderer(options));
    return this.#renderer;
  }

  /** Sends no new request, and gives `work` a few seconds to end. */
  async drain(work: Promise<unknown>): Promise<void> {
    this.#isStopped = true;
    (await this.#ownFetcher())?.drain();
    await Promise.race([work, sleep(PIPELINE_LIMITS.drainMs, undefined, { ref: false })]);
  }

  async close(): Promise<void> {
    this.#isStopped = true;
    await (await this.#ownFetcher())?.close();
    await (await this.#renderer?.catch(() => undefined))?.close();
  }

  #usedFetcher(): Promise<Fetcher> {
    return this.#fetcher ?? this.fetcher();
  }

  async #ownFetcher(): Promise<Fetcher | undefined> {
    return this.#parts.fetcher ? undefined : this.#fetcher?.catch(() => undefined);
  }

  #fetchOnce(address: string, request: PageRequest): Promise<KeptPage | Fetched | undefined> {
    if (!this.#parts.mergesRepeats) return this.#fetch(address, request);
    const key = this.#keyOf(address);
    const page = this.#underWay.get(key) ?? this.#fetch(address, request).finally(() => this.#underWay.delete(key));
    this.#underWay.set(key, page);
    return page;
  }

  /** Undefined where fetching is off. */
  async #fetch(address: string, request: PageRequest): Promise<KeptPage | Fetched | undefined> {
    const { cache: folder, render, fetch } = this.#options;
    if (folder !== undefined && !render) {
      this.#cache ??= import("./page-cache.js").then(({ PageCache }) => new PageCache(folder));
    }
    const cache = this.#cache && (await this.#cache);
    const kept = cache && (await cache.get(this.#keyOf(address)));
    if (kept || fetch === false) return kept;
    const page = await (await this.fetcher()).fetchPage(address, request);
    await cache?.put(this.#keyOf(address), page);
    return page;
  }

  #keyOf(address: string): string {
    return `${parseAddress(address)?.url.href ?? address} ${this.#options.maxBytes ?? ""}`;
  }
}

/** What a model needs to know of a page besides its row. */
export function contextOf({ contentType, httpStatus, truncated, layout }: Item, maxBytes?: number): PageContext {
  return { contentType, httpStatus, truncated, layout, maxBytes };
}

export function closedError(): WebtaxonError {
  return new WebtaxonError("pipeline-closed", "The pipeline is closed.", { remedy: "Open a new one." });
}
