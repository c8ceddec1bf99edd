import { open, stat } from "node:fs/promises";
import { UsageError } from "../core/errors.js";
import type { Classifier } from "../core/model/classifier.js";
import { MAGIC } from "../core/model/model-file-layout.js";
import type { Recipe } from "../core/model/recipe.js";
import { rulesOf } from "./describe-model.js";

/** Options that change which terms a model knows, and not what a term means. */
const PLAIN_OPTIONS = ["terms", "language", "minPages", "select", "perClass", "keepStopWords", "keepNumbers"];

/** By its name too, so that a missing or damaged model is reported as one and never taken for an address. */
export async function isModelFile(input: string): Promise<boolean> {
  if (/^[a-z][a-z\d+.-]*:\/\//i.test(input)) return false;
  return /\.model$/i.test(input) || (await startOfFile(input, MAGIC.length)) === MAGIC;
}

/** A model's rules as a file for `train --rules`. */
export function ruleFileOf({ parts }: Classifier): string {
  const { recipe, calibration } = parts.content.topics;
  const rules = rulesOf(parts.topics);
  if (rules === undefined) {
    throw new UsageError("no-rules", `The model's learner, ${recipe.learner}, has no rules.`, {
      value: recipe.learner,
      remedy: "Train with --learner tree or --learner association, or leave out --rules to see its strongest terms.",
    });
  }
  const several = calibration.answers === "several" ? " --answers several" : "";
  const heading = namesPlainWords(recipe)
    ? `# Read back by: webtaxon train --rules THIS_FILE${several}`
    : `# Read back by: webtaxon train PAGES --rules THIS_FILE${several}, with this model's pages and feature options`;
  return `${heading}\n${rules}`;
}

/** Whether the terms are words as they stand on a page, which mean the same without the training pages. */
function namesPlainWords({ blocks }: Recipe): boolean {
  const isPlain = ([name, value]: [string, unknown]): boolean =>
    name === "weighting" ? value === "binary" || value === "counts" : PLAIN_OPTIONS.includes(name);
  return blocks.length === 1 && !blocks[0]!.unitLength && Object.entries(blocks[0]!.options ?? {}).every(isPlain);
}

/** A file's first bytes as Latin-1, or undefined where there is no plain file to read. A pipe is left untouched. */
async function startOfFile(path: string, length: number): Promise<string | undefined> {
  const isFile = (await stat(path).catch(() => undefined))?.isFile();
  const file = isFile ? await open(path).catch(() => undefined) : undefined;
  if (!file) return undefined;
  try {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(length));
    return buffer.toString("latin1", 0, bytesRead);
  } finally {
    await file.close();
  }
}
