import { sep } from "node:path";
import { classifierOf } from "../core/model/classifier.js";
import type { Model } from "../core/model/model.js";
import { checkOptions } from "../core/options.js";
import { BUNDLED_MODEL } from "../core/platform.js";
import { readsNeighbours } from "../pipeline/first-pass.js";
import { checkNames, PIPELINE_OPTIONS } from "../pipeline/options.js";
import type { PageStore } from "../pipeline/page-store.js";
import { type ItemPipeline, openPipeline } from "../pipeline/pipeline.js";
import { topicFilter } from "../pipeline/topic-filter.js";
import { databaseFiles, type OutputGuard } from "../replace-file.js";
import { openSources } from "../sources/open-sources.js";
import type { SourceFile, Sources } from "../sources/source.js";
import { ClassifyRun, type Run } from "./classify-run.js";
import { EarlierRows } from "./earlier-rows.js";
import { type Executor, localExecutor, pipelineOptionsOf, type RunSettings } from "./executor.js";
import type { FileThreads } from "./file-threads/file-threads.js";
import { defaultFileThreads, suitsFileThreads } from "./file-threads/suits-file-threads.js";
import { type OutputShape, openEncoder, openLineFormat } from "./output/encode-rows.js";
import type { RunIdentity } from "./output/journal.js";
import type { RunMode } from "./output/plan-run.js";
import { isPacked } from "./output/result-format.js";
import { terminalText } from "./output/text-format.js";
import { openRunInput, type RunInput } from "./run-input.js";
import { isFile, openRunOutput, type RunOutput } from "./run-output.js";

export interface ClassifyRunOptions extends OutputShape {
  model: Model;
  settings: RunSettings;
  /** Standard output by default. A name that ends in a slash is a folder, with one output for each input file. */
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
export async function openClassifyRun(inputs: readonly string[], given: ClassifyRunOptions): Promise<Run> {
  const options = { ...given, settings: { ...given.settings, directory: await given.directory?.id() } };
  const { model, settings, output: path, mode, beforeStdout } = options;
  checkOptions("classify", PIPELINE_OPTIONS, pipelineOptionsOf(settings, options.log));
  checkNames(classifierOf(model), settings.results);
  const isWanted = topicFilter(model, { ...settings.results, only: options.only });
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
  const files = input.sources.files.map((file) => file.path);
  const read = [...inputs, ...files, options.modelFile ?? BUNDLED_MODEL, ...databaseFiles(options.directory?.name)];
  const guard = { inputs: read, overwrite: options.overwrite };
  if (isFolder(path)) return openFolderRun(inputs, input, guard, options);

  // A filtered file does not show how far its run came.
  const isWhole = isPacked(options.format) || (options.only && options.format !== "text" && isFile(path));
  const format = await (isWhole ? openEncoder : openLineFormat)(input, options);
  const openExecutor = await prepareExecutor(input, options);
  let output: RunOutput | undefined;
  try {
    const identify = (): Promise<RunIdentity> => identityOfRun(input.sources, options);
    output = await openRunOutput({ path, mode, format, guard, identify, beforeStdout });
    const { resumable } = output;
    const isPiped = input.sources.totalBytes === undefined;
    const earlier = resumable && new EarlierRows(resumable, output.format!, { path: resumable.path, isPiped });
    return new ClassifyRun({ input, isWanted, output, earlier, executor: await openExecutor(output) });
  } catch (error) {
    await output?.records.close(false);
    throw error;
  }
}

function isFolder(path: string | undefined): boolean {
  return path !== undefined && (path.endsWith("/") || path.endsWith(sep));
}

async function openFolderRun(
  inputs: readonly string[],
  input: RunInput,
  guard: OutputGuard,
  options: ClassifyRunOptions,
): Promise<Run> {
  const { model, settings, format, bom, only, mode, queue: address, log } = options;
  const folder = options.output!;
  await input.close();
  const { planShards } = await import("./shards/plan-shards.js");
  const { FolderRun, localShardWriter } = await import("./shards/folder-run.js");
  const identify = async ({ path }: { path: string }): Promise<RunIdentity> => {
    const identity = await identityOfRun(await openSources([path], settings.sources), options);
    // Unlike one output's hidden results, these files have lost the other rows.
    return only ? { ...identity, settings: { ...identity.settings, only: only.toSorted().join() } } : identity;
  };
  const { files } = input.sources;
  const plan = await planShards({ inputs, files, folder, shape: { format, bom, only }, mode, guard, identify });
  if (plan.finished.length > 0) log(`Files finished by an earlier run: ${plan.finished.length} of ${files.length}`);
  if (address === undefined) {
    const threads = input.holdsPages
      ? await fileThreadsFor(
          plan.open.map((shard) => shard.input),
          options,
        )
      : undefined;
    return new FolderRun(plan, localShardWriter(await ownPipeline(input, options, threads), settings, log, threads));
  }
  const { queueShardWriter } = await import("./queue/queued-shards.js");
  return new FolderRun(plan, await queueShardWriter(model, settings, { address, folder, log }));
}

/** Undefined where one reader does better, or where pages need the main thread's store, browser or neighbours. */
async function fileThreadsFor(
  files: readonly SourceFile[],
  options: ClassifyRunOptions,
): Promise<FileThreads | undefined> {
  const { model, settings, threads: asked, directory } = options;
  if (directory || settings.results.render || readsNeighbours(model)) return undefined;
  const threads = asked ?? defaultFileThreads();
  if (!suitsFileThreads(files, threads, asked !== undefined)) return undefined;
  const { FileThreads } = await import("./file-threads/file-threads.js");
  return new FileThreads(model, settings, Math.min(threads, files.length));
}

function ownPipeline(
  input: RunInput,
  options: ClassifyRunOptions,
  fileThreads: FileThreads | undefined,
): Promise<ItemPipeline> {
  const { model, settings, directory: store, log } = options;
  const threads = fileThreads ? 1 : options.threads;
  const expectedBytes = input.sources.totalBytes;
  return openPipeline({ ...pipelineOptionsOf(settings, log), model, threads, store }, { expectedBytes });
}

/** Tries a queue before the output is opened, and joins it after, when the run has its id. */
async function prepareExecutor(
  input: RunInput,
  options: ClassifyRunOptions,
): Promise<(output: RunOutput) => Promise<Executor>> {
  const { model, settings, queue: address, log } = options;
  if (address === undefined) {
    return async () => {
      const threads = input.archives && (await fileThreadsFor(input.archives, options));
      const executor = localExecutor(await ownPipeline(input, options, threads), settings.sources);
      return threads ? threads.behind(executor) : executor;
    };
  }
  if (readsNeighbours(model)) log("A queue has no first pass: only pages stored with --db serve as neighbours.");
  const { connectRedis } = await import("./queue/connect-redis.js");
  (await connectRedis(address)).redis.disconnect();
  const { queueExecutor } = await import("./queue/queue-executor.js");
  return ({ resumable }) =>
    queueExecutor(model, settings, {
      address,
      run: resumable?.runId ?? crypto.randomUUID(),
      resumable: Boolean(resumable),
      log,
    });
}

/** The settings of fetching are no part of it: a retry may well be given more time. */
async function identityOfRun(input: Sources, { model, settings, format }: ClassifyRunOptions): Promise<RunIdentity> {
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
    input: (await input.fingerprint()) ?? null,
    model: model.id,
    settings: Object.fromEntries(
      shaping.flatMap(([name, value]) => (value || value === 0 ? [[flagOf(name), value]] : [])),
    ),
  };
}
