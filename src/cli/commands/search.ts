import type { Command } from "commander";
import { databaseOption, withDirectory } from "../database.js";
import { type HitFlags, hitOptions, hitStyle } from "../hit-options.js";

interface Flags extends HitFlags {
  db: string;
  model?: string;
  narrow?: boolean;
  group?: boolean;
  language?: string;
}

export function register(program: Command): void {
  const command = program
    .command("search")
    .description("find stored pages by their words and their topic")
    .argument("<query...>", `words, '"a phrase"', an address or a topic's name; put -- before a first dash`)
    .addOption(databaseOption())
    .option("--narrow", "only the root topic of the query itself")
    .option("--group", "group the hits by root topic")
    .option("--language <code>", "the query's language, where its words do not tell")
    .option("-m, --model <file>", "classifies the query (default: the directory's own, else the bundled one)");
  for (const option of hitOptions()) command.addOption(option);
  command.action(search);
}

async function search(words: string[], { db, topic: topics, format, ...flags }: Flags): Promise<void> {
  const { printSearch } = await import("../print-search.js");
  await withDirectory(db, (directory) =>
    printSearch(directory, words.join(" "), { ...flags, ...hitStyle(format), topics }),
  );
}
