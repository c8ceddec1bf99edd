import type { Command } from "commander";
import { databaseOption, withDirectory } from "../database.js";

export function register(program: Command): void {
  program
    .command("rank")
    .description("work out the stored pages' PageRank for each topic now")
    .addOption(databaseOption())
    .action(rank);
}

async function rank({ db }: { db: string }): Promise<void> {
  const { updateRanks } = await import("../../directory/ranks/update-ranks.js");
  await withDirectory(db, async (directory) => {
    const { pages, links, topics } = await updateRanks(directory);
    console.log(`Pages ranked: ${pages}. Links between them: ${links}. Root topics: ${topics}.`);
  });
}
