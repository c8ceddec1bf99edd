import { resolve } from "node:path";
import { type Command, Option } from "commander";
import { UsageError, WebtaxonError } from "../../core/errors.js";
import { RISK_IDS } from "../../core/ids.js";
import type { Directory } from "../../directory/directory.js";
import { DIRECTORY_LIMITS } from "../../directory/limits.js";
import { terminalText } from "../../runs/output/text-format.js";
import { databaseOption, withDirectory } from "../database.js";

interface Flags {
  db: string;
  topic?: string;
  risk?: string;
  name?: string;
  undo?: boolean;
  list?: boolean;
}

export function register(program: Command): void {
  const others = ["topic", "risk", "name"];
  program
    .command("import")
    .description("take lists of hosts into the directory, under a topic or a risk")
    .argument("[list...]", "UT1 folders, hosts files, Adblock lists, or - for standard input")
    .addOption(databaseOption())
    .option("--topic <id>", "what the hosts are about")
    .addOption(new Option("--risk <id>", "what they offer").choices(RISK_IDS))
    .option("--name <name>", "the name by which a later import replaces the list (default: its full path)")
    .addOption(new Option("--undo", "remove the lists with these names or paths").conflicts([...others, "list"]))
    .addOption(new Option("--list", "print the imported lists").conflicts(others))
    .action(importLists);
}

async function importLists(inputs: string[], flags: Flags): Promise<void> {
  const { db, topic, risk, name, undo, list } = flags;
  if ((inputs.length === 0) !== Boolean(list) || !(list || undo || topic || risk)) {
    throw new UsageError("invalid-option", "These arguments do not go together.", {
      remedy: "Write one of: import LIST --topic ID, import LIST --risk ID, import LIST --undo, import --list",
    });
  }
  if (list) return withDirectory(db, printLists);
  if (undo) return withDirectory(db, (directory) => removeLists(directory, inputs));
  if (name === undefined ? inputs.includes("-") : inputs.length > 1) {
    const problem = name === undefined ? "Standard input has no name." : "Several lists cannot have one name.";
    throw new UsageError("invalid-option", problem, { remedy: "Import one list, and give it a --name." });
  }
  // The full path, since two lists are often both called `hosts`.
  const names = inputs.map((input) => checkedName(name ?? resolve(input)));
  const { readHostList } = await import("../../filter/read-host-list.js");
  const lists = await Promise.all(inputs.map(readHostList));
  const add = async (directory: Directory): Promise<void> => {
    for (const [at, { hosts, leftOut }] of lists.entries()) {
      const { added, removed } = await directory.importHosts(names[at]!, { topic, risk }, hosts);
      const rest = leftOut > 0 ? ` Lines that name no whole host: ${leftOut}.` : "";
      console.log(terminalText(`${names[at]}: hosts ${hosts.size}, new ${added}, removed ${removed}.${rest}`));
    }
  };
  await withDirectory(db, add, { create: true });
}

function checkedName(name: string): string {
  if (name.trim() !== "" && name.length <= DIRECTORY_LIMITS.labelLength) return name;
  throw new UsageError("invalid-option", `A list's name has 1 to ${DIRECTORY_LIMITS.labelLength} characters.`, {
    value: name,
    remedy: "Give it a short --name.",
  });
}

async function printLists(directory: Directory): Promise<void> {
  for (const { name, topic, risk, hosts, importedAt } of await directory.hostLists()) {
    const labels = [topic, risk && `risk ${risk}`].filter(Boolean).join(", ");
    console.log(terminalText(`${name}: ${labels}; hosts ${hosts}; ${new Date(importedAt).toISOString().slice(0, 10)}`));
  }
}

async function removeLists(directory: Directory, names: string[]): Promise<void> {
  for (const name of names) {
    if (!(await directory.removeHostList(name)) && !(await directory.removeHostList(resolve(name)))) {
      throw new WebtaxonError("no-list", `No list was imported as ${terminalText(name)}.`, {
        value: name,
        remedy: "See them all with: webtaxon import --list",
      });
    }
    console.log(terminalText(`${name}: removed`));
  }
}
