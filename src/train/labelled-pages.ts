import { SIGNAL, type SpecsOf } from "../core/options.js";
import { identityOf } from "../core/result.js";
import { needsFetching } from "../core/row.js";
import { PIPELINE_LIMITS } from "../pipeline/limits.js";
import { LOAD_OPTIONS, rowOrder } from "../pipeline/options.js";
import { mapInOrder } from "../pipeline/ordering/map-in-order.js";
import { type LoadedPage, type LoadOptions, PageLoader } from "../pipeline/page-loader.js";
import type { Item } from "../sources/source.js";

export interface PageOptions extends LoadOptions {
  /** Ends the run with the signal's reason. */
  signal?: AbortSignal;
}

export const PAGE_OPTIONS: SpecsOf<PageOptions> = { ...LOAD_OPTIONS, signal: SIGNAL };

/** The items in order, each with its page. Each address is asked for once. */
export async function* withPages(
  items: Iterable<Item> | AsyncIterable<Item>,
  options: PageOptions,
): AsyncGenerator<LoadedPage, void, undefined> {
  const iterator = (async function* (): AsyncGenerator<Item> {
    yield* items;
  })();
  // Until a row needs fetching nothing is read ahead, which for large pages would only fill memory.
  for await (const item of iterator) {
    options.signal?.throwIfAborted();
    if (!options.render && (item.failure || !needsFetching(item.row))) yield item;
    else return yield* loading(startingWith(item, iterator), options);
  }
}

async function* startingWith(first: Item, rest: AsyncIterable<Item>): AsyncGenerator<Item> {
  yield first;
  yield* rest;
}

async function* loading(items: AsyncIterable<Item>, options: PageOptions): AsyncGenerator<LoadedPage, void> {
  const loader = new PageLoader(options, { mergesRepeats: true });
  const order = { ...rowOrder(options.fetch || {}), window: PIPELINE_LIMITS.waitingPages, signal: options.signal };
  const load = async (item: Item): Promise<LoadedPage> => {
    // Nothing more is fetched from here: later steps have loaders of their own.
    const { fetched: _, failure, ...page } = await loader.load(item);
    if (!failure || item.failure) return { ...page, failure };
    return { ...page, failure: { ...failure, message: `${identityOf(item.row).url}: ${failure.message}` } };
  };
  try {
    yield* mapInOrder(items, load, order);
  } finally {
    await loader.close();
  }
}
