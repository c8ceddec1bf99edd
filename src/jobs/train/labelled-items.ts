import { UsageError } from "../../errors.js";
import type { InputRow } from "../../input-row.js";
import type { SourceItem } from "../../sources/source.js";

/** The labelled rows that a library function was given, checked as they are read. `taker` names it in errors. */
export function labelledItems(
  rows: Iterable<InputRow> | AsyncIterable<InputRow>,
  taker: string,
): AsyncGenerator<SourceItem> {
  if (typeof rows !== "object" || !rows || !(Symbol.iterator in rows || Symbol.asyncIterator in rows)) {
    throw new UsageError("invalid-input", `${taker} takes a list of rows.`, {
      value: rows,
      remedy: 'Pass rows such as [{ text: "…", labels: ["Sports"] }, …].',
    });
  }
  return itemsOf(rows);
}

async function* itemsOf(rows: Iterable<InputRow> | AsyncIterable<InputRow>): AsyncGenerator<SourceItem> {
  let number = 0;
  for await (const row of rows) {
    number++;
    const labels: unknown = typeof row === "object" && row !== null ? (row.labels ?? []) : undefined;
    if (!Array.isArray(labels) || !labels.every((label) => typeof label === "string")) {
      throw new UsageError("bad-row", `Row ${number} is not an object whose labels are a list of strings.`, {
        value: row,
        remedy: 'Write it as { text: "…", labels: ["Sports"] }.',
      });
    }
    yield { row };
  }
}
