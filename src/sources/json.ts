import { messageOf, WebtaxonError } from "../core/errors.js";
import { isBlank } from "./cell.js";
import { decodeText } from "./decode-text.js";
import { failedItem } from "./failed-item.js";
import { JsonRows } from "./json-rows.js";
import { MAX_ROW_LENGTH, megabytes } from "./limits.js";
import type { OpenFile } from "./open-file.js";
import { LINE_TOO_LONG, readLines } from "./read-lines.js";
import type { Item } from "./source.js";

export async function* readJsonLines(file: OpenFile): AsyncGenerator<Item> {
  const rows = new JsonRows(file);
  for await (const lines of readLines(file)) {
    for (const { text, number, storedEnd } of lines) {
      file.storedDone = storedEnd;
      const place = `${file.entry.name}, line ${number}`;
      if (text === undefined) yield failedItem(place, "input-too-large", LINE_TOO_LONG);
      else if (!isBlank(text) && !text.startsWith("```")) yield lineItem(text, place, rows);
    }
  }
  rows.finish();
}

function lineItem(text: string, place: string, rows: JsonRows): Item {
  let value: unknown;
  try {
    // Trimming also drops the byte-order mark of a file that was appended.
    value = parseJson(text.trim());
  } catch (error) {
    return failedItem(place, "invalid-row", `The line is not JSON (${reasonOf(error)}). Write one object a line.`);
  }
  return rows.item(value, place);
}

/** One JSON document: a list of rows, or a single row. */
export async function* readJson(file: OpenFile): AsyncGenerator<Item> {
  const bytes = await file.bytes.read(MAX_ROW_LENGTH + 1);
  if (bytes.length > MAX_ROW_LENGTH) {
    const remedy = "Write it as JSON Lines, which may be of any size: jq -c '.[]' FILE";
    throw new WebtaxonError("input-too-large", `The JSON is larger than ${megabytes(MAX_ROW_LENGTH)}.`, { remedy });
  }
  const text = decodeText(file.entry.name, bytes, file.options.encoding);
  let document: unknown;
  try {
    document = parseJson(text);
  } catch (error) {
    const remedy = "Write one list of rows, or one object a line.";
    throw new WebtaxonError("damaged-input", `The file is not JSON (${reasonOf(error)}).`, { remedy });
  }
  const values: unknown[] = Array.isArray(document) ? document : [document];
  const rows = new JsonRows(file);
  for (const [index, value] of values.entries()) {
    file.storedDone = (file.storedRead() * (index + 1)) / values.length;
    yield rows.item(value, `${file.entry.name}, row ${index + 1}`);
  }
  rows.finish();
}

/** Python writes `NaN` and `Infinity`, which JSON lacks. They are read as null. */
function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return JSON.parse(text.replace(/("[^"\\]*(?:\\.[^"\\]*)*"?)|NaN|-?Infinity/g, (_, string) => string ?? "null"));
  }
}

/** The parser's message may quote a few characters of the input, which could be part of a password. */
function reasonOf(error: unknown): string {
  return messageOf(error)
    .replace(/, (?:\.\.\.)?".*/s, "")
    .replace(/\p{Cc}/gu, " ");
}
