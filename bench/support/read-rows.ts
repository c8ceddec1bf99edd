import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";

/** A row of the data folder: an input row with its right answers. */
export interface DataRow {
  id?: string;
  url?: string;
  html?: string;
  title?: string;
  text?: string;
  labels: string[];
  kind?: string;
  status?: string;
  lang?: string;
  group?: string;
}

/** Reads `NAME.jsonl.gz` of the data folder, such as `pages/dev`. */
export function readRows<Row = DataRow>(dataFolder: string, name: string): Row[] {
  const lines = gunzipSync(readFileSync(join(dataFolder, `${name}.jsonl.gz`)))
    .toString("utf8")
    .split("\n");
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}
