import { randomUUID } from "node:crypto";
import { messageOf, WebtaxonError } from "../core/errors.js";
import { isBlank } from "./cell.js";
import { decodeText, encodingOf } from "./decode-text.js";
import { failedItem } from "./failed-item.js";
import { JsonRows } from "./json-rows.js";
import { PageLifter } from "./lift-pages.js";
import { MAX_ROW_LENGTH, megabytes, SAMPLE_ROWS } from "./limits.js";
import type { OpenFile } from "./open-file.js";
import { LINE_TOO_LONG, readLines } from "./read-lines.js";
import type { Item } from "./source.js";

const LONG_NUMBER = /[:,[]\s*-?\d{16}/;

export async function* readJsonLines(file: OpenFile): AsyncGenerator<Item> {
  const { keepColumns, encoding } = file.options;
  const rows = new JsonRows(file, firstValues(file.head));
  const mayLift = rows.readsHtmlField && !keepColumns && encodingOf(file.head, encoding).toLowerCase() === "utf-8";
  const lifter = mayLift ? new PageLifter() : undefined;
  // Trimming also drops the byte-order mark of a file that was appended.
  const parseLine = (text: string): unknown => parseJson(text.trim(), keepColumns);
  const parse = lifter ? (text: string): unknown => lifter.parse(text, parseLine) : parseLine;
  for await (const lines of readLines(file, lifter?.lift(file))) {
    for (const { text, number, storedEnd } of lines) {
      file.storedDone = storedEnd;
      const place = `${file.entry.name}, line ${number}`;
      if (text === undefined) yield failedItem(place, "input-too-large", LINE_TOO_LONG);
      else if (!isBlank(text) && !text.startsWith("```")) yield lineItem(() => parse(text), place, rows);
    }
  }
  lifter?.close();
  rows.finish();
}

/** Those of the lines that lie whole in a file's first bytes. */
function firstValues(head: Buffer): unknown[] {
  const lines = head.toString().split("\n", SAMPLE_ROWS);
  return lines.flatMap((line) => {
    try {
      return [parseJson(line.trim())];
    } catch {
      return [];
    }
  });
}

function lineItem(parse: () => unknown, place: string, rows: JsonRows): Item {
  let value: unknown;
  try {
    value = parse();
  } catch (error) {
    return failedItem(place, "invalid-row", `The line is not JSON (${reasonOf(error)}). Write one object a line.`);
  }
  const item = rows.item(value, place);
  // Whatever the page itself declares.
  if (item.row.html instanceof Uint8Array) item.contentType = "text/html; charset=utf-8";
  return item;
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
    document = parseJson(text, file.options.keepColumns);
  } catch (error) {
    const remedy = "Write one list of rows, or one object a line.";
    throw new WebtaxonError("damaged-input", `The file is not JSON (${reasonOf(error)}).`, { remedy });
  }
  const values: unknown[] = Array.isArray(document) ? document : [document];
  const rows = new JsonRows(file, values.slice(0, SAMPLE_ROWS));
  for (const [index, value] of values.entries()) {
    file.storedDone = (file.storedRead() * (index + 1)) / values.length;
    yield rows.item(value, `${file.entry.name}, row ${index + 1}`);
  }
  rows.finish();
}

/** Python writes `NaN` and `Infinity`, which JSON lacks. They are read as null. */
function parseJson(text: string, isExact = false): unknown {
  const parse = (json: string): unknown => {
    const value: unknown = JSON.parse(json);
    return (isExact ? LONG_NUMBER.test(json) : hasRoundedField(value)) ? parseExactly(json) : value;
  };
  try {
    return parse(text);
  } catch {
    return parse(text.replace(/("[^"\\]*(?:\\.[^"\\]*)*"?)|NaN|-?Infinity/g, (_, string) => string ?? "null"));
  }
}

/** Whether a row, or any of a list of them, has a field such as a 64-bit id. */
function hasRoundedField(rows: unknown): boolean {
  const hasOne = (row: unknown): boolean =>
    typeof row === "object" && row !== null && Object.values(row).some(isRounded);
  return Array.isArray(rows) ? rows.some(hasOne) : hasOne(rows);
}

function isRounded(value: unknown): boolean {
  return Number.isInteger(value) && !Number.isSafeInteger(value);
}

/** Reads whole numbers that a double would round, such as 64-bit hashes, as bigints. Node 20 shows a reviver no source. */
function parseExactly(text: string): unknown {
  const mark = `${randomUUID()}:`;
  const marked = text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"?|[\d.eE+-]+/g, (token) =>
    /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token)) ? `"${mark}${token}"` : token,
  );
  return JSON.parse(marked, (_, value) =>
    typeof value === "string" && value.startsWith(mark) ? BigInt(value.slice(mark.length)) : value,
  );
}

/** The parser's message may quote a few characters of the input, which could be part of a password. */
function reasonOf(error: unknown): string {
  return messageOf(error)
    .replace(/, (?:\.\.\.)?".*/s, "")
    .replace(/\p{Cc}/gu, " ");
}
