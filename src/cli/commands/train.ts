import type { Command } from "commander";
import { UsageError } from "../../core/errors.js";
import { terminalText } from "../../runs/output/text-format.js";
import type { SourceOptions } from "../../sources/source.js";
import type { TrainProgress } from "../../train/train.js";
import { adaptIfAsked, addAdaptOptions } from "../adapt-options.js";
import { addCacheOptions, addFetchOptions, cacheFolderOf, type FetchFlags, fetchSettingsOf } from "../fetch-options.js";
import { addModelOptions, learnersHelp, modelOptionsOf, namedValue } from "../model-options.js";
import { byteSize, integer } from "../option-parsers.js";
import { overwriteOption } from "../output-options.js";
import { addRenderOptions, type RenderFlags, renderOptionsOf } from "../render-options.js";
import { addSourceOptions, columnsPrinter } from "../source-options.js";
import { TrainingBar } from "../training-bar.js";
import { trainingLines } from "../training-text.js";
import { tuneForBulk } from "../tune-v8.js";

interface Flags extends SourceOptions, FetchFlags, RenderFlags {
  fetch: boolean;
  out: string;
  overwrite?: boolean;
  learner?: string;
  set?: Record<string, string>;
  preset?: string;
  rules?: string;
  taxonomy?: string;
  seed?: number;
  name?: string;
  cache?: string | false;
  quiet?: boolean;
}

export function register(program: Command): void {
  const command = program
    .command("train")
    .description("train a model on your own labelled pages, or from a list of your categories")
    .argument("[data...]", "a folder with a folder a class, JSON Lines, or a table with a label column")
    .option("-o, --out <file>", "where the model is saved", "webtaxon.model")
    .addOption(overwriteOption())
    .option("--learner <name>", "one of the learners below (default: the best of a few SVM recipes)")
    .option("--set <name=value>", "an option of the learner; repeat it for more", namedValue)
    .option("--preset <name>", "one of the presets below")
    .option("--rules <file>", "if-then rules to use in place of a learner")
    .option("--taxonomy <file>", "your categories and their keywords, in YAML or JSON; pages are then optional")
    .option("--seed <n>", "the same seed gives the same model file (default: 0)", integer(0, 2 ** 32 - 1))
    .option("--name <text>", "the model's name in results (default: custom)")
    .option("--max-bytes <size>", "cut pages at this size (default: 10MB)", byteSize)
    .option("-q, --quiet", "print no progress and no summary");
  addSourceOptions(addModelOptions(command), { labels: true });
  addAdaptOptions(addCacheOptions(addFetchOptions(addRenderOptions(command))))
    .addHelpText("after", learnersHelp)
    .action(train);
}

async function train(inputs: string[], flags: Flags, command: Command): Promise<void> {
  if (await adaptIfAsked(command)) return;
  const { out, learner, preset, seed, name, maxBytes } = flags;
  if (inputs.length === 0 && flags.rules === undefined && flags.taxonomy === undefined) {
    throw new UsageError("no-input", "There is nothing to train on.", {
      remedy: "Name a folder with a folder a class, or a file of labelled rows: webtaxon train pages/ --out mine.model",
    });
  }
  tuneForBulk();
  const { trainFiles } = await import("../../train/train-files.js");
  const bar = flags.quiet ? undefined : new TrainingBar();
  const pages = {
    maxBytes,
    cache: cacheFolderOf(flags),
    fetch: flags.fetch && fetchSettingsOf(flags),
    render: renderOptionsOf(flags),
  };
  const model = await trainFiles(inputs, {
    out,
    overwrite: flags.overwrite,
    rulesFile: flags.rules,
    taxonomyFile: flags.taxonomy,
    sources: { ...flags, onColumns: columnsPrinter(flags) },
    training: { ...modelOptionsOf(flags), learner, learnerOptions: flags.set, preset, seed, name, ...pages },
    onProgress: (progress: TrainProgress, fractionRead) => bar?.show(progress, fractionRead),
  }).finally(() => bar?.stop());
  if (flags.quiet) return;
  const saved = `${"Saved".padEnd(12)}${out} (${(model.toBytes().length / 2 ** 20).toFixed(1)} MB)`;
  for (const line of [...trainingLines(model.parts.content), saved]) console.log(terminalText(line));
}
