import { brotliCompressSync, brotliDecompressSync, constants, gunzipSync } from "node:zlib";
import { MAX_METADATA_BYTES, MAX_PAGE_BYTES } from "../core/page/limits.js";
import type { InputRow } from "../core/row.js";
import { DIRECTORY_LIMITS } from "./limits.js";
import { storableText } from "./sql/query-values.js";
import type { ContentRow } from "./tables.js";

/** A page in hand, as it was given to the model. */
export interface PageContent {
  row: InputRow;
  contentType?: string;
  maxBytes?: number;
}

export type PackedContent = Omit<ContentRow, "page_id">;

/** On HTML, Brotli's lowest quality is as small as gzip's level 3 in a third of the time. */
const QUICKEST = { params: { [constants.BROTLI_PARAM_QUALITY]: 0 }, chunkSize: 65_536 };
/** Schema 6 stored gzip, which starts with this byte. Brotli with its default window never does. */
const GZIP_START = 0x1f;

export function packContent({ row, contentType, maxBytes = MAX_PAGE_BYTES }: PageContent): PackedContent {
  const source = row.html?.length ? row.html : (row.text ?? "");
  const isString = typeof source === "string";
  let bytes = (isString ? Buffer.from(source.slice(0, maxBytes)) : source).subarray(0, maxBytes);
  let compressed = brotliCompressSync(bytes, QUICKEST);
  while (compressed.length > DIRECTORY_LIMITS.contentBytes) {
    bytes = bytes.subarray(0, bytes.length >> 1);
    compressed = brotliCompressSync(bytes, QUICKEST);
  }
  const type = isString ? "text/html; charset=utf-8" : contentType;
  return {
    format: row.html?.length ? "html" : "text",
    content_type: row.html?.length && type ? storableText(type, MAX_METADATA_BYTES) : null,
    title: row.title ? storableText(row.title, MAX_METADATA_BYTES) : null,
    // A copy, since a small buffer is a view of a larger one, all of which would be sent between threads.
    compressed: new Uint8Array(compressed),
  };
}

/** The page at an address, as a model takes it. */
export function contentAt(url: string | undefined, packed: PackedContent): PageContent {
  const { format, content_type, title, compressed } = packed;
  const bytes = compressed[0] === GZIP_START ? gunzipSync(compressed) : brotliDecompressSync(compressed);
  const body = format === "html" ? { html: bytes } : { text: bytes.toString() };
  return { row: { url, title: title ?? undefined, ...body }, contentType: content_type ?? undefined };
}
