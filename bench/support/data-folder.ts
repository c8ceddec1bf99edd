import { existsSync } from "node:fs";
import { relative } from "node:path";

/** The data folder that a script was given as its first argument. */
export function dataFolder(argument: string | undefined = process.argv[2]): string {
  if (argument && existsSync(argument)) return argument;
  console.error(`Usage: npx tsx ${relative(".", process.argv[1] ?? "")} DATA_FOLDER`);
  process.exit(2);
}
