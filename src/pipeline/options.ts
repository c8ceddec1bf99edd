import { UsageError } from "../core/errors.js";
import { classifierOf } from "../core/model/classifier.js";
import type { Model } from "../core/model/model.js";
import { hostKey } from "../core/page/address.js";
import { contentSize, needsFetching } from "../core/row.js";
import { type FetchSettings, fetchSettings } from "../net/fetch-options.js";
import { renderSettings } from "../net/render/render-options.js";
import type { SourceItem } from "../sources/source.js";
import { RUN_LIMITS } from "./limits.js";
import type { OrderOptions } from "./ordering/map-in-order.js";
import type { ResultSettings } from "./pipeline.js";

/** Refuses a bad model or setting once, before the run, rather than on every row. */
export function checkSettings(model: Model, { top, minScore, maxBytes, names, render }: ResultSettings): void {
  for (const [name, value] of Object.entries({ top, maxBytes })) {
    if (value === undefined || (Number.isSafeInteger(value) && value > 0)) continue;
    const remedy = "Give a whole number above 0.";
    throw new UsageError("invalid-option", `The option ${name} cannot be ${value}.`, { value, remedy });
  }
  if (minScore !== undefined && !(typeof minScore === "number" && minScore >= 0 && minScore <= 1)) {
    const remedy = "Give a number from 0 to 1.";
    throw new UsageError("invalid-option", `The option minScore cannot be ${minScore}.`, { value: minScore, remedy });
  }
  if (render) renderSettings(render === true ? {} : render);
  classifierOf(model).topic(model.labels[0]!, 0, { names });
}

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
