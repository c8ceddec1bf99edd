import { randomUUID } from "node:crypto";
import { classifierOf } from "../core/model/classifier.js";
import type { Model } from "../core/model/model.js";
import { checkOptions } from "../core/options.js";
import { BUNDLED_MODEL } from "../core/platform.js";
import { readsNeighbours } from "../pipeline/first-pass.js";
import { checkNames, PIPELINE_OPTIONS } from "../pipeline/options.js";
import type { PageStore } from "../pipeline/page-store.js";
import { openPipeline } from "../pipeline/pipeline.js";
import { databaseFiles } from "../replace-file.js";
import { ClassifyRun } from "./classify-run.js";
import { EarlierRows } from "./earlier-rows.js";
import { type Executor, localExecutor, pipelineOptionsOf, type RunSettings } from "./executor.js";
import type { RunIdentity } from "./output/journal.js";
import type { RunMode } from "./output/plan-run.js";
import { jsonLinesFormat, type OutputFormat, type ResultFormat, textFormat } from "./output/result-format.js";
import { terminalText } from "./output/text-format.js";
import { openRunInput, type RunInput } from "./run-input.js";
import { openRunOutput, type RunOutput } from "./run-output.js";

export interface ClassifyRunOptions {
  model: Model;
  settings: RunSettings;
  format: OutputFormat;
  colour?: boolean;
  /** Starts CSV with a byte-order mark. */
  bom?: boolean;
  /** Standard output by default. */
  output?: string;
  /** Replace an output that holds something other than results. */
  overwrite?: boolean;
  /** Where the model came from, so that the output does not replace it. */
  modelFile?: string;
  mode: RunMode;
  threads?: number;
  /** A Redis URL. */
  queue?: string;
  /** Keeps the pages. The caller closes it. */
  directory?: PageStore;
  log: (message: string) => void;
  beforeStdout?: () => void;
}

/** Checks all that can be checked, then opens the output: a wrong call never costs the user an earlier result. */
export async function openClassifyRun(inputs: readonly string[], given: ClassifyRunOptions): Promise<ClassifyRun> {
  const options = { ...given, settings: { ...given.settings, directory: await given.directory?.id() } };
  const { model, settings, output: path, mode, beforeStdout } = options;
  checkOptions("classify", PIPELINE_OPTIONS, pipelineOptionsOf(settings, options.log));
  checkNames(classifierOf(model), settings.results);
  const hasFirstPass = readsNeighbours(model) && options.queue === undefined;
  const onColumns = (description: string, file: string): void =>
    options.log(terminalText(`${file}: reading ${description}`));
  const input = await openRunInput(
    inputs,
    { ...settings.sources, skipPaths: path ? [path] : [], onColumns },
    hasFirstPass,
  );
  const { skippedFiles } = input.sources;
  if (skippedFiles > 0) options.log(`Files passed over as no pages, such as images and scripts: ${skippedFiles}`);
  const format = await openFormat(input, options);
  const openExecutor = await prepareExecutor(input, options);
  let output: RunOutput | undefined;
  try {
    const identify = (): Promise<RunIdentity> => identityOfRun(input, options);
    const files = input.sources.files.map((file) => file.path);
    const read = [...inputs, ...files, options.modelFile ?? BUNDLED_MODEL, ...databaseFiles(options.directory?.name)];
    const guard = { inputs: read, overwrite: options.overwrite };
    output = await openRunOutput({ path, mode, format, guard, identify, beforeStdout });
    const isPiped = input.sources.totalBytes === undefined;
    const earlier = output.resumable && new EarlierRows(output.resumable, format, { path: path!, isPiped });
    return new ClassifyRun({ input, format, output, earlier, executor: await openExecutor(output) });
  } catch (error) {
    await output?.records.close(false);
    throw error;
  }
}

async function openFormat(input: RunInput, options: ClassifyRunOptions): Promise<ResultFormat> {
  if (options.format === "text") return textFormat(options.colour ?? false);
  if (options.format === "jsonl") return jsonLinesFormat;
  const { csvFormat } = await import("./output/csv-format.js");
  const onDropped = (name: string): void => options.log(`The column "${name}" is left out: the first row lacks it.`);
  const format = csvFormat(options.settings.results, input.carried, onDropped);
  return options.bom ? { ...format, header: `\ufeff${format.header}` } : format;
}

/** Tries a queue before the output is opened, and joins it after, when the run has its id. */
async function prepareExecutor(
  input: RunInput,
  { model, settings, threads, queue: address, directory, log }: ClassifyRunOptions,
): Promise<(output: RunOutput) => Promise<Executor>> {
  if (address === undefined) {
    const options = { ...pipelineOptionsOf(settings, log), model, threads, store: directory };
    return async () =>
      localExecutor(await openPipeline(options, { expectedBytes: input.sources.totalBytes }), settings.sources);
  }
  if (readsNeighbours(model)) log("A queue has no first pass: only pages stored with --db serve as neighbours.");
  const { connectRedis } = await import("./queue/connect-redis.js");
  (await connectRedis(address)).redis.disconnect();
  const { queueExecutor } = await import("./queue/queue-executor.js");
  return ({ resumable }) =>
    queueExecutor(model, settings, {
      address,
      run: resumable?.runId ?? randomUUID(),
      resumable: Boolean(resumable),
      log,
    });
}

/** The settings of fetching are no part of it: a retry may well be given more time. */
async function identityOfRun(input: RunInput, { model, settings, format }: ClassifyRunOptions): Promise<RunIdentity> {
  const { results, sources, directory: db } = settings;
  const shaping = Object.entries({
    format,
    ...results,
    render: Boolean(results.render),
    keepColumns: sources.keepColumns,
    db,
  });
  const flagOf = (name: string): string => name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  return {
    input: (await input.sources.fingerprint()) ?? null,
    model: model.id,
    settings: Object.fromEntries(
      shaping.flatMap(([name, value]) => (value || value === 0 ? [[flagOf(name), value]] : [])),
    ),
  };
}
