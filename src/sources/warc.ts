import type { InputRow } from "../core/row.js";
import { decodeBody } from "../net/decode-body.js";
import { notAPage } from "../net/page-type.js";
import { failedItem } from "./failed-item.js";
import { MAX_HEADER_BYTES } from "./limits.js";
import type { OpenFile } from "./open-file.js";
import type { Item } from "./source.js";
import { headerEnd, parseHeaders, type WarcRecord, warcRecords } from "./warc-records.js";

/** Crawlers also store their logs and DNS answers as resources and responses, under other schemes. */
const CRAWLER_TARGET = /^(?:metadata|dns|whois|urn|screenshot|thumbnail):/i;
const PAGE_TYPES: readonly string[] = ["response", "resource", "conversion"];

/** One item for each response, resource and text conversion (WET), and for each broken record. */
export async function* readWarc(file: OpenFile): AsyncGenerator<Item> {
  const keep = (headers: Map<string, string>): number => file.maxBytes + (isPage(headers) ? MAX_HEADER_BYTES : 0);
  let number = 0;
  for await (const record of warcRecords(file.bytes, keep)) {
    number++;
    file.storedDone = file.storedRead();
    if (!record.damage && !isPage(record.headers)) continue;
    const place = `${file.entry.name}, record ${number}`;
    const row: InputRow = {};
    const id = record.headers.get("warc-record-id");
    const url = targetOf(record.headers);
    if (id) row.id = id;
    if (url) row.url = url;
    yield record.damage
      ? failedItem(place, "damaged-input", record.damage, row)
      : await itemOf(record, row, place, file);
  }
}

function isPage(headers: Map<string, string>): boolean {
  return PAGE_TYPES.includes(headers.get("warc-type")?.toLowerCase() ?? "") && !CRAWLER_TARGET.test(targetOf(headers));
}

/** wget wrote targets in angle brackets for years, and some crawlers leave spaces in. */
function targetOf(headers: Map<string, string>): string {
  return (headers.get("warc-target-uri") ?? "").replace(/^<(.*)>$/, "$1").replaceAll(" ", "%20");
}

async function itemOf(record: WarcRecord, row: InputRow, place: string, file: OpenFile): Promise<Item> {
  const { httpStatus, headers, body } = responseOf(record);
  const contentType = headers.get("content-type");
  const item: Item = { row };
  if (httpStatus) item.httpStatus = httpStatus;
  if (contentType) item.contentType = contentType;
  const failed = (code: string, problem: string): Item => Object.assign(item, failedItem(place, code, problem, row));
  const holding = (content: Pick<InputRow, "html" | "text">): Item => {
    Object.assign(row, content);
    return item;
  };
  if (!body) return failed("damaged-input", "The record holds no HTTP response.");
  // The status settles the result, whatever the body is.
  if (httpStatus && httpStatus >= 400) return holding({ html: new Uint8Array() });
  if (httpStatus && httpStatus >= 300) {
    const target = headers.has("location") ? ` to ${headers.get("location")}` : "";
    return failed("archived-redirect", `The archive holds a redirect (HTTP ${httpStatus})${target}, not a page.`);
  }

  const encoding = headers.get("content-encoding")?.toLowerCase() ?? "";
  const whole = /chunked/i.test(headers.get("transfer-encoding") ?? "") ? await dechunk(body) : body;
  const decoded = await unpack(whole, encoding, file.maxBytes);
  const orLarge = encoding.includes("zstd") ? ", or unpacks to more than the limit of a page" : "";
  if (!decoded) return failed("damaged-input", `The body is not valid ${encoding} data${orLarge}.`);
  const problem = notAPage(contentType ?? "", decoded.bytes);
  if (problem) return failed("not-a-page", problem);
  if (decoded.truncated || record.cut || record.headers.has("warc-truncated")) item.truncated = true;
  if (record.headers.get("warc-type") === "conversion" && !contentType?.includes("html")) {
    const { decodeLoosely } = await import("./decode-text.js");
    return holding({ text: decodeLoosely(decoded.bytes) });
  }
  return holding({ html: decoded.bytes });
}

function responseOf(record: WarcRecord): { httpStatus?: number; headers: Map<string, string>; body?: Buffer } {
  const { headers } = record;
  let { block } = record;
  // Such as `100 Continue`, before the answer itself.
  while (/^HTTP\/[\d.]+ +1\d\d/.test(block.toString("latin1", 0, 32)) && headerEnd(block) > 0)
    block = block.subarray(headerEnd(block));
  const type = headers.get("content-type") ?? "";
  const isResponse = headers.get("warc-type")?.toLowerCase() === "response";
  const status = isResponse ? /^HTTP\/[\d.]+ +(\d{3})/.exec(block.toString("latin1", 0, 32))?.[1] : undefined;
  if (!status) return type.startsWith("application/http") ? { headers: new Map() } : { headers, body: block };
  const end = headerEnd(block.subarray(0, MAX_HEADER_BYTES));
  if (end < 0) return { headers: new Map() };
  return {
    httpStatus: Number(status),
    headers: parseHeaders(block.toString("utf8", 0, end)),
    body: block.subarray(end),
  };
}

/** Fetching never asks for Zstandard, but the browsers that write archives do. */
async function unpack(body: Buffer, encoding: string, maxBytes: number): ReturnType<typeof decodeBody> {
  const zstd = encoding === "zstd" ? await import("./zstd.js") : undefined;
  await zstd?.zstdReady;
  const bytes = zstd?.unzstd(body, maxBytes);
  return bytes ? { bytes, truncated: false } : decodeBody(body, encoding, maxBytes);
}

/** warcio also copes with a body that is declared as chunked and was stored without its chunks. */
async function dechunk(body: Buffer): Promise<Buffer> {
  const { AsyncIterReader } = await import("warcio");
  const parts: Uint8Array[] = [];
  for await (const part of new AsyncIterReader([body], null, true)) parts.push(part);
  return Buffer.concat(parts);
}
