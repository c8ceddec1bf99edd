import type { Command } from "commander";
import { integer, repeated } from "../option-parsers.js";
import { textOrJsonOption } from "../scoring-options.js";

interface Flags {
  format: "text" | "json";
  terms: number;
  topic?: string[];
  rules?: boolean;
}

export function register(program: Command): void {
  program
    .command("inspect")
    .description("show a model's settings, strongest terms and rules")
    .argument("[model]", "a model file (default: the bundled model)")
    .addOption(textOrJsonOption())
    .optionsGroup("For a model:")
    .option("--terms <n>", "how many terms of each class", integer(0, 1000), 10)
    .option("--topic <id>", "only this class and those under it; repeat it for more", repeated)
    .option("--rules", "print only the rules, as a file for `train --rules`")
    .action(inspectModel);
}

async function inspectModel(path: string | undefined, { format, terms, topic, rules }: Flags): Promise<void> {
  const { describeModel } = await import("../../evaluation/describe-model.js");
  const { ruleFileOf } = await import("../../jobs/inspect-model.js");
  const { writeLines } = await import("../../jobs/write-lines.js");
  const { loadClassifier } = await import("../../model/load-model.js");
  const { modelText } = await import("../model-text.js");
  const model = await loadClassifier(path);
  if (rules) return writeLines([ruleFileOf(model)]);
  const description = describeModel(model, { terms, topics: topic });
  return writeLines([format === "json" ? `${JSON.stringify(description, null, 2)}\n` : modelText(description)]);
}
