import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The path of a program that tests need. Without it they skip, saying so; in CI they fail. */
export function findProgram(name: string, extraFolders: string[] = []) {
  const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin", ...extraFolders];
  const path = folders.map((folder) => join(folder, name)).find(existsSync);
  if (path) return path;
  if (process.env.CI) throw new Error(`${name} is not installed, and CI must run the tests that need it`);
  console.warn(`Skipping the tests that need ${name}: it is not installed.`);
  return undefined;
}
