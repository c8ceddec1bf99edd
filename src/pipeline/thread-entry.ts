import { workerData } from "node:worker_threads";
import { loadModel } from "../core/model/load-model.js";
import { doPageTask, loadRecorder, type PageOutcome, type PageTask } from "./page-task.js";

// Tinypool puts its own data first.
const model = await loadModel(workerData[1] as Uint8Array);

/** The entry of a worker thread. */
export default async function classifyBatch(tasks: PageTask[]): Promise<PageOutcome[]> {
  const recorder = tasks.some((task) => task.extract?.record) ? await loadRecorder() : undefined;
  return tasks.map((task) => doPageTask(model, task, recorder));
}
