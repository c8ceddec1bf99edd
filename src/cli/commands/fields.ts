import type { Command } from "commander";
import { databaseOption, withDirectory } from "../database.js";

export function register(program: Command): void {
  program
    .command("fields")
    .description("write lexical fields to SQL tables, to edit and to use with classify --preset grammar")
    .addOption(databaseOption())
    .option("-m, --model <file>", "a model trained with the preset grammar or bayes (default: the bundled fields)")
    .option("--replace", "overwrite the fields that the database has, with any edits")
    .action(fill);
}

async function fill({ db, model: path, replace }: { db: string; model?: string; replace?: boolean }): Promise<void> {
  const { fillFields } = await import("../../directory/fields/fill-fields.js");
  const model = await (await import("../../core/model/load-model.js")).loadClassifier(path);
  await withDirectory(
    db,
    async (directory) => {
      const { fields } = await fillFields(directory, model, replace);
      const weights = fields.reduce((sum, field) => sum + field.words.length, 0);
      console.log(
        `Wrote ${fields.length} lexical fields with ${weights.toLocaleString("en")} weights to ${directory.name}.`,
      );
    },
    { create: true },
  );
}
