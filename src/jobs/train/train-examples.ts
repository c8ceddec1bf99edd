import type { DocumentReader } from "../../model/document-reader.js";
import type { Example } from "../../model/example-book.js";
import { httpFailure } from "../../result.js";
import type { PageItem } from "./train-pages.js";

/** Reads an item's page as a model would, and leaves it out unless its status would be `ok`. */
export function exampleOf(item: PageItem, reader: DocumentReader, maxBytes?: number): Example {
  const { row, failure, contentType, httpStatus, layout } = item;
  const { labels = [] } = row;
  if (failure) return { labels, leftOut: item.status ?? "failed", message: failure.message };
  const refusal = httpStatus === undefined ? undefined : httpFailure(httpStatus);
  if (refusal) return { labels, leftOut: refusal.status };
  if ((row.html ?? row.text ?? row.title ?? undefined) === undefined) return { labels, leftOut: "empty" };
  const { document, status } = reader.read(row, { contentType, maxBytes, layout });
  return status === "ok" ? { labels, document } : { labels, leftOut: status };
}
