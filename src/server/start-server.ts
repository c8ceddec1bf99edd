import { type AddressInfo, isIPv6 } from "node:net";
import { availableParallelism } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf, WebtaxonError } from "../core/errors.js";
import { Directory } from "../directory/directory.js";
import { PACKAGE } from "../package-file.js";
import { PIPELINE_LIMITS } from "../pipeline/limits.js";
import { ActiveModel } from "./active-model.js";
import { buildApp } from "./build-app.js";
import { runCollect } from "./categories/collect-job.js";
import { ModelChoice } from "./categories/model-choice.js";
import { SetStore } from "./categories/set-store.js";
import { Teachers } from "./categories/teachers.js";
import { Backlog } from "./guards/backlog.js";
import { tokenFor } from "./guards/token.js";
import { runBatch } from "./jobs/batch-job.js";
import { runCrawl } from "./jobs/crawl-job.js";
import { JobRunner, type JobWork } from "./jobs/job-runner.js";
import { JobStore } from "./jobs/job-store.js";
import { runModelJob } from "./jobs/model-job.js";
import { SERVER_LIMITS } from "./limits.js";
import { Metrics } from "./metrics.js";
import { Pipelines } from "./pipelines.js";
import type { Job } from "./schemas/jobs.js";
import type { ServerOptions } from "./server-options.js";
import type { App, Services } from "./services.js";
import { watchRequests } from "./watch-requests.js";

interface RunningServer {
  url: string;
  token: string | undefined;
  directory: Directory;
  /** Answers the requests that it has accepted, and leaves unfinished jobs for the next start. */
  close(): Promise<void>;
}

export async function startServer(given: ServerOptions): Promise<RunningServer> {
  const options = { ...given, token: tokenFor(given) };
  const stop = new AbortController();
  const opened: { close(): Promise<void> }[] = [];
  const closeAll = async (): Promise<void> => {
    for (const part of opened.splice(0).reverse()) await part.close();
  };
  try {
    const services = await openServices(options, stop.signal, opened);
    const app = await buildApp(services);
    const finishRequests = watchRequests(app);
    const url = await listen(app, options);
    const beating = beat(services);
    const close = async (): Promise<void> => {
      stop.abort();
      services.directory.hurry();
      await Promise.all([finishRequests(), services.runner.close(), beating]);
      await closeAll();
    };
    let closed: Promise<void> | undefined;
    return { url, token: options.token, directory: services.directory, close: () => (closed ??= close()) };
  } catch (error) {
    await closeAll();
    throw error;
  }
}

async function openServices(
  options: ServerOptions,
  stopping: AbortSignal,
  opened: { close(): Promise<void> }[],
): Promise<Services> {
  const { version } = PACKAGE;
  const directory = await Directory.open(options.db, { log: options.log });
  opened.push(directory);
  const threads = options.threads ?? Math.min(availableParallelism(), PIPELINE_LIMITS.defaultThreads);
  const models = await ActiveModel.open(directory, options.model, threads);
  opened.push(models);
  const metrics = new Metrics();
  const pipelines = new Pipelines(directory, metrics, options);
  opened.push(pipelines);
  const jobs = new JobStore(directory);
  const sets = new SetStore(directory);
  const teachers = new Teachers(sets);
  const modelChoice = new ModelChoice(models, sets, teachers, threads);
  opened.push(teachers, modelChoice);
  const categories = { sets, teachers, modelChoice };
  const parts = { options, version, directory, models, metrics, pipelines, jobs, stopping, ...categories };
  const work: Record<Job["kind"], JobWork> = {
    batch: (run) => runBatch(run, parts),
    crawl: (run) => runCrawl(run, parts),
    collect: (run) => runCollect(run, parts),
    adapt: (run) => runModelJob(run, parts),
    reclassify: (run) => runModelJob(run, parts),
  };
  return { ...parts, runner: new JobRunner(jobs, work, options.log), backlog: new Backlog() };
}

async function listen(app: App, { host, port }: ServerOptions): Promise<string> {
  try {
    await app.listen({ host, port });
  } catch (cause) {
    const isTaken = (cause as NodeJS.ErrnoException).code === "EADDRINUSE";
    const reason = isTaken ? "another program is using it" : messageOf(cause);
    throw new WebtaxonError("cannot-listen", `Cannot listen on port ${port} of ${host}: ${reason}.`, {
      value: port,
      remedy: isTaken ? "Choose another with --port." : "Check --host and --port.",
      cause,
    });
  }
  // Nobody can browse to "every address", but this machine is one of them.
  const name = host === "0.0.0.0" ? "127.0.0.1" : host === "::" ? "::1" : host;
  return `http://${isIPv6(name) ? `[${name}]` : name}:${(app.server.address() as AddressInfo).port}`;
}

/** Keeps jobs going and follows the directory's model, until the server stops. */
async function beat({ runner, models, options, stopping }: Services): Promise<void> {
  let lastProblem: string | undefined;
  while (!stopping.aborted) {
    const outcomes = await Promise.allSettled([runner.heartbeat(), models.refresh()]);
    const failure = outcomes.find((outcome) => outcome.status === "rejected");
    const problem = failure && messageOf(failure.reason);
    if (problem && problem !== lastProblem) options.log(problem);
    lastProblem = problem;
    await sleep(SERVER_LIMITS.heartbeatMs, undefined, { signal: stopping }).catch(() => {});
  }
}
