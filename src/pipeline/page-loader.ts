import { NOT_FETCHED } from "../core/result.js";
import { needsFetching } from "../core/row.js";
import type { Fetcher } from "../net/fetcher.js";
import type { SourceItem } from "../sources/source.js";

/** Where a page came from. It settles what the page is kept under, and whether visitors may see it. */
export interface Provenance {
  /** Names the input of a row without an address, so that equal ids of two files are two pages. */
  origin?: string;
  /** For a fetched page, whether any step of the visit was to a private address. */
  isPrivate?: boolean;
  /** Whether its address, or the request for it, held a user name or a password. */
  hadCredentials?: boolean;
}

/** An item with its page, fetched if it has only an address, or else with the reason why there is none. */
export async function fetchedItem(item: SourceItem, fetcher: Fetcher | false): Promise<SourceItem> {
  if (item.failure || !needsFetching(item.row)) return item;
  if (!fetcher) return { row: item.row, failure: NOT_FETCHED };
  const page = await fetcher.fetchPage(item.row.url);
  if (!page.ok) return { row: item.row, failure: page.error };
  return { row: { url: page.finalUrl, html: page.bytes }, contentType: page.contentType, httpStatus: page.httpStatus };
}
