import { commonest, isAddressCell, isBlank, shareOf } from "./cell.js";
import { isHeaderName, nameRank, ROLES } from "./column-names.js";
import { isProse } from "./find-columns.js";
import type { SourceOptions } from "./source.js";

/** How many rows of titles and export details may stand above a header. */
const MAX_ROWS_ABOVE = 30;
/** What stands in for an address in a row of data, and never in a header. */
const BAD_ADDRESS = /\/\/|@|^\s*(?:www\.|(?:n\/?a|none|tb[ad]|unknown|\?+|-+|[\w-]+[.,][a-z]{2,3})\s*$)/i;

interface TableStart {
  /** Undefined in a table that has none. */
  header: number | undefined;
  firstData: number;
}

/** Where a table begins among its first rows, none of them blank. */
export function findHeader(rows: readonly string[][], options: SourceOptions): TableStart {
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  const addressColumn = [...Array(width).keys()].find((column) => shareOf(rows, column, isAddressCell) >= 0.5);
  const usualFill = commonest(rows.map(filledCount));
  const top = rows.slice(0, MAX_ROWS_ABOVE);
  const hasAddress = (row: string[]): boolean => addressColumn !== undefined && isAddressCell(row[addressColumn] ?? "");
  // `Source,https://…` above the header is a detail of the export.
  const dataBegins = top.findIndex((row) => hasAddress(row) && !(addressColumn === 1 && filledCount(row) === 2));

  const candidates = (dataBegins < 0 ? top : top.slice(0, dataBegins)).map((row) => (hasAddress(row) ? [] : row));
  const named = namedHeader(candidates, usualFill, options);
  if (named !== undefined) return below(named);

  const firstAddress = top.findIndex(hasAddress);
  const beginsWithData = addressColumn !== undefined && BAD_ADDRESS.test(top[0]![addressColumn] ?? "");
  if (firstAddress === 0 || beginsWithData) return { header: undefined, firstData: 0 };
  if (firstAddress > 0) {
    const above = top.slice(0, firstAddress);
    if (usualFill === 1) return below(firstAddress - 1);
    const fullest = Math.max(...above.map(filledCount));
    const header = above.findIndex((row) => filledCount(row) === fullest);
    const row = above[header]!;
    // What may be a row without its address is kept: a title that fails is seen, and a lost row is not.
    const isData = fullest === 1 || isBlank(row[addressColumn!] ?? "") || sharesValues(row, rows.slice(header + 1));
    return isData ? { header: undefined, firstData: fullest === 1 ? 0 : header } : below(header);
  }

  const first = Math.max(
    top.findIndex((row) => filledCount(row) >= usualFill),
    0,
  );
  return looksLikeData(rows[first] ?? [], rows.slice(first + 1))
    ? { header: undefined, firstData: first }
    : below(first);
}

function below(header: number): TableStart {
  return { header, firstData: header + 1 };
}

/** The row with the most known names. A title such as "Websites" gives way to a fuller row, or to the very next. */
function namedHeader(rows: readonly string[][], usualFill: number, options: SourceOptions): number | undefined {
  let best: { index: number; score: number } | undefined;
  for (const [index, row] of rows.entries()) {
    const fill = filledCount(row);
    if (!row.some((cell) => isHeaderName(cell, options)) || row.some(isFullAddress)) continue;
    if (fill === 1 && usualFill > 1 && rows.slice(index + 1).some((later) => isFullNameRow(later, usualFill))) continue;
    const known = row.filter((cell) => cell.length <= 80 && ROLES.some((role) => nameRank(cell, role) < Infinity));
    // A lone "website" or "content" beside a sentence is a label.
    const amongSentences = row.some((cell, column) => isProse(cell) && isProse(rows[index + 1]?.[column] ?? ""));
    const followsData = index > 0 && row.some(isProse) && filledCount(rows[index - 1]!) >= fill;
    if (known.length === 1 && (amongSentences || followsData)) continue;
    const score = known.length * 1000 + fill;
    if (!best || score > best.score || (score === best.score && fill === 1 && index === best.index + 1)) {
      best = { index, score };
    }
  }
  return best?.index;
}

function isFullAddress(cell: string): boolean {
  return /^\s*https?:\/\//i.test(cell);
}

function isFullNameRow(row: string[], usualFill: number): boolean {
  return filledCount(row) >= usualFill && !row.some(isAddressCell) && !row.some(isProse);
}

/** Names are a word or two, and no markup. */
function looksLikeData(row: readonly string[], later: readonly string[][]): boolean {
  if (row.some((cell) => isProse(cell) || cell.startsWith("<")) || sharesValues(row, later)) return true;
  const hasName = row.some((cell) => ROLES.some((role) => nameRank(cell, role) < Infinity));
  return !hasName && row.some((cell) => cell.trim().split(/\s+/).length > 2);
}

/** A name does not come again in its own column, and is not a number above numbers. */
function sharesValues(row: readonly string[], later: readonly string[][]): boolean {
  const isNumber = (cell: string): boolean => /^[\s+(-]*\d[\d\s.,:/()-]*$/.test(cell) && !/^(?:19|20)\d\d$/.test(cell);
  const differing = later.filter((other) => other.join() !== row.join());
  return row.some(
    (cell, column) =>
      !isBlank(cell) &&
      (differing.some((other) => other[column] === cell) || (isNumber(cell) && shareOf(later, column, isNumber) > 0.5)),
  );
}

function filledCount(row: readonly string[]): number {
  return row.filter((cell) => !isBlank(cell)).length;
}
