import { Option } from "commander";
import { WebtaxonError } from "../core/errors.js";
import type { Directory } from "../directory/directory.js";

const DEFAULT_DATABASE = "webtaxon.db";
const ADDRESSES = "a SQLite file, mysql://user:password@host/name or postgres://…";

/** For a command that always uses a directory. The variable keeps a password out of the list of processes. */
export function databaseOption(): Option {
  return new Option("--db <address>", `the directory: ${ADDRESSES}`).env("WEBTAXON_DB").default(DEFAULT_DATABASE);
}

/** For a command that uses one only when asked to; read its value with `databaseOf`. */
export function optionalDatabaseOption(purpose: string): Option {
  return new Option("--db [address]", `${purpose}: ${ADDRESSES} (alone: $WEBTAXON_DB or ${DEFAULT_DATABASE})`);
}

export function databaseOf(flag: string | true | undefined): string | undefined {
  return flag === true ? process.env.WEBTAXON_DB || DEFAULT_DATABASE : flag;
}

/** Runs a command's work on a directory, and closes it. A reader that has gone, as `head` does, is no failure. */
export async function withDirectory(
  address: string,
  work: (directory: Directory) => Promise<void>,
  options = { create: false },
): Promise<void> {
  const directory = await (await import("../directory/directory.js")).Directory.open(address, {
    ...options,
    log: console.error,
  });
  try {
    await work(directory);
  } catch (error) {
    if (!(error instanceof WebtaxonError && error.code === "closed-pipe")) throw error;
  } finally {
    await directory.close();
  }
}
