import { type Command, Option } from "commander";
import { UsageError, WebtaxonError } from "../../core/errors.js";
import type { Model } from "../../core/model/model.js";
import type { Directory } from "../../directory/directory.js";
import { LIMITS } from "../../net/limits.js";
import { PIPELINE_LIMITS } from "../../pipeline/limits.js";
import type { ResultSettings } from "../../pipeline/options.js";
import type { ClassifyRunOptions } from "../../runs/open-classify-run.js";
import { isPacked, OUTPUT_FORMATS, PACKED_FORMATS, type RunFormat } from "../../runs/output/result-format.js";
import type { SourceOptions } from "../../sources/source.js";
import { databaseOf, optionalDatabaseOption } from "../database.js";
import { addFetchOptions, type FetchFlags, fetchSettingsOf } from "../fetch-options.js";
import { interruption } from "../interruption.js";
import { byteSize, decimal, integer, repeated, seconds } from "../option-parsers.js";
import { defaultFormat, overwriteOption } from "../output-options.js";
import { ProgressBar } from "../progress-bar.js";
import { addRenderOptions, type RenderFlags, renderOptionsOf } from "../render-options.js";
import { addSourceOptions } from "../source-options.js";
import { summaryLines } from "../summary-text.js";
import { tuneForBulk, tuneForStoring } from "../tune-v8.js";
import { fieldsOption, withModel } from "../with-model.js";

interface Flags extends Omit<ResultSettings, "render">, SourceOptions, FetchFlags, RenderFlags {
  model?: string;
  db?: string | true;
  preset?: string;
  format?: RunFormat;
  only?: string[];
  output?: string;
  overwrite?: boolean;
  fetch: boolean;
  bom?: boolean;
  resume?: boolean;
  retryFailed?: boolean;
  threads?: number;
  queue?: string;
  networkWait: number;
  quiet?: boolean;
}

export function register(program: Command): void {
  const command = program
    .command("classify")
    .description("say what pages are about")
    .argument("<input...>", "URLs, domains, files, folders, or - for standard input")
    .option("-m, --model <file>", "a model of your own (default: the bundled one)")
    .addOption(fieldsOption())
    .option("--top <n>", "add runners-up until there are n topics", integer(1, 1000))
    .option("--min-score <score>", "the least probability of the best root; 0 always answers", decimal(0, 1))
    .option("--explain", "add the words that decided")
    .option("--scores", "add every root's probability")
    .option("--iab", "add IAB Content Taxonomy ids")
    .option("--names <language>", "language of the topics' names, such as ro")
    .option("--site", "judge each address by its site's front page and a few inner pages")
    .option("--max-bytes <size>", "cut pages at this size (default: 10MB)", byteSize)
    .optionsGroup("Output:")
    .addOption(
      new Option("-f, --format <name>", "default: text on a terminal, else jsonl").choices([
        ...OUTPUT_FORMATS,
        ...PACKED_FORMATS,
      ]),
    )
    .option("-o, --output <file>", "write to a file, whose ending sets the format; FOLDER/ for one for each input")
    .option("--only <topic>", "write only the rows in this topic or under it; repeat it for more", repeated)
    .addOption(overwriteOption())
    .addOption(optionalDatabaseOption("also keep the pages in a directory"))
    .option("--keep-columns", "carry the input's columns into the output")
    .option("--bom", "start CSV with a byte-order mark, by which Excel knows UTF-8")
    .option("--resume", "finish the output of a run that was stopped")
    .option("--retry-failed", "do the rows of the output that have an error again")
    .option("-q, --quiet", "print no progress and no summary")
    .optionsGroup("Large runs:")
    .option(
      "--threads <n>",
      "threads that classify (default: by the input's size)",
      integer(1, PIPELINE_LIMITS.maxThreads),
    )
    .option("--queue <url>", "have the workers at a Redis do the work");
  addFetchOptions(addRenderOptions(addSourceOptions(command)))
    .option(
      "--network-wait <seconds>",
      "wait for a dead network; 0 records failures",
      seconds(0),
      LIMITS.outagePauseMs / 1000,
    )
    .action(classify);
}

function classify(inputs: string[], flags: Flags): Promise<void> {
  return withModel({ ...flags, db: databaseOf(flags.db) }, async (model, directory) => {
    await classifyWith(model, directory, inputs, flags);
    if (directory) await (await import("../../directory/ranks/update-ranks.js")).updateRanksIfDue(directory);
  });
}

async function classifyWith(
  model: Model,
  directory: Directory | undefined,
  inputs: string[],
  flags: Flags,
): Promise<void> {
  const started = performance.now();
  let bar: ProgressBar | undefined;
  const log = (message: string): void => {
    if (bar) bar.log(message);
    else if (!flags.quiet) console.error(message);
  };
  const options = { ...(await runOptions(flags)), model, directory, log, beforeStdout: (): void => bar?.clear() };
  const { openClassifyRun } = await import("../../runs/open-classify-run.js");
  try {
    const run = await openClassifyRun(inputs, options);
    tuneForBulk();
    if (directory) tuneForStoring();
    if (!flags.quiet) bar = new ProgressBar("rows", () => run.progress);
    const interrupt = interruption(() => {
      log("Finishing the requests in flight. Press Ctrl-C again to stop at once.");
      directory?.hurry();
    });
    await run.execute(interrupt);
    const { summary } = run;
    if (summary.rows !== 1 || flags.output || summary.leftOut > 0) {
      for (const line of summaryLines(summary, run.progress.done, (performance.now() - started) / 1000)) log(line);
    }
    if (summary.allFailed) process.exitCode = 1;
  } catch (error) {
    const code = error instanceof WebtaxonError ? error.code : undefined;
    if (code === "network-down") throw withNetworkAdvice(error as WebtaxonError);
    if (code !== "closed-pipe") throw error;
  } finally {
    bar?.stop();
    // A read that waits for a pipe or a terminal would keep the process alive.
    if (inputs.includes("-")) process.stdin.destroy();
  }
}

async function runOptions(flags: Flags): Promise<Omit<ClassifyRunOptions, "log" | "model">> {
  const output = flags.output === "-" ? undefined : flags.output;
  const format = formatOf(flags.format, output);
  checkFormat(format, output, flags);
  const { resultSettings } = await import("../../pipeline/options.js");
  const { inputFormat, sheet, encoding, maxBytes, keepColumns } = flags;
  const keepTypes = keepColumns && format !== "csv";
  const { urlColumn, htmlColumn, textColumn, titleColumn, idColumn } = flags;
  const columns = { urlColumn, htmlColumn, textColumn, titleColumn, idColumn };
  return {
    settings: {
      results: resultSettings({ ...flags, render: renderOptionsOf(flags) }),
      sources: { inputFormat, sheet, encoding, maxBytes, keepColumns, keepTypes, ...columns, offline: !flags.fetch },
      fetch: fetchSettingsOf(flags),
      networkWaitMs: Math.ceil(flags.networkWait * 1000),
    },
    format,
    bom: flags.bom,
    only: flags.only,
    colour: output === undefined && process.stdout.isTTY && process.stdout.hasColors(),
    output,
    overwrite: flags.overwrite,
    modelFile: flags.model,
    mode: flags.retryFailed ? "revise" : flags.resume ? "resume" : "new",
    threads: flags.threads,
    queue: flags.queue,
  };
}

function formatOf(asked: RunFormat | undefined, output: string | undefined): RunFormat {
  const name = output?.toLowerCase().replace(/\.(?:json|ndjson|jsonl)\.(gz|zst)d?$/, ".jsonl.$1");
  const packed = PACKED_FORMATS.find((format) => name?.endsWith(`.${format}`));
  if (asked === "jsonl" && packed?.startsWith("jsonl.")) return packed;
  return asked ?? packed ?? defaultFormat(output);
}

function checkFormat(format: RunFormat, output: string | undefined, { keepColumns, bom }: Flags): void {
  const refusal = (problem: string, remedy: string): UsageError =>
    new UsageError("invalid-option", problem, { value: format, remedy });
  if (bom && format !== "csv") throw refusal("Only CSV takes a byte-order mark.", "Add --format csv to --bom.");
  if (keepColumns && format === "text") {
    throw refusal("Text has no columns to keep.", "Add --format csv, or another format, to --keep-columns.");
  }
  if (isPacked(format) && output === undefined && process.stdout.isTTY) {
    throw refusal(`A terminal cannot show ${format}.`, "Add --output FILE.");
  }
}

function withNetworkAdvice(error: WebtaxonError): WebtaxonError {
  return new WebtaxonError(error.code, error.message, {
    remedy: "--resume finishes an --output file. If these sites really are dead, add --network-wait 0.",
    cause: error,
  });
}
