import type { Command } from "commander";
import { PIPELINE_LIMITS } from "../../pipeline/limits.js";
import { QUEUE_LIMITS } from "../../runs/limits.js";
import { terminalText } from "../../runs/output/text-format.js";
import { databaseOf, optionalDatabaseOption } from "../database.js";
import { interruption } from "../interruption.js";
import { integer, seconds } from "../option-parsers.js";
import { tuneForBulk, tuneForStoring } from "../tune-v8.js";
import { fieldsOption, withModel } from "../with-model.js";

interface Flags {
  queue: string;
  model?: string;
  db?: string | true;
  preset?: string;
  threads?: number;
  lease: number;
}

export function register(program: Command): void {
  program
    .command("worker")
    .description("do the work of `classify --queue` runs, until stopped")
    .requiredOption("--queue <url>", "the Redis that hands out jobs, such as redis://host:6379")
    .option("-m, --model <file>", "the model that the runs use (default: the bundled one)")
    .addOption(fieldsOption())
    .addOption(optionalDatabaseOption("the directory of the runs that store their pages"))
    .option("--threads <n>", "threads that classify (default: by the load)", integer(1, PIPELINE_LIMITS.maxThreads))
    .option(
      "--lease <seconds>",
      "time until a dead worker's jobs go to others",
      seconds(1),
      QUEUE_LIMITS.leaseMs / 1000,
    )
    .action(work);
}

async function work({ queue, model: path, preset, db, threads, lease }: Flags): Promise<void> {
  const { serveQueue } = await import("../../runs/queue/serve-queue.js");
  const { crawlWork } = await import("../../crawl/crawl-queue.js");
  tuneForBulk();
  const log = (message: string): void => console.error(terminalText(message));
  const signal = interruption(() => log("Finishing the requests in flight, and handing the rest back."));
  await withModel({ model: path, preset, db: databaseOf(db) }, (model, directory) => {
    if (directory) tuneForStoring();
    if (signal.aborted) directory?.hurry();
    signal.addEventListener("abort", () => directory?.hurry());
    return serveQueue(queue, {
      model,
      directory,
      threads,
      leaseMs: Math.round(lease * 1000),
      signal,
      log,
      otherWork: crawlWork,
    });
  });
}
