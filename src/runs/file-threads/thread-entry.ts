import { on } from "node:events";
import { serialize } from "node:v8";
import { type MessagePort, workerData } from "node:worker_threads";
import { loadClassifier } from "../../core/model/load-model.js";
import { identityOf } from "../../core/result.js";
import { needsFetching } from "../../core/row.js";
import { mapInOrder } from "../../pipeline/ordering/map-in-order.js";
import { openPipeline } from "../../pipeline/pipeline.js";
import { keptSize } from "../../sources/kept-columns.js";
import type { Item } from "../../sources/source.js";
import { orderOf, type RunItem, type RunSettings } from "../executor.js";
import { FILE_THREAD_LIMITS } from "../limits.js";
import { readArchive } from "../run-input.js";

export interface FileTask {
  path: string;
  settings: RunSettings;
  /** Takes each serialised `Parcel` and then `null`, and sends a message back for each parcel that has been taken. */
  port: MessagePort;
}

export interface Parcel {
  items: RunItem[];
  bytesRead: number;
}

// Tinypool puts its own data first.
const model = await loadClassifier(workerData[1] as Uint8Array);

/** The entry of a thread that reads and classifies whole files. */
export default async function classifyFile({ path, settings, port }: FileTask): Promise<void> {
  const pipeline = await openPipeline({ ...settings.results, model, threads: 1, fetch: false }, {});
  // Only the main thread fetches, since only one fetcher can keep to a host's limit.
  const classify = async (item: Item): Promise<RunItem> => {
    if (!item.failure && needsFetching(item.row)) return item;
    const result = await pipeline.classifyItem(item);
    return { row: identityOf(result), columns: item.columns, result };
  };
  const receipts = on(port, "message");
  const parcel: Parcel = { items: [], bytesRead: 0 };
  let [sent, size] = [0, 0];
  const send = async (): Promise<void> => {
    port.postMessage(serialize(parcel));
    parcel.items = [];
    size = 0;
    if (++sent >= FILE_THREAD_LIMITS.openParcels) await receipts.next();
  };
  const items = readArchive(path, settings.sources, (bytes) => {
    parcel.bytesRead = bytes;
  });
  for await (const item of mapInOrder(items, classify, orderOf(pipeline.order, settings.sources))) {
    size += keptSize(item.columns);
    if (parcel.items.push(item) >= FILE_THREAD_LIMITS.parcelRows || size >= FILE_THREAD_LIMITS.parcelBytes)
      await send();
  }
  await send();
  port.postMessage(null);
  await pipeline.close();
}
