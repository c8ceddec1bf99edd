import type { Command } from "commander";
import { PIPELINE_LIMITS } from "../../pipeline/limits.js";
import { terminalText } from "../../runs/output/text-format.js";
import { databaseOption, withDirectory } from "../database.js";
import { interruption } from "../interruption.js";
import { integer } from "../option-parsers.js";
import { type Progress, ProgressBar } from "../progress-bar.js";

interface Flags {
  db: string;
  model?: string;
  newTaxonomy?: boolean;
  threads?: number;
}

export function register(program: Command): void {
  program
    .command("reclassify")
    .description("classify the stored pages with another model, without fetching them")
    .addOption(databaseOption())
    .option("-m, --model <file>", "default: the directory's own, else the bundled one")
    .option("--new-taxonomy", "replace the directory's topics with the model's, and keep the model in it")
    .option("--threads <n>", "threads that classify", integer(1, PIPELINE_LIMITS.maxThreads))
    .action(reclassifyPages);
}

async function reclassifyPages({ db, model: path, newTaxonomy, threads }: Flags): Promise<void> {
  const { chooseModel } = await import("../../directory/directory-model.js");
  const { reclassify } = await import("../../directory/reclassify.js");
  await withDirectory(db, async (directory) => {
    const model = await chooseModel(directory, path);
    let progress: Progress = { done: 0 };
    const bar = new ProgressBar("pages", () => progress);
    const onProgress = (now: Progress): void => {
      progress = now;
    };
    const options = { newTaxonomy, threads, signal: interruption(() => directory.hurry()), onProgress };
    const { pages, changed } = await reclassify(directory, model, options).finally(() => bar.stop());
    console.log(terminalText(`Pages reclassified with ${model.name}: ${pages}. With another topic: ${changed}.`));
  });
}
