import { readFileSync } from "node:fs";

/** The rows of one of this folder's own tables, which have no quoting. */
export function readTsv(path: string): string[][] {
  const lines = readFileSync(new URL(path, import.meta.url), "utf8").split("\n");
  return lines.filter(Boolean).map((line) => line.split("\t"));
}
