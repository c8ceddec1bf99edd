import type { Command } from "commander";
import type { Evaluation } from "../../evaluation/evaluation.js";
import { PIPELINE_LIMITS } from "../../pipeline/limits.js";
import { evaluationText } from "../evaluation-text.js";
import { integer } from "../option-parsers.js";
import { addScoringOptions, DATA_HELP, pageOptionsOf, publishScores, type ScoringFlags } from "../scoring-options.js";
import { columnsPrinter } from "../source-options.js";
import { TrainingBar } from "../training-bar.js";

interface Flags extends ScoringFlags {
  model?: string;
  threads?: number;
}

export function register(program: Command): void {
  const command = program
    .command("evaluate")
    .description("score a model on labelled pages")
    .argument("<data...>", DATA_HELP)
    .option("-m, --model <file>", "a model of your own (default: the bundled one)")
    .option(
      "--threads <n>",
      "threads that classify (default: by the input's size)",
      integer(1, PIPELINE_LIMITS.maxThreads),
    );
  addScoringOptions(command).action((inputs: string[], flags: Flags) =>
    publishScores(flags, [...inputs, flags.model], () => evaluateFiles(inputs, flags), evaluationText),
  );
}

async function evaluateFiles(inputs: string[], flags: Flags): Promise<Evaluation> {
  const { evaluateItems } = await import("../../evaluation/evaluate.js");
  const { fractionRead, openLabelled } = await import("../../train/labelled-items.js");
  const { loadClassifier } = await import("../../core/model/load-model.js");
  const pageOptions = pageOptionsOf(flags);
  const model = await loadClassifier(flags.model);
  const sources = await openLabelled(inputs, { ...flags, onColumns: columnsPrinter(flags) }, [
    flags.report,
    flags.model,
    pageOptions.cache,
  ]);
  const bar = flags.quiet ? undefined : new TrainingBar();
  return evaluateItems(sources, {
    ...pageOptions,
    model,
    threads: flags.threads,
    onProgress: (progress) => bar?.show({ step: "reading", ...progress }, fractionRead(sources)),
  }).finally(() => bar?.stop());
}
