import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { WebtaxonError } from "../../core/errors.js";
import type { Classifier } from "../../core/model/classifier.js";
import { loadClassifier } from "../../core/model/load-model.js";
import { adaptModel } from "../../directory/adapt-model.js";
import { reclassify } from "../../directory/reclassify.js";
import { packageFile } from "../../package-file.js";
import type { Adaptation, PageChange } from "../schemas/adaptation.js";
import type { ModelJob } from "../schemas/jobs.js";
import type { Services } from "../services.js";
import type { AdaptOutcome, AdaptRequest } from "./adapt-thread.js";
import type { JobRun } from "./job-run.js";
import type { ProgressOf } from "./job-store.js";

/** The fewest with which reclassifying leaves the main thread. */
const THREADS = 2;
/** They are part of the job's progress, which is stored at every heartbeat. */
const LISTED_CHANGES = 1_000;

type Needs = Pick<Services, "options" | "directory" | "models">;
type Progress = ProgressOf<ModelJob>;

/** Adapts the model, where the job is to and has not yet, then has the model in use judge the stored pages. */
export async function runModelJob(run: JobRun<unknown, Progress>, needs: Needs): Promise<void> {
  const { directory, models } = needs;
  const progress = run.progress();
  run.progress = (): Progress => progress;
  if (run.row.kind === "adapt" && !progress.adaptation) {
    const { model, adaptation } = await adapt(needs);
    run.signal.throwIfAborted();
    if (model.id !== models.model.id) await directory.keepModel(model);
    await models.refresh();
    progress.adaptation = adaptation;
  }
  await models.refresh();
  await models.handedOver();
  progress.total = (await directory.counts()).pages;
  await run.heartbeat();
  const earlier = progress.done;
  const onProgress = ({ done }: { done: number }): void => {
    progress.done = Math.min(earlier + done, progress.total!);
  };
  progress.changed ??= 0;
  progress.changes ??= [];
  const onChange = (change: PageChange): void => {
    if (progress.changed!++ < LISTED_CHANGES) progress.changes!.push(change);
  };
  await reclassify(directory, models.model, { threads: THREADS, signal: run.signal, onProgress, onChange });
  progress.done = progress.total;
}

async function adapt({ options, directory, models }: Needs): Promise<{ model: Classifier; adaptation: Adaptation }> {
  // No other thread can see a database in memory.
  if (directory.name === ":memory:") {
    const { model, ...adaptation } = await adaptModel(directory, models.model);
    return { model, adaptation };
  }
  const workerData: AdaptRequest = { db: options.db, model: models.model.toBytes() };
  const thread = new Worker(packageFile("dist/server/jobs/adapt-thread.js"), { workerData, execArgv: [] });
  const [outcome] = (await once(thread, "message")) as [AdaptOutcome];
  if ("bytes" in outcome) return { model: await loadClassifier(outcome.bytes), adaptation: outcome.adaptation };
  const remedy = outcome.code === "no-corrections" ? "Correct some stored pages first." : "Try again.";
  throw new WebtaxonError(outcome.code, outcome.message, { remedy });
}
