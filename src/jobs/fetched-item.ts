import type { Fetcher } from "../net/fetcher.js";
import { NOT_FETCHED } from "../result.js";
import type { SourceItem } from "../sources/source.js";
import { needsFetching } from "./page-task.js";

/** An item with its page, fetched if it has only an address, or else with the reason why there is none. */
export async function fetchedItem(item: SourceItem, fetcher: Fetcher | false): Promise<SourceItem> {
  if (item.failure || !needsFetching(item.row)) return item;
  if (!fetcher) return { row: item.row, failure: NOT_FETCHED };
  const page = await fetcher.fetchPage(item.row.url);
  if (!page.ok) return { row: item.row, failure: page.error };
  return { row: { url: page.finalUrl, html: page.bytes }, contentType: page.contentType, httpStatus: page.httpStatus };
}
