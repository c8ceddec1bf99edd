import type { Command } from "commander";
import { databaseOption, withDirectory } from "../database.js";
import { type HitFlags, hitOptions, hitStyle } from "../hit-options.js";

interface Flags extends HitFlags {
  db: string;
  otherSites?: boolean;
}

export function register(program: Command): void {
  const command = program
    .command("similar")
    .description("find the stored pages that are most like one of them")
    .argument("<address>", "a stored page's URL or id, or a host for its site's page")
    .addOption(databaseOption())
    .option("--other-sites", "leave out the pages of its own host");
  for (const option of hitOptions()) command.addOption(option);
  command.action(similar);
}

async function similar(address: string, { db, topic: topics, format, ...flags }: Flags): Promise<void> {
  const { printSimilar } = await import("../print-search.js");
  await withDirectory(db, (directory) => printSimilar(directory, address, { ...flags, ...hitStyle(format), topics }));
}
