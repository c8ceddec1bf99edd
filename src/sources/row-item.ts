import type { Failure } from "../core/result.js";
import type { InputRow } from "../core/row.js";
import { cellText } from "./cell.js";
import { ROLES, type Role } from "./column-names.js";
import { addressProblem, failedItem, quoted } from "./failed-item.js";
import type { Columns } from "./find-columns.js";
import { columnsAsText, typedColumns } from "./kept-columns.js";
import type { OpenFile } from "./open-file.js";
import type { Item } from "./source.js";

export interface Layout {
  names: readonly string[];
  columns: Columns;
}

const ROLE_NAMES: Record<Role, string> = {
  url: "address",
  html: "HTML",
  text: "text",
  title: "title",
  id: "id",
  label: "labels",
};

/** Tells the user which columns are read. */
export function announce({ names, columns }: Layout, { options, entry }: OpenFile): void {
  const isFetched = columns.url !== undefined && (columns.html ?? columns.text) === undefined;
  const isRead = (role: Role): boolean =>
    role === "label" ? options.labelled === true : role !== "title" || !isFetched;
  const parts = ROLES.filter((role) => columns[role] !== undefined && isRead(role)).map(
    (role) => `${ROLE_NAMES[role]} from ${quoted(names[columns[role]!]!)}`,
  );
  if (parts.length > 0) options.onColumns?.(parts.join(", "), entry.name);
}

/** The item for one row of a table or one JSON object. `flaw` is what the reader has found wrong with it. */
export function rowItem(
  cells: readonly unknown[],
  layout: Layout,
  place: string,
  file: OpenFile,
  flaw?: Failure,
): Item {
  const { options, maxBytes } = file;
  const { columns } = layout;
  const at = (column: number | undefined): unknown => (column === undefined ? undefined : (cells[column] ?? undefined));
  const row: InputRow = {};
  const id = cellText(at(columns.id)).trim();
  const url = cellText(at(columns.url)).trim();
  if (id) row.id = id;
  if (url) row.url = url;

  const [html, text, title] = [at(columns.html), at(columns.text), at(columns.title)];
  const holdsPages = (columns.html ?? columns.text) !== undefined;
  // Beside a column of addresses, a title may be anything, such as a person's job.
  const hasTitle = title !== undefined && (holdsPages || columns.url === undefined);
  const isOffline = (html ?? text) !== undefined || (holdsPages && url !== "") || hasTitle;
  const problem = flaw ?? (isOffline ? contentProblem(html, text) : urlProblem(url));
  const item = problem ? failedItem(place, problem.code, problem.message, row) : { row };
  if (options.keepColumns)
    item.columns = (options.keepTypes ? typedColumns : columnsAsText)(cells, layout.names, columns);
  if (problem) return item;

  const cut = <Content extends string | Uint8Array>(content: Content): Content => {
    if (content.length <= maxBytes) return content;
    item.truncated = true;
    return content.slice(0, maxBytes) as Content;
  };
  if (html !== undefined) row.html = cut(html instanceof Uint8Array ? html : cellText(html));
  if (title !== undefined) row.title = cut(cellText(title).trim());
  // A blank cell is an empty page, not a reason to fetch.
  if (text !== undefined || (html === undefined && isOffline)) row.text = cut(cellText(text));
  if (options.labelled) row.labels = readLabels(at(columns.label), options.labelSeparator);
  return item;
}

function contentProblem(html: unknown, text: unknown): Failure | undefined {
  for (const [name, value] of Object.entries({ html, text })) {
    if (typeof value !== "object" || value instanceof Uint8Array || value instanceof Date) continue;
    return { code: "invalid-row", message: `Its ${name} is a list or an object, not a string.` };
  }
  return undefined;
}

function urlProblem(url: string): Failure | undefined {
  if (!url) return { code: "invalid-row", message: "The row has no URL, HTML or text." };
  const message = addressProblem(url);
  return message === undefined ? undefined : { code: "invalid-url", message };
}

/** `["a", "b"]` or `['a', 'b']`, as JSON and pandas write a list into a cell. */
const LIST_IN_CELL = /^\[\s*(?:["'].*["']\s*)?\]$/s;

/** The labels in a cell or a list, trimmed and without repeats. */
function readLabels(value: unknown, separator?: string): string[] {
  const parts = Array.isArray(value) ? value.map(cellText) : split(cellText(value).trim(), separator);
  const labels = parts.map((label) => label.normalize("NFC").replace(/\s+/g, " ").trim());
  return [...new Set(labels)].filter((label) => label !== "");
}

function split(cell: string, separator: string | undefined): string[] {
  if (LIST_IN_CELL.test(cell)) return Array.from(cell.matchAll(/"([^"]*)"|'([^']*)'/g), (item) => item[1] ?? item[2]!);
  return cell.split(separator || /[;|]/);
}
