// The process behind the Python package. The command would not do: it holds results back to write them in bulk, and
// JSON Lines cannot carry a page's bytes. `python/src/webtaxon/_process.py` is the other end.
//
// A message in is a frame of JSON and its rows' bytes; one out is a 32-bit little-endian length and that much JSON. The
// first one in holds the options, and the first one out says how to batch. After that a batch of rows gets one answer,
// in any order, and `null` ends the process.

import { UsageError, WebtaxonError } from "../core/errors.js";
import { LINK_LIMITS } from "../core/features/links/limits.js";
import { loadModel } from "../core/model/load-model.js";
import { MAX_PAGE_BYTES, MOST_SCANNED_BYTES } from "../core/page/limits.js";
import type { Result } from "../core/result.js";
import type { InputRow } from "../core/row.js";
import { readsNeighbours } from "../pipeline/first-pass.js";
import type { PipelineOptions } from "../pipeline/options.js";
import { openPipeline, type Pipeline } from "../pipeline/pipeline.js";
import { readFrames } from "./read-frames.js";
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

type Options = Omit<PipelineOptions, "model"> & { model?: string };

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

function rowsOf({ rows }: Batch, bytes: Buffer): (InputRow | null)[] {
  let end = 0;
  return rows.map((lengths) => {
    if (!lengths) return null;
    const row: Record<string, unknown> = {};
    for (const field in lengths) {
      const length = lengths[field as keyof typeof lengths] ?? null;
      const start = end;
      end += length ?? 0;
      if (field === "htmlBytes") row.html = bytes.subarray(start, end);
      else row[field] = length === null ? {} : bytes.toString("utf8", start, end);
    }
    return row;
  });
}

async function answer(pipeline: Pipeline, batch: Batch, bytes: Buffer): Promise<void> {
  const { number } = batch;
  const results: Result[] = [];
  try {
    for await (const result of pipeline.classifyAll(rowsOf(batch, bytes) as InputRow[])) results.push(result);
    send({ number, results });
  } catch (error) {
    send({ number, ...refusal(error) });
  }
}

async function open({ model: file, ...options }: Options): Promise<Pipeline> {
  const model = await loadModel(file);
  const pipeline = await openPipeline({ ...options, model });
  const batching = readsNeighbours(model) ? LINKED_BATCHING : BATCHING;
  const maxBytes = Math.min(options.maxBytes ?? MAX_PAGE_BYTES, MOST_SCANNED_BYTES);
  send({ number: 0, model: model.name, labels: model.labels, batching, maxBytes });
  tuneForBulk();
  return pipeline;
}

let opened: Promise<Pipeline | undefined> | undefined;

function receive(json: Buffer, bytes: Buffer): void {
  const message: unknown = JSON.parse(json.toString());
  if (message === null) process.exit();
  if (opened) void opened.then((pipeline) => pipeline && answer(pipeline, message as Batch, bytes));
  else opened = open(message as Options).catch((error) => void send({ number: 0, ...refusal(error) }));
}

// Python has gone, and with it whoever wanted the answers.
process.stdout.on("error", () => process.exit());
readFrames(receive).on("close", () => process.exit());
