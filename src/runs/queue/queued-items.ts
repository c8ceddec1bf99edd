import { asBuffer } from "../../core/platform.js";
import type { Item, SourceFile } from "../../sources/source.js";

/** A row as JSON, with the bytes of its page, if it has any, in base64. */
export type QueuedItem = Item & { base64?: string };

export interface QueuedArchive extends SourceFile {
  /** Where workers open it. `path`, as the user wrote it, is what ids and messages hold. */
  fullPath: string;
}

export function toQueuedItem({ row, contentType, httpStatus, truncated, origin }: Item): QueuedItem {
  const { id, url, title, text, html } = row;
  const item = { row: { id, url, title, text }, contentType, httpStatus, truncated, origin };
  if (!(html instanceof Uint8Array)) return { ...item, row: { ...item.row, html } };
  return { ...item, base64: asBuffer(html).toString("base64") };
}

export function fromQueuedItem({ base64, ...item }: QueuedItem): Item {
  return base64 === undefined ? item : { ...item, row: { ...item.row, html: Buffer.from(base64, "base64") } };
}
