import { type Command, Option } from "commander";
import { UsageError } from "../../core/errors.js";
import { databaseOption, withDirectory } from "../database.js";

interface Flags {
  db: string;
  undo?: boolean;
  list?: boolean;
  vouch?: boolean;
}

export function register(program: Command): void {
  program
    .command("hide")
    .description("keep a site from the visitors of serve --public")
    .argument("[site...]", "a host, with its subdomains")
    .addOption(databaseOption())
    .addOption(new Option("--undo", "stop hiding the sites").conflicts(["list", "vouch"]))
    .option("--list", "print the hidden sites")
    .option("--vouch", "say that the pages which release 0.1 fetched from other sites came from public addresses")
    .action(hide);
}

async function hide(sites: string[], { db, undo, list, vouch }: Flags): Promise<void> {
  if (sites.length === 0 && !list && !vouch) {
    throw new UsageError("invalid-option", "No site is named.", {
      remedy: "Write one of: hide SITE, hide SITE --undo, hide --list",
    });
  }
  await withDirectory(db, async (directory) => {
    for (const site of sites) {
      const { host, changed } = await directory.hide(site, !undo);
      console.log(`${host}: ${!undo ? "hidden" : changed ? "no longer hidden" : "was not hidden itself"}`);
    }
    if (vouch) {
      await (await import("../../directory/upgrade-rows.js")).vouchForPages(directory);
      console.log(`Pages that visitors see: ${(await directory.counts("visitors")).pages}.`);
    }
    if (list) {
      const { writeLines } = await import("../../runs/output/write-lines.js");
      await writeLines((await directory.hiddenSites()).map(({ host }) => `${host}\n`));
    }
  });
}
