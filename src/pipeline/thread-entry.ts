import { pathToFileURL } from "node:url";
import { workerData } from "node:worker_threads";
import { loadClassifier } from "../core/model/load-model.js";
import { packageFile } from "../package-file.js";
import { doPageTasks, type Extractor, type PageTask, type TaskOutcome } from "./page-task.js";

/** A task as it is posted. Functions cannot be, so each extractor's is given by its name. */
export type PostedTask = Omit<PageTask, "extract"> & {
  extractors: [name: string, extractor: Omit<Extractor<unknown>, "extract">, exported: string][];
};

// Tinypool puts its own data first.
const model = await loadClassifier(workerData[1] as Uint8Array);
const modules = new Map<string, Record<string, Extractor<unknown>["extract"]>>();

/** The entry of a worker thread. */
export default async function doPostedTasks(posted: PostedTask[]): Promise<TaskOutcome[]> {
  const tasks: PageTask[] = [];
  for (const { row, context, extractors } of posted) {
    const extract: Record<string, Extractor<unknown>> = {};
    for (const [name, extractor, exported] of extractors) {
      const { file } = extractor;
      if (!modules.has(file)) modules.set(file, await import(pathToFileURL(packageFile(file)).href));
      extract[name] = { ...extractor, extract: modules.get(file)![exported]! };
    }
    tasks.push({ row, context, extract: extractors.length > 0 ? extract : undefined });
  }
  return doPageTasks(model, tasks);
}
