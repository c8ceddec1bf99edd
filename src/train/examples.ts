import type { DocumentReader } from "../core/model/document-reader.js";
import { httpFailure } from "../core/result.js";
import type { Example } from "./example-book.js";
import type { PageItem } from "./labelled-pages.js";
import { pageFinder } from "./page-keys.js";

/** Reads an item's page as a model would, and leaves it out unless its status would be `ok`. */
export function exampleOf(item: PageItem, reader: DocumentReader, maxBytes?: number): Example {
  const { row, failure, contentType, httpStatus, layout } = item;
  const { labels = [] } = row;
  if (failure) return { labels, leftOut: item.status ?? "failed", message: failure.message };
  const refusal = httpStatus === undefined ? undefined : httpFailure(httpStatus);
  if (refusal) return { labels, leftOut: refusal.status };
  if ((row.html ?? row.text ?? row.title ?? undefined) === undefined) return { labels, leftOut: "empty" };
  const { document, status } = reader.read(row, { contentType, maxBytes, layout });
  return status === "ok" ? { labels, document, wasServed: httpStatus !== undefined } : { labels, leftOut: status };
}

/** Marks the items that are among a model's training pages. `reader` must read as training did. */
export async function* markTrainedOn(
  items: AsyncIterable<PageItem>,
  { keys, reader, maxBytes }: { keys: Float64Array | undefined; reader: DocumentReader; maxBytes: number | undefined },
): AsyncGenerator<PageItem> {
  if (!keys?.length) return yield* items;
  const isKnown = pageFinder(keys);
  for await (const item of items) {
    const example = exampleOf(item, reader, maxBytes);
    yield "document" in example && isKnown(example) ? { ...item, isTrainedOn: true } : item;
  }
}
