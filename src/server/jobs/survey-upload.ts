import { hasCredentials } from "../../core/credentials.js";
import { keysOf } from "../../runs/output/result-columns.js";
import { isInResult } from "../../sources/kept-columns.js";
import type { Item, KeptColumn, SourceOptions } from "../../sources/source.js";
import { HttpError } from "../http-error.js";
import { SERVER_LIMITS } from "../limits.js";
import { uploadItems } from "../request-item.js";
import type { UploadQuery } from "../schemas/jobs.js";
import { storedColumns } from "./batch-files.js";
import { refuseInParameters, withParameterNames } from "./parameter-names.js";

/** Each row of JSON may bring new fields. Past this many they get no column, and only JSON Lines has them. */
const MOST_COLUMNS = 1000;

export const NO_ROWS = { code: "empty-input", message: "The file has no rows." };

export interface UploadSurvey {
  rows: number;
  /** The first sound row. */
  sample: Item;
  /** Which columns are read, in words. */
  columns?: string;
  /** The names of the columns that follow the result's in plain CSV. */
  carried?: string[];
  /** All the kept columns, without values. */
  header?: KeptColumn[];
  separator?: string;
  /** Under which the directory keeps the rows that have an id and no address. */
  origin?: string;
}

export function sourceOptionsOf(query: UploadQuery): SourceOptions {
  const { inputFormat, urlColumn, htmlColumn, textColumn, titleColumn, idColumn, sheet, encoding, keepColumns } = query;
  const columns = { urlColumn, htmlColumn, textColumn, titleColumn, idColumn };
  return { inputFormat, ...columns, sheet, encoding, keepColumns, keepTypes: keepColumns };
}

/** Reads the whole upload once, so that a wrong file is refused now and the job knows its size. */
export async function surveyUpload(bytes: Buffer, query: UploadQuery): Promise<UploadSurvey> {
  const found: Partial<UploadSurvey> = {};
  const kept = new Map<string, KeptColumn>();
  let rows = 0;
  let first: Item | undefined;
  const items = checkedItems(bytes, query, {
    onColumns: (description) => (found.columns ??= description),
    onTable: ({ separator }) => (found.separator = separator?.length === 1 ? separator : undefined),
  });
  for await (const item of items) {
    if (++rows > SERVER_LIMITS.jobRows) {
      throw new HttpError(413, "too-large", `The file has more than ${SERVER_LIMITS.jobRows} rows. Split it.`);
    }
    first ??= item;
    if (!item.failure) found.sample ??= item;
    found.origin ??= item.origin;
    if (kept.size < MOST_COLUMNS) addColumns(kept, item);
  }
  if (!found.sample) {
    const { code, message } = first?.failure ?? NO_ROWS;
    throw new HttpError(400, code, withParameterNames(message));
  }
  const header = [...kept.values()];
  const carried = header.filter((column) => !isInResult(column)).map(([name]) => name);
  return { ...found, sample: found.sample, rows, header, carried };
}

function addColumns(kept: Map<string, KeptColumn>, item: Item): void {
  const columns = storedColumns(item) ?? [];
  for (const [at, key] of keysOf(columns).entries()) {
    const [name, , { role, isLinked } = {}] = columns[at]!;
    if (!kept.has(key)) kept.set(key, [name, null, { role, isLinked }]);
  }
}

/** The rows of an upload. What no job may be started on is thrown as an `HttpError`. */
export async function* checkedItems(bytes: Buffer, query: UploadQuery, more: SourceOptions): AsyncGenerator<Item> {
  let row = 0;
  try {
    for await (const item of uploadItems({ name: query.name, bytes }, { ...sourceOptionsOf(query), ...more })) {
      row++;
      if (hasCredentials(item.row.url ?? "")) {
        const problem = `Row ${row} has a password in its address, and a job is stored.`;
        throw new HttpError(400, "password-in-address", `${problem} Classify that file with the webtaxon command.`);
      }
      yield item;
    }
  } catch (error) {
    refuseInParameters(error);
  }
}
