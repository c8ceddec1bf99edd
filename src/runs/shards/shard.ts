import { readFileSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { mapInOrder } from "../../pipeline/ordering/map-in-order.js";
import type { ItemPipeline } from "../../pipeline/pipeline.js";
import { topicFilter } from "../../pipeline/topic-filter.js";
import type { Item, SourceFile } from "../../sources/source.js";
import { orderOf, type RunItem, type RunSettings } from "../executor.js";
import { type OutputShape, openEncoder } from "../output/encode-rows.js";
import type { RunIdentity } from "../output/journal.js";
import { digestOf, type OutputRow } from "../output/result-format.js";
import { writeWhole } from "../output/whole-file.js";
import { peek } from "../run-input.js";
import { type RunCounts, RunSummary } from "../run-summary.js";

/** One input file and its own output. Plain data. */
export interface Shard {
  input: SourceFile;
  output: string;
  shape: OutputShape;
  identity: RunIdentity;
}

/** Kept beside a finished output: what it was made from, and how its rows fared. */
export interface Receipt extends RunIdentity {
  counts: RunCounts;
}

export interface ShardWork {
  pipeline: ItemPipeline;
  settings: RunSettings;
  /** The input's rows, from the first. It may be called twice. */
  read: () => AsyncIterable<Item>;
  /** The same rows from a thread that has classified them, to be written in their place. */
  classified?: AsyncIterable<RunItem> | undefined;
  signal: AbortSignal;
  log: (message: string) => void;
  onRow?: () => void;
}

/** Classifies one file into its output, which appears whole or not at all. */
export async function writeShard({ output, shape, identity }: Shard, work: ShardWork): Promise<RunCounts> {
  const { pipeline, settings, read, classified, signal, log, onRow } = work;
  const { model } = pipeline;
  const isWanted = topicFilter(model, { ...settings.results, ...shape });
  const summary = new RunSummary();
  const { sample, items, close } = await peek(read());
  if (classified) await close();
  const classify = async (item: RunItem): Promise<OutputRow> => ({
    result: item.result ?? (await pipeline.classifyItem(item)),
    columns: item.columns,
  });
  async function* rows(): AsyncGenerator<OutputRow> {
    const order = { ...orderOf(pipeline.order, settings.sources), signal };
    for await (const row of mapInOrder(pipeline.previewed(classified ?? items, signal), classify, order)) {
      summary.add(digestOf(row.result));
      onRow?.();
      if (isWanted(row.result)) yield row;
      else summary.leftOut++;
    }
    // A crash must not leave the new output with the old one's receipt.
    rmSync(receiptPath(output), { force: true });
  }
  try {
    const encode = await openEncoder({ sample, files: [read] }, { ...shape, model, settings, log });
    await writeWhole(output, encode(rows()));
  } catch (error) {
    void close();
    throw error;
  }
  const receipt: Receipt = { ...identity, counts: summary.counts };
  await writeWhole(receiptPath(output), [JSON.stringify(receipt)]);
  return receipt.counts;
}

/** Undefined where there is none, or it is damaged: the file is then done again. */
export function readReceipt(output: string): Receipt | undefined {
  try {
    const receipt = JSON.parse(readFileSync(receiptPath(output), "utf8")) as Receipt;
    return receipt.settings && receipt.counts.errors ? receipt : undefined;
  } catch {
    return undefined;
  }
}

/** Hidden, so that a program that reads the folder as one table passes over it. */
function receiptPath(output: string): string {
  return join(dirname(output), `.${basename(output)}.webtaxon-done`);
}
