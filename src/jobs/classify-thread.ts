import { workerData } from "node:worker_threads";
import { loadModel } from "../model/load-model.js";
import { doPageTask, type PageOutcome, type PageTask } from "./page-task.js";

// Tinypool puts its own data first.
const model = await loadModel(workerData[1] as Uint8Array);

/** The entry of a worker thread. */
export default function classifyBatch(tasks: PageTask[]): PageOutcome[] {
  return tasks.map((task) => doPageTask(model, task));
}
