import type { OrderOptions } from "../batch/map-in-order.js";
import { type FetchSettings, fetchSettings } from "../net/fetch-options.js";
import { hostKey } from "../page/address.js";
import type { SourceItem } from "../sources/source.js";
import { contentSize, needsFetching } from "./page-task.js";
import { RUN_LIMITS } from "./run-limits.js";

/** How rows take turns: enough at once to keep every connection busy, and never all of them waiting for one host. */
export function rowOrder(fetch: Partial<FetchSettings>): OrderOptions<SourceItem> {
  const { concurrency, perHost } = fetchSettings(fetch);
  return {
    concurrency: Math.max(concurrency * RUN_LIMITS.rowsPerRequest, RUN_LIMITS.leastRows),
    perLane: Math.max(perHost * RUN_LIMITS.rowsPerRequest, RUN_LIMITS.rowsPerHost),
    laneOf: ({ row, failure }) => (!failure && needsFetching(row) ? hostKey(String(row.url)) : undefined),
    sizeOf: ({ row }) => contentSize(row),
  };
}
