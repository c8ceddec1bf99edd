import type { Command } from "commander";
import { counted } from "../../evaluation/figures.js";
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
      const { fields, scoring } = await fillFields(directory, model, replace);
      const weights = fields.reduce((sum, field) => sum + field.words.length, 0);
      const counts = fields.reduce((sum, field) => sum + (field.counts?.length ?? 0), 0);
      const rows = [counted(weights, "weight"), ...(counts > 0 ? [counted(counts, "word count")] : [])];
      console.log(`Wrote ${fields.length} lexical fields with ${rows.join(" and ")} to ${directory.name}.`);
      if (counts === 0 && !scoring.joinsForms) {
        console.error("The model was saved without its counts of words. Train it again to fill word_counts.");
      }
    },
    { create: true },
  );
}
