import type { Command } from "commander";
import { UsageError } from "../../core/errors.js";
import { addFetchOptions } from "../fetch-options.js";
import { integer, repeated } from "../option-parsers.js";
import { overwriteOption, textOrJsonOption } from "../output-options.js";
import { addRenderOptions } from "../render-options.js";
import type { PageFlags } from "../show-page.js";

interface Flags extends PageFlags {
  terms: number;
  topic?: string[];
  rules?: boolean;
}

const MODEL_FLAGS = ["terms", "topic", "rules"];
const PAGE_FLAGS = ["model", "screenshot", "render"];

export function register(program: Command): void {
  const command = program
    .command("inspect")
    .description("show a model's settings, strongest terms and rules, or a page's blocks")
    .argument("[model|page]", "a model file, an address or an HTML file (default: the bundled model)")
    .addOption(textOrJsonOption())
    .optionsGroup("For a model:")
    .option("--terms <n>", "how many terms of each class", integer(0, 1000), 10)
    .option("--topic <id>", "only this class and those under it; repeat it for more", repeated)
    .option("--rules", "print only the rules, as a file for `train --rules`")
    .optionsGroup("For a page:")
    .option("-m, --model <file>", "the model that reads it (default: the bundled one)")
    .option("--screenshot <file>", "render it, and save a PNG with its blocks outlined")
    .addOption(overwriteOption());
  addFetchOptions(addRenderOptions(command)).action(inspect);
}

async function inspect(input: string | undefined, flags: Flags, command: Command): Promise<void> {
  const { isModelFile } = await import("../../evaluation/inspect-model.js");
  const isPage = input !== undefined && !(await isModelFile(input));
  const isGiven = (name: string): boolean => (command.getOptionValueSource(name) ?? "default") !== "default";
  const misplaced = (isPage ? MODEL_FLAGS : PAGE_FLAGS).find(isGiven);
  if (misplaced) {
    throw new UsageError("invalid-option", `--${misplaced} is for inspecting a ${isPage ? "model" : "page"}.`, {
      value: misplaced,
      remedy: isPage ? "Leave it out, or name a model file." : "Leave it out, or name an address or an HTML file.",
    });
  }
  return isPage ? (await import("../show-page.js")).showPage(input, flags) : inspectModel(input, flags);
}

async function inspectModel(path: string | undefined, { format, terms, topic, rules }: Flags): Promise<void> {
  const { describeModel } = await import("../../evaluation/describe-model.js");
  const { ruleFileOf } = await import("../../evaluation/inspect-model.js");
  const { writeLines } = await import("../../runs/output/write-lines.js");
  const { loadClassifier } = await import("../../core/model/load-model.js");
  const { modelText } = await import("../model-text.js");
  const model = await loadClassifier(path);
  if (rules) return writeLines([ruleFileOf(model)]);
  const description = describeModel(model, { terms, topics: topic });
  return writeLines([format === "json" ? `${JSON.stringify(description, null, 2)}\n` : modelText(description)]);
}
