import { Option } from "commander";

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
