import { Option } from "commander";
import { UsageError } from "../core/errors.js";
import type { Model } from "../core/model/model.js";
import type { Directory } from "../directory/directory.js";
import { withDirectory } from "./database.js";

interface ModelChoice {
  model?: string;
  preset?: string;
  db?: string;
}

export function fieldsOption(): Option {
  const help = "classify by the lexical fields in --db, which `webtaxon fields` fills";
  return new Option("--preset <name>", help).choices(["grammar", "bayes"]).conflicts("model");
}

/** Runs the work of a command that classifies, and that stores what it classifies if it is given a database. */
export async function withModel(
  { model: path, preset, db }: ModelChoice,
  work: (model: Model, directory: Directory | undefined) => Promise<void>,
): Promise<void> {
  if (db !== undefined) {
    const run = async (directory: Directory): Promise<void> => {
      if (preset === undefined) {
        return work(await (await import("../directory/directory-model.js")).directoryModel(directory, path), directory);
      }
      const model = await (await import("../directory/fields/fill-fields.js")).fieldsModel(directory);
      const fits = (await directory.taxonomy()).fits(model.labels);
      if (!fits) console.error("The lexical fields have other topics than the directory, so no page is stored.");
      await work(model, fits ? directory : undefined);
    };
    return withDirectory(db, run, { create: true });
  }
  if (preset !== undefined) {
    throw new UsageError("invalid-option", `--preset ${preset} classifies by the lexical fields in a database.`, {
      value: preset,
      remedy: `Add --db, or make a model with train --preset ${preset} and give it to --model.`,
    });
  }
  await work(await (await import("../core/model/load-model.js")).loadClassifier(path), undefined);
}
