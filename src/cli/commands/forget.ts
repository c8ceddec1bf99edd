import { type Command, Option } from "commander";
import { withoutCredentials } from "../../core/credentials.js";
import { terminalText } from "../../runs/output/text-format.js";
import { databaseOption, withDirectory } from "../database.js";

export function register(program: Command): void {
  program
    .command("forget")
    .description("remove stored pages; corrections stay")
    .argument("<address...>", "a page's URL or id, or a host with --site")
    .addOption(databaseOption())
    .addOption(new Option("--site", "every page of the site and its subdomains"))
    .action(forget);
}

async function forget(addresses: string[], { db, site }: { db: string; site?: boolean }): Promise<void> {
  await withDirectory(db, async (directory) => {
    try {
      for (const address of addresses) {
        const count = await directory.forget(address, site ? "site" : "page");
        console.log(terminalText(`${withoutCredentials(address)}: removed ${count} ${count === 1 ? "page" : "pages"}`));
      }
    } finally {
      await directory.wipeFreedSpace();
    }
  });
}
