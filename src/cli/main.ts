#!/usr/bin/env node
import { readdirSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { withoutCredentials } from "../core/credentials.js";
import { UsageError, WebtaxonError } from "../core/errors.js";
import { PACKAGE } from "../package-file.js";

interface CommandModule {
  register(program: Command): void;
}

/** Loads only the command that was called, since start-up time is most of a small run. */
async function loadCommands(called: string | undefined): Promise<CommandModule[]> {
  const folder = new URL("commands/", import.meta.url);
  const files = readdirSync(folder).filter((file) => file.endsWith(".js"));
  const wanted = files.includes(`${called}.js`) ? [`${called}.js`] : files.sort();
  return Promise.all(wanted.map((file) => import(new URL(file, folder).href)));
}

async function main(): Promise<void> {
  const { version, description } = PACKAGE;
  const program = new Command("webtaxon").description(description).version(version).exitOverride();
  for (const command of await loadCommands(process.argv[2])) command.register(program);
  await program.parseAsync();
}

// A reader such as `head` may leave early. Commands that stream results notice that for themselves.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE" && stream.listenerCount("error") === 1) throw error;
  });
}

try {
  await main();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else if (error instanceof WebtaxonError) {
    console.error(`webtaxon: ${withoutCredentials(error.message)}`);
    process.exitCode = error instanceof UsageError ? 2 : 1;
  } else {
    throw error;
  }
}
