import type { InputRow } from "../input-row.js";
import { addressProblem } from "./address-problem.js";
import { cellText } from "./cell.js";
import { failedItem } from "./failed-item.js";
import type { Columns } from "./find-columns.js";
import type { OpenFile } from "./open-file.js";
import { readLabels } from "./read-labels.js";
import type { SourceItem } from "./source.js";

export interface Layout {
  names: readonly string[];
  columns: Columns;
}

/** The item for one row of a table or one JSON object. Null and undefined cells are absent; empty ones are not. */
export function rowItem(cells: readonly unknown[], layout: Layout, place: string, file: OpenFile): SourceItem {
  const { options, maxBytes } = file;
  const { columns } = layout;
  const at = (column: number | undefined): unknown => (column === undefined ? undefined : (cells[column] ?? undefined));
  const row: InputRow = {};
  const id = cellText(at(columns.id)).trim();
  const url = cellText(at(columns.url)).trim();
  if (id) row.id = id;
  if (url) row.url = url;

  const [html, text, title] = [at(columns.html), at(columns.text), at(columns.title)];
  const problem = problemOf(url, html, text, title);
  const item = problem ? failedItem(place, problem.code, problem.message, row) : { row };
  if (options.keepColumns) item.columns = otherColumns(cells, layout);
  if (problem) return item;

  const cut = <Content extends string | Uint8Array>(content: Content): Content => {
    if (content.length <= maxBytes) return content;
    item.truncated = true;
    return content.slice(0, maxBytes) as Content;
  };
  if (html !== undefined) row.html = cut(html instanceof Uint8Array ? html : cellText(html));
  if (title !== undefined) row.title = cut(cellText(title).trim());
  if (text !== undefined || (html === undefined && !url)) row.text = cut(cellText(text));
  if (options.labelled) row.labels = readLabels(at(columns.label), options.labelSeparator);
  return item;
}

function problemOf(url: string, html: unknown, text: unknown, title: unknown): SourceItem["failure"] {
  for (const [name, value] of Object.entries({ html, text })) {
    if (typeof value !== "object" || value instanceof Uint8Array || value instanceof Date) continue;
    return { code: "invalid-row", message: `Its ${name} is a list or an object, not a string.` };
  }
  if (html !== undefined || text !== undefined || (!url && title !== undefined)) return undefined;
  if (!url) return { code: "invalid-row", message: "The row has no URL, HTML or text." };
  const message = addressProblem(url);
  return message === undefined ? undefined : { code: "invalid-url", message };
}

function otherColumns(cells: readonly unknown[], { names, columns }: Layout): [string, string][] {
  const used = [columns.id, columns.url, columns.html];
  return names.flatMap((name, column) => (used.includes(column) ? [] : [[name, cellText(cells[column])]]));
}
