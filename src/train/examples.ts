import type { DocumentReader } from "../core/model/document-reader.js";
import { hasContent, httpFailure } from "../core/result.js";
import { contextOf, type LoadedPage } from "../pipeline/page-loader.js";
import type { Extractor, ScoredPage } from "../pipeline/page-task.js";
import type { Example } from "./example-book.js";
import { keysOf } from "./page-keys.js";

/** Reads an item's page as a model would, and leaves it out unless its status would be `ok`. */
export function exampleOf(item: LoadedPage, reader: DocumentReader, maxBytes?: number): Example {
  const { row, failure, httpStatus } = item;
  const { labels = [] } = row;
  if (failure) return { labels, leftOut: item.status ?? "failed", message: failure.message };
  const refusal = httpStatus === undefined ? undefined : httpFailure(httpStatus);
  if (refusal) return { labels, leftOut: refusal.status };
  if ((row.html ?? row.text ?? row.title ?? undefined) === undefined) return { labels, leftOut: "empty" };
  const { document, status, warnings } = reader.read(row, contextOf(item, maxBytes));
  if (status !== "ok") return { labels, leftOut: status };
  return { labels, document, wasServed: httpStatus !== undefined, wasCut: warnings.includes("truncated") };
}

export const PAGE_KEYS: Extractor<number[]> = { file: "dist/train/examples.js", extract: keysOfScored };

export function keysOfScored({ document, context, result }: ScoredPage): number[] {
  return hasContent(result) ? keysOf({ document, wasServed: context.httpStatus !== undefined }) : [];
}
