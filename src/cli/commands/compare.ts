import type { Command } from "commander";
import type { Comparison } from "../../evaluation/comparison.js";
import { EVALUATION_LIMITS } from "../../evaluation/limits.js";
import { comparisonText } from "../evaluation-text.js";
import { addModelOptions, learnersHelp, modelOptionsOf } from "../model-options.js";
import { integer, repeated } from "../option-parsers.js";
import { addScoringOptions, DATA_HELP, pageOptionsOf, publishScores, type ScoringFlags } from "../scoring-options.js";
import { columnsPrinter } from "../source-options.js";
import { TrainingBar } from "../training-bar.js";

interface Flags extends ScoringFlags {
  test?: string[];
  folds?: number;
  learners?: string[];
  presets?: string[];
  seed?: number;
}

export function register(program: Command): void {
  const command = program
    .command("compare")
    .description("train several learners and presets on the same pages, and score them on the same others")
    .argument("<data...>", DATA_HELP)
    .option("--test <data>", "pages to score on; repeat it for more (default: hold out 30%, by site)", repeated)
    .option("--folds <n>", "cross-validate, keeping each site in one fold", integer(2, EVALUATION_LIMITS.folds))
    .option("--learners <names>", "such as default,knn,svm:c=0.5/2, or all (default: six quick ones)", names)
    .option("--presets <names>", "such as bayes,vote,two-phase-links:link-variant=1/2/3/4, or all", names)
    .option("--seed <n>", "of the split and of training (default: 0)", integer(0, 2 ** 32 - 1));
  addScoringOptions(addModelOptions(command))
    .addHelpText("after", () => learnersHelp().replaceAll("--set ", "options: "))
    .action((inputs: string[], flags: Flags) =>
      publishScores(flags, [...inputs, ...(flags.test ?? [])], () => compareFiles(inputs, flags), comparisonText),
    );
}

function names(list: string, earlier: string[] = []): string[] {
  return [...earlier, ...list.split(/[,;\s]+/)];
}

async function compareFiles(inputs: string[], flags: Flags): Promise<Comparison> {
  const { compareItems } = await import("../../evaluation/compare.js");
  const { fractionRead, openLabelled } = await import("../../train/labelled-items.js");
  const { learners, presets, folds, seed } = flags;
  const pageOptions = pageOptionsOf(flags);
  const ownPaths = [flags.report, pageOptions.cache];
  const reading = { ...flags, onColumns: columnsPrinter(flags) };
  const sources = await openLabelled(inputs, reading, ownPaths);
  const test = flags.test && (await openLabelled(flags.test, reading, ownPaths));
  const bar = flags.quiet ? undefined : new TrainingBar();
  return compareItems(sources, test, {
    ...modelOptionsOf(flags),
    ...{ learners, presets, folds, seed },
    ...pageOptions,
    onProgress: (progress) => bar?.show(progress, test ? fractionRead(sources, test) : fractionRead(sources)),
  }).finally(() => bar?.stop());
}
