import { withoutCredentials } from "../../core/credentials.js";
import { keysOf } from "../../runs/output/result-columns.js";
import { cellText } from "../../sources/cell.js";
import { SAMPLE_ROWS } from "../../sources/limits.js";
import type { Item, KeptColumn, TableFacts } from "../../sources/source.js";
import { HttpError } from "../http-error.js";
import type { UploadPreview } from "../schemas/job-results.js";
import type { UploadQuery } from "../schemas/jobs.js";
import { withParameterNames } from "./parameter-names.js";
import { checkedItems, NO_ROWS } from "./survey-upload.js";

const SHOWN = { rows: 5, columns: 200, cellLength: 120 };

type Grid = Pick<UploadPreview, "columns" | "rows">;

/** How a batch would read a file. Of one that it would refuse, as much as helps to choose a sheet or a column. */
export async function previewUpload(bytes: Buffer, query: UploadQuery): Promise<UploadPreview> {
  const table: TableFacts = {};
  const items: Item[] = [];
  let reading: string | undefined;
  let problem: UploadPreview["problem"];
  try {
    const listeners = {
      onColumns: (description: string) => (reading ??= description),
      onTable: (facts: TableFacts) => Object.assign(table, facts),
    };
    for await (const item of checkedItems(bytes, { ...query, keepColumns: true }, listeners)) {
      if (items.push(item) === SAMPLE_ROWS) break;
    }
    if (items.length < SAMPLE_ROWS && items.every(({ failure }) => failure)) problem = items[0]?.failure ?? NO_ROWS;
  } catch (error) {
    if (!(error instanceof HttpError)) throw error;
    problem = error;
  }
  return {
    ...(items.length > 0 ? gridOfItems(items.slice(0, SHOWN.rows)) : gridOfTable(table)),
    reading,
    sheets: table.sheets,
    sheet: table.sheet,
    problem: problem && { code: problem.code, message: withParameterNames(problem.message) },
  };
}

function gridOfItems(items: readonly Item[]): Grid {
  const rows = items.map(({ row: { url }, columns = url ? [["Address", url, { role: "url" }]] : [] }) => {
    const keys = keysOf(columns);
    return new Map(columns.slice(0, SHOWN.columns).map((column, at) => [keys[at]!, column]));
  });
  const header = [...new Map(rows.flatMap((row) => [...row]))];
  return {
    columns: header.map(([, [name, , about]]) => ({ name, role: about?.role })),
    rows: items.map(({ failure }, at) => ({
      cells: header.map(([key]) => shownCell(rows[at]!.get(key))),
      problem: failure && withParameterNames(failure.message),
    })),
  };
}

function gridOfTable({ names = [], rows = [] }: TableFacts): Grid {
  const shown = names.slice(0, SHOWN.columns);
  return {
    columns: shown.map((name) => ({ name: withoutCredentials(name) })),
    rows: rows.slice(0, SHOWN.rows).map((cells) => ({ cells: shown.map((_, at) => shortened(cells[at] ?? "")) })),
  };
}

function shownCell([, value, about]: KeptColumn = ["", ""]): string {
  const { text = cellText(value), link } = about?.sheet ?? {};
  return shortened(about?.isLinked && link ? `${text} → ${link}` : text);
}

function shortened(given: string): string {
  const text = withoutCredentials(given);
  return text.length > SHOWN.cellLength ? `${text.slice(0, SHOWN.cellLength)}…` : text;
}
