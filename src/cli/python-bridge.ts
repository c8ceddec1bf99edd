// The process behind the Python package. The command would not do: it holds results back to write them in bulk, and
// JSON Lines cannot carry a page's bytes. `python/src/webtaxon/_process.py` is the other end.
//
// A message is a 32-bit little-endian length and that much JSON. The first one in holds the options, and the first one
// out says how to batch. After that a batch of rows gets one answer, in any order, and `null` ends the process.

import { isUtf8 } from "node:buffer";
import { UsageError, WebtaxonError } from "../core/errors.js";
import { LINK_LIMITS } from "../core/features/links/limits.js";
import { loadModel } from "../core/model/load-model.js";
import { MAX_PAGE_BYTES, MOST_SCANNED_BYTES } from "../core/page/limits.js";
import { UTF8_MARK } from "../core/page/read-page.js";
import type { Result } from "../core/result.js";
import type { InputRow } from "../core/row.js";
import { readsNeighbours } from "../pipeline/first-pass.js";
import type { PipelineOptions } from "../pipeline/options.js";
import { openPipeline, type Pipeline } from "../pipeline/pipeline.js";
import { ByteReader } from "../sources/byte-reader.js";
import { tuneForBulk } from "./tune-v8.js";

/** Enough under way to keep eight threads busy. */
const BATCHING = { rows: 256, bytes: 1024 * 1024, underWay: 16 };
/** A page's neighbours are those of its batch, so the batch is as large as a run's group. */
const LINKED_BATCHING = { rows: LINK_LIMITS.groupRows, bytes: LINK_LIMITS.groupBytes, underWay: 1 };

/**
 * Each field as its length. The fields' bytes follow the message: UTF-8, but for `htmlBytes`. A null field or row stands
 * for a value of the wrong type.
 */
type RowLengths = Partial<Record<"id" | "url" | "html" | "htmlBytes" | "title" | "text", number | null>> | null;

interface Batch {
  number: number;
  rows: RowLengths[];
}

let maxBytes = MAX_PAGE_BYTES;
const input = new ByteReader(process.stdin[Symbol.asyncIterator]());

async function readExactly(length: number): Promise<Buffer> {
  const bytes = await input.read(length);
  // Python has gone, and with it whoever wanted the answers.
  if (bytes.length < length) process.exit();
  return bytes;
}

async function receive<Message>(): Promise<Message> {
  return JSON.parse((await readExactly((await readExactly(4)).readUInt32LE())).toString());
}

function send(message: object): void {
  const json = JSON.stringify(message);
  // Half a surrogate pair, as at the end of a cut title, would give Python a string that it cannot print or store.
  const bytes = Buffer.from(`....${json.includes("\\ud") ? JSON.stringify(message, wellFormed) : json}`);
  bytes.writeUInt32LE(bytes.length - 4);
  process.stdout.write(bytes);
}

function wellFormed(_key: string, value: unknown): unknown {
  return typeof value === "string" ? Buffer.from(value).toString() : value;
}

/** Any other error is a bug: it ends the process, and Python shows its trace. */
function refusal(error: unknown): object {
  if (!(error instanceof WebtaxonError)) throw error;
  return { error: { code: error.code, message: error.message, isUsage: error instanceof UsageError } };
}

/** The scanner reads bytes, so a page stays bytes, behind a mark that overrules any encoding that it declares. */
function htmlOf(utf8: Buffer): Buffer | string {
  const isPlain =
    utf8.length > 0 && utf8[0] !== UTF8_MARK[0] && utf8.length + UTF8_MARK.length <= maxBytes && isUtf8(utf8);
  return isPlain ? Buffer.concat([UTF8_MARK, utf8]) : utf8.toString();
}

async function readRow(lengths: RowLengths): Promise<InputRow | null> {
  if (!lengths) return null;
  const row: Record<string, unknown> = {};
  for (const [field, length] of Object.entries(lengths)) {
    if (length === null) row[field] = {};
    else if (field === "htmlBytes") row.html = await readExactly(length);
    else if (field === "html") row.html = htmlOf(await readExactly(length));
    else row[field] = (await readExactly(length)).toString();
  }
  return row;
}

async function answer(pipeline: Pipeline, number: number, rows: (InputRow | null)[]): Promise<void> {
  const results: Result[] = [];
  try {
    for await (const result of pipeline.classifyAll(rows as InputRow[])) results.push(result);
    send({ number, results });
  } catch (error) {
    send({ number, ...refusal(error) });
  }
}

async function open(): Promise<Pipeline> {
  const { model: file, ...options } = await receive<Omit<PipelineOptions, "model"> & { model?: string }>();
  const model = await loadModel(file);
  const pipeline = await openPipeline({ ...options, model });
  const batching = readsNeighbours(model) ? LINKED_BATCHING : BATCHING;
  maxBytes = Math.min(options.maxBytes ?? MAX_PAGE_BYTES, MOST_SCANNED_BYTES);
  send({ number: 0, model: model.name, labels: model.labels, batching, maxBytes });
  return pipeline;
}

process.stdout.on("error", () => process.exit());
const pipeline = await open().catch((error) => send({ number: 0, ...refusal(error) }));
tuneForBulk();
for (let batch = await receive<Batch | null>(); batch && pipeline; batch = await receive<Batch | null>()) {
  const rows = [];
  for (const lengths of batch.rows) rows.push(await readRow(lengths));
  void answer(pipeline, batch.number, rows);
}
process.exit();
