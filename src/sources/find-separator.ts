import Papa from "papaparse";
import { commonest, isAddressCell, isBlank } from "./cell.js";
import { isHeaderName } from "./column-names.js";
import { SAMPLE_ROWS } from "./limits.js";
import type { SourceOptions } from "./source.js";

/** On a tie the first wins: a comma is the likeliest to be part of a value. */
const SEPARATORS = ["\t", ";", ",", "|"];
/** For a table of one column, whose commas are text. No line holds it. */
const NO_SEPARATOR = "\u001f\u001f";
/** The first line by which Excel is told the separator. */
export const SEPARATOR_LINE = /^"?sep=(.)"?\s*$/i;

/** papaparse's own guess is misled by a title above the header, and never answers "none". */
export function findSeparator(lines: readonly string[], options: SourceOptions): string {
  const declared = SEPARATOR_LINE.exec(lines[0] ?? "")?.[1];
  if (declared) return declared;
  const text = lines.join("\n");
  let best = { separator: NO_SEPARATOR, score: 0 };
  for (const separator of SEPARATORS) {
    const { data } = Papa.parse<string[]>(text, { delimiter: separator, newline: "\n", preview: SAMPLE_ROWS });
    const score = scoreOf(
      data.filter((row) => row.length > 1 || !isBlank(row[0] ?? "")),
      options,
    );
    if (score > best.score) best = { separator, score };
  }
  return best.separator;
}

/** The share of rows that split alike, and more for a header that splits into known names. */
function scoreOf(rows: string[][], options: SourceOptions): number {
  const split = rows.filter((row) => row.length > 1);
  const width = commonest(split.map((row) => row.length));
  const share = split.filter((row) => row.length === width).length / rows.length;
  const isHeader = (row: string[]): boolean => row.some((cell) => isHeaderName(cell, options));
  const header = rows.slice(0, 30).findIndex((row) => row.length > 1 && isHeader(row));
  const loneName = rows[0]?.length === 1 && isHeader(rows[0]);
  if (header >= 0 && (rows[header]!.length === width || !loneName)) return 1 + share;
  // A lone name heads a single column, unless it is a title above a header of other names.
  if (loneName && split.findIndex((row) => row.some(isAddressCell)) < 1) return 0;
  const whole = rows.filter((row) => row.length === 1 && isAddressCell(row[0]!)).length;
  return share >= 0.5 && whole < split.length ? share : 0;
}
