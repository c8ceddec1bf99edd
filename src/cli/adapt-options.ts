import { type Command, Option } from "commander";
import { UsageError, WebtaxonError } from "../core/errors.js";
import type { Adaptation } from "../directory/adapt-model.js";
import type { Directory } from "../directory/directory.js";
import { checkOutput, databaseFiles } from "../replace-file.js";
import { terminalText } from "../runs/output/text-format.js";
import { databaseOf, optionalDatabaseOption, withDirectory } from "./database.js";

interface AdaptFlags {
  db?: string | true;
  model?: string;
  rollBack?: boolean;
  out?: string;
  overwrite?: boolean;
  seed?: number;
  name?: string;
  quiet?: boolean;
}

/** The only flags of `train` that mean something with `--db`. */
const ADAPT_FLAGS = ["db", "model", "rollBack", "out", "overwrite", "seed", "name", "quiet"];

export function addAdaptOptions(command: Command): Command {
  return command
    .optionsGroup("Learning from corrections:")
    .addOption(optionalDatabaseOption("adapt a model to a directory's corrections, and keep it there or in --out"))
    .option("-m, --model <file>", "the model to adapt (default: the directory's own, else the bundled one)")
    .addOption(new Option("--roll-back", "go back to the directory's previous model").conflicts(["model", "out"]));
}

/** `train --db`. Says false, having done nothing, for a call that trains on data. */
export async function adaptIfAsked(command: Command): Promise<boolean> {
  const flags = command.opts<AdaptFlags>();
  const db = databaseOf(flags.db);
  const given = command.options.filter((option) => command.getOptionValueSource(option.attributeName()) === "cli");
  const misplaced = given.find((option) =>
    db === undefined
      ? ["model", "rollBack"].includes(option.attributeName())
      : !ADAPT_FLAGS.includes(option.attributeName()),
  );
  if (misplaced || (db !== undefined && command.args.length > 0)) {
    const what = misplaced?.long ?? "Training data";
    throw new UsageError("invalid-option", `${what} ${db === undefined ? "needs" : "does not go with"} --db.`, {
      value: what,
      remedy: "Either train on data, or adapt a model to corrections with: webtaxon train --db ADDRESS",
    });
  }
  if (db === undefined) return false;
  const out = command.getOptionValueSource("out") === "cli" ? flags.out : undefined;
  await withDirectory(db, async (directory) => {
    const lines = flags.rollBack ? await rollBack(directory) : await adapt(directory, { ...flags, out });
    if (!flags.quiet) for (const line of lines) console.log(terminalText(line));
  });
  return true;
}

async function adapt(directory: Directory, flags: AdaptFlags): Promise<string[]> {
  const { model: path, out, overwrite, seed, name } = flags;
  const { adaptModel } = await import("../directory/adapt-model.js");
  const { chooseModel } = await import("../directory/directory-model.js");
  const { MODEL_OUTPUT } = await import("../train/train-files.js");
  const inputs = [path, ...databaseFiles(directory.name)];
  if (out !== undefined) await checkOutput(out, MODEL_OUTPUT, { inputs, overwrite });
  const adaptation = await adaptModel(directory, await chooseModel(directory, path), { seed, name });
  const { model } = adaptation;
  if (out !== undefined) await model.save(out);
  else if ((await directory.keptModels())[0]?.id !== model.id) await directory.keepModel(model);
  return [
    `Corrected pages learned: ${adaptation.corrections}.`,
    scoreText(adaptation),
    out === undefined
      ? `${model.name} is now the model of ${directory.name}. Apply it to the stored pages with: webtaxon reclassify`
      : `Saved ${model.name} as ${out}.`,
  ];
}

function scoreText({ corrections, heldOut, before, after, gained, lost, verdict }: Adaptation): string {
  if (corrections === 0) return "The earlier corrections are unlearned.";
  if (verdict === "unchanged") return "The model had learned them all already.";
  if (heldOut === 0) return "The new ones are from too few sites to measure the gain.";
  const percent = (share = 0): string => `${Math.round(100 * share)}%`;
  const shares = `Right while their site was held out: ${percent(before)} before, ${percent(after)} after.`;
  const meaning = verdict === "unclear" ? "too little to tell" : verdict;
  return `${shares} Of ${heldOut} new pages, ${gained} became right and ${lost} wrong: ${meaning}.`;
}

async function rollBack(directory: Directory): Promise<string[]> {
  if (await directory.rollBackModel()) {
    return ["The previous model is in use again. Apply it to the stored pages with: webtaxon reclassify"];
  }
  throw new WebtaxonError("nothing-to-roll-back", `The database ${directory.name} has no model of its own.`, {
    remedy: "Commands use the bundled one, or the one given to --model.",
  });
}
