import { type Command, Option } from "commander";
import { DIRECTORY_LIMITS } from "../../directory/limits.js";
import { databaseOption, withDirectory } from "../database.js";
import { integer, repeated } from "../option-parsers.js";

interface Flags {
  db: string;
  model?: string;
  topic?: string[];
  narrow?: boolean;
  group?: boolean;
  limit: number;
  offset?: number;
  format?: "text" | "jsonl";
}

export function register(program: Command): void {
  program
    .command("search")
    .description("find stored pages by their words and their topic")
    .argument("<query...>", "plain words; put -- before a query that starts with a dash")
    .addOption(databaseOption())
    .option("--topic <id>", "only this topic and those under it; repeat it for more", repeated)
    .option("--narrow", "only the root topic of the query itself")
    .option("--group", "group the hits by root topic")
    .option("--limit <n>", "how many hits", integer(1, DIRECTORY_LIMITS.pageSize), 20)
    .option("--offset <n>", "how many hits to skip", integer(0, DIRECTORY_LIMITS.searchDepth))
    .option("-m, --model <file>", "classifies the query (default: the directory's own, else the bundled one)")
    .addOption(new Option("-f, --format <name>", "default: text on a terminal, else jsonl").choices(["text", "jsonl"]))
    .action(search);
}

async function search(words: string[], { db, topic: topics, format, ...flags }: Flags): Promise<void> {
  const { printSearch } = await import("../print-search.js");
  const { isTTY } = process.stdout;
  const style = { format: format ?? (isTTY ? "text" : "jsonl"), colour: isTTY && process.stdout.hasColors() } as const;
  await withDirectory(db, (directory) =>
    printSearch(directory, words.join(" "), { ...flags, ...style, topics, log: console.error }),
  );
}
