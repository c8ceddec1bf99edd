import { withoutCredentials } from "../credentials.js";
import type { InputRow } from "../input-row.js";
import type { SourceItem } from "./source.js";

/** `place` names the file and, where there is one, the line: `sites.csv, line 7`. */
export function failedItem(place: string, code: string, problem: string, row: InputRow = {}): SourceItem {
  return { row, failure: { code, message: `${place}: ${withoutCredentials(problem)}` } };
}

/** Enough of a bad value to find it by, with control characters escaped. */
export function quoted(typed: string): string {
  const value = withoutCredentials(typed.slice(0, 2048));
  return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value);
}
