import { parseAddress } from "../core/page/address.js";
import { NOT_FETCHED, type Status } from "../core/result.js";
import { needsFetching } from "../core/row.js";
import type { FetcherOptions } from "../net/fetch-options.js";
import type { Fetched } from "../net/fetch-outcome.js";
import type { Fetcher } from "../net/fetcher.js";
import type { RenderOptions } from "../net/render/render-options.js";
import { ItemRenderer } from "../pipeline/item-renderer.js";
import { rowOrder } from "../pipeline/options.js";
import { mapInOrder } from "../pipeline/ordering/map-in-order.js";
import { type KeptPage, PageCache } from "../pipeline/page-cache.js";
import type { SourceItem } from "../sources/source.js";

/** Fetched pages wait in memory behind a slow one, so far fewer are let wait than results would be. */
const WAITING_PAGES = 1000;

export interface PageOptions {
  /** A folder that keeps fetched pages for later runs. */
  cache?: string;
  /** With `false`, a row that has only an address is left out, unless the cache has its page. */
  fetch?: FetcherOptions | false;
  /** The size at which a page is cut. */
  maxBytes?: number;
  /** Run each page's scripts in Chromium. Such pages are fetched anew: the cache holds no scripts. */
  render?: boolean | RenderOptions;
  /** Ends the run with the signal's reason. */
  signal?: AbortSignal;
}

/** With a `failure`, `status` says how fetching ended. */
export type PageItem = SourceItem & { status?: Status; isTrainedOn?: true };

/** The items in order, those that had only an address now with its page. Each address is asked for once. */
export async function* withPages(
  items: Iterable<SourceItem> | AsyncIterable<SourceItem>,
  options: PageOptions,
): AsyncGenerator<PageItem, void, undefined> {
  const iterator = (async function* (): AsyncGenerator<SourceItem> {
    yield* items;
  })();
  // Until a row needs fetching nothing is read ahead, which for large pages would only fill memory.
  for await (const item of iterator) {
    options.signal?.throwIfAborted();
    if (!options.render && (item.failure || !needsFetching(item.row))) yield item;
    else return yield* fetching(startingWith(item, iterator), options);
  }
}

async function* startingWith(first: SourceItem, rest: AsyncIterable<SourceItem>): AsyncGenerator<SourceItem> {
  yield first;
  yield* rest;
}

async function* fetching(items: AsyncIterable<SourceItem>, options: PageOptions): AsyncGenerator<PageItem, void> {
  const pages = new Pages(options);
  const order = { ...rowOrder(options.fetch || {}), window: WAITING_PAGES, signal: options.signal };
  try {
    yield* mapInOrder(items, (item) => pages.complete(item), order);
  } finally {
    await pages.close();
  }
}

class Pages {
  private readonly cache: PageCache | undefined;
  private readonly underWay = new Map<string, Promise<KeptPage | Fetched>>();
  /** Loaded by the first row that needs it. */
  private fetcher: Promise<Fetcher> | undefined;
  private readonly renderer: ItemRenderer | undefined;
  private isClosed = false;

  constructor(private readonly options: PageOptions) {
    const { cache, render, maxBytes } = options;
    this.cache = cache === undefined || render ? undefined : new PageCache(cache);
    this.renderer = render ? new ItemRenderer(render, maxBytes) : undefined;
  }

  async complete(item: SourceItem): Promise<PageItem> {
    const { row } = item;
    if (item.failure || !needsFetching(row)) return this.renderer ? (await this.renderer.render(item)).item : item;
    const address = String(row.url);
    const key = `${parseAddress(address)?.url.href ?? address} ${this.options.maxBytes ?? ""}`;
    if (!this.underWay.has(key)) {
      this.underWay.set(
        key,
        this.load(address, key).finally(() => this.underWay.delete(key)),
      );
    }
    const page = await this.underWay.get(key)!;
    if (!page.ok)
      return { row, status: page.status, failure: { ...page.error, message: `${address}: ${page.error.message}` } };
    const { finalUrl, bytes, contentType, httpStatus } = page;
    const fetched = {
      ...item,
      row: { id: row.id, labels: row.labels, url: finalUrl, html: bytes },
      contentType,
      httpStatus,
    };
    if (!this.renderer || !("headers" in page)) return fetched;
    return (await this.renderer.render(fetched, { fetcher: await this.fetcher!, from: page })).item;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await (await this.fetcher?.catch(() => undefined))?.close();
    await this.renderer?.close();
  }

  private async load(address: string, key: string): Promise<KeptPage> {
    const kept = await this.cache?.get(key);
    if (kept) return kept;
    if (this.isClosed) throw new Error("The run has been stopped.");
    const { fetch, maxBytes } = this.options;
    if (fetch === false) return { ok: false, status: "failed", error: NOT_FETCHED };
    this.fetcher ??= import("../net/fetcher.js").then(({ Fetcher }) => new Fetcher({ maxBytes, ...fetch }));
    const page = await (await this.fetcher).fetchPage(address);
    await this.cache?.put(key, page);
    return page;
  }
}
