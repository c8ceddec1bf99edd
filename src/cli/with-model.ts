import { Option } from "commander";
import type { Directory } from "../directory/directory.js";
import { UsageError } from "../errors.js";
import type { Model } from "../model/model.js";
import { withDirectory } from "./with-directory.js";

export interface ModelChoice {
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
    const load = async (directory: Directory): Promise<Model> =>
      preset === undefined
        ? (await import("../jobs/directory-model.js")).directoryModel(directory, path)
        : (await import("../jobs/field-jobs.js")).fieldsModel(directory);
    return withDirectory(db, async (directory) => work(await load(directory), directory), { create: true });
  }
  if (preset !== undefined) {
    throw new UsageError("invalid-option", `--preset ${preset} classifies by the lexical fields in a database.`, {
      value: preset,
      remedy: `Add --db, or make a model with train --preset ${preset} and give it to --model.`,
    });
  }
  await work(await (await import("../model/load-model.js")).loadModel(path), undefined);
}
