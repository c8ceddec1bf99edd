import { setImmediate as nextTurn } from "node:timers/promises";
import type { FastifyRequest } from "fastify";
import { keyHash } from "../directory/page-place.js";
import { PIPELINE_LIMITS } from "../pipeline/limits.js";
import { openSources } from "../sources/open-sources.js";
import type { Item, NamedBytes, SourceOptions } from "../sources/source.js";
import { HttpError } from "./http-error.js";
import { mediaTypeOf } from "./read-body.js";
import type { ClassifyQuery, Row } from "./schemas/classify.js";

const CHARSET = /;\s*charset="?([\w.:-]+)/i;
const NO_CONTENT = {
  code: "no-content",
  message: 'The row has nothing to classify. Send {"url": …}, {"html": …} or {"text": …}.',
};

/** Many programs write null for a field that they lack. */
function itemOfRow({ id, url, html, title, text }: Row): Item {
  const content = { html: html ?? undefined, title: title ?? undefined, text: text ?? undefined };
  return { row: { id: id ?? undefined, url: url ?? undefined, ...content } };
}

/** The one row that a request holds, as JSON, as a page or as a file. */
export async function requestItem(request: FastifyRequest<{ Querystring: ClassifyQuery }>): Promise<Item> {
  const { body, query } = request;
  const item = body instanceof Buffer ? await itemOfBytes(request, body) : itemOfRow(body as Row);
  if (query.url !== undefined) item.row.url ??= query.url;
  if (hasContent(item)) return item;
  throw new HttpError(400, NO_CONTENT.code, NO_CONTENT.message);
}

/**
 * Names a row by its content, so that two pastes, or two files of one name, are two pages. Undefined where the caller
 * has named it, by an address or an id.
 */
export function namedByContent({ body }: FastifyRequest, item: Item): Item | undefined {
  const { id = "Pasted page", url, title = "", html, text } = item.row;
  if (url || (item.row.id !== undefined && !(body instanceof Buffer))) return undefined;
  return { ...item, row: { ...item.row, id }, origin: `upload ${keyHash(title + keyHash(html ?? text ?? ""))}` };
}

/** In a batch, an empty row fails alone. */
export function batchItem(row: Row): Item {
  const item = itemOfRow(row);
  return hasContent(item) ? item : { ...item, failure: NO_CONTENT };
}

function hasContent({ row: { url, html, text, title } }: Item): boolean {
  return Boolean(url) || (html ?? text ?? title) !== undefined;
}

async function itemOfBytes(request: FastifyRequest<{ Querystring: ClassifyQuery }>, bytes: Buffer): Promise<Item> {
  const { name } = request.query;
  const contentType = request.headers["content-type"]!;
  const type = mediaTypeOf(request);
  if (type.includes("html")) return { row: { id: name, html: bytes }, contentType };
  const options =
    type === "text/plain" ? { inputFormat: "text" as const, encoding: CHARSET.exec(contentType)?.[1] } : {};
  const fileName = name ?? "upload";
  let item: Item | undefined;
  for await (const next of uploadItems({ name: fileName, bytes }, options)) {
    if (item) throw new HttpError(400, "several-rows", "The file holds several rows. Upload it as a batch.");
    item = next;
  }
  if (!item) throw new HttpError(400, "empty-input", "The file has no rows.");
  if (item.failure) throw new HttpError(400, item.failure.code, item.failure.message);
  if (item.row.id === fileName) item.row.id = name;
  return item;
}

/** The rows of a file that came in a request. It is only ever bytes: nothing that a request names is opened. */
export async function* uploadItems(upload: NamedBytes, options: SourceOptions = {}): AsyncGenerator<Item> {
  let sliceEnd = 0;
  for await (const item of await openSources([upload], options)) {
    yield item;
    // Bytes in memory never make their reader wait, so other requests would.
    if (performance.now() < sliceEnd) continue;
    await nextTurn();
    sliceEnd = performance.now() + PIPELINE_LIMITS.sliceMs;
  }
}
