import { UsageError } from "../core/errors.js";
import { isAddressCell, isBlank, shareOf } from "./cell.js";
import { chosenColumn, columnKey, nameRank, ROLES, type Role } from "./column-names.js";
import { quoted } from "./failed-item.js";
import type { OpenFile } from "./open-file.js";

/** The position of each role's column. */
export type Columns = Partial<Record<Role, number>>;

/** Characters from which a cell is more than a note or a description. */
const PAGE_LENGTH = 500;

export const HTML_DOCUMENT = /^\s*<(?:!doctype|\?xml|!--|html|head|body)/i;

/**
 * Finds a table's columns: as the user named them, else by name and by the content of some rows.
 * In a table that `isTyped`, as by hand, a name such as Content may head the owner's notes.
 * The addresses of the `linked` columns stand behind other text.
 */
export function findColumns(
  names: readonly string[],
  sample: readonly string[][],
  file: OpenFile,
  { isTyped, linked = [] }: { isTyped: boolean; linked?: readonly number[] },
): Columns {
  const { options, entry } = file;
  const columns: Columns = {};
  const free = (): number[] => [...names.keys()].filter((column) => !Object.values(columns).includes(column));
  const holding = (test: (cell: string) => boolean): number[] =>
    free().filter((column) => shareOf(sample, column, test) >= 0.5);
  const named = (role: Role, among: number[] = free()): number | undefined => bestNamed(names, role, among);

  function refuse(code: string, problem: string, remedy: string): never {
    const list = names.slice(0, 30).map(quoted).join(", ");
    throw new UsageError(code, `${entry.name}: ${problem} Its columns are ${list}.`, { value: entry.name, remedy });
  }
  function only(role: Role, candidates: number[], what: string): number | undefined {
    if (candidates.length <= 1) return candidates[0];
    const both = `${quoted(names[candidates[0]!]!)} and ${quoted(names[candidates[1]!]!)}`;
    return refuse("ambiguous-column", `Both ${both} hold ${what}.`, `Choose one with --${role}-column.`);
  }

  for (const role of ROLES) {
    const chosen = chosenColumn(options, role);
    if (chosen === undefined) continue;
    columns[role] =
      positionOf(chosen, names) ??
      refuse("missing-column", `There is no column ${quoted(chosen)}.`, `Give --${role}-column a name or a number.`);
  }
  columns.label ??= options.labelled ? named("label") : undefined;
  // Whoever names the URL column wants those pages fetched, and whoever names the text wants that read.
  const contentChosen = (columns.url ?? columns.html ?? columns.text) !== undefined;
  if (!contentChosen) {
    const documents = holding((cell) => HTML_DOCUMENT.test(cell));
    columns.html = named("html") ?? documents[0];
    const hasAddresses = isTyped && holding(isAddressCell).length > 0;
    columns.text = named(
      "text",
      free().filter((column) => !(hasAddresses && isRemark(names[column]!, sample, column))),
    );
  }
  const hasPages = (columns.html ?? columns.text) !== undefined;
  if (columns.url === undefined) {
    const addresses = holding(isAddressCell);
    // A Website column that is mostly empty still comes before a full one of logos; a Site column of names does not.
    const possible = free().filter(
      (column) => shareOf(sample, column, isAddressCell) > 0 || sample.every((row) => isBlank(row[column] ?? "")),
    );
    columns.url = named("url", addresses) ?? named("url", possible);
    // Beside a page, an unnamed column of addresses may be anything, and would sway the result.
    const written = addresses.filter((column) => !linked.includes(column));
    if (!hasPages) columns.url ??= only("url", written, "addresses") ?? only("url", addresses, "links");
    columns.url ??= named("url", hasPages ? free().filter((column) => nameRank(names[column]!, "url") === 0) : free());
  }
  if (!contentChosen && columns.url !== undefined && columns.html === undefined) {
    const { url, text } = columns;
    const isInputRow = text !== undefined && columnKey(names[url]!) === "url" && columnKey(names[text]!) === "text";
    const mayBeNotes = text !== undefined && isTyped && !isInputRow && shareOf(sample, text, isPageText) < 0.5;
    const rival = mayBeNotes ? text : text === undefined ? holding(isPageText)[0] : undefined;
    if (rival !== undefined && shareOf(sample, url, isAddressCell) > 0) {
      const { problem, remedy } = eitherWay(names[url]!, names[rival]!);
      refuse("ambiguous-column", problem, remedy);
    }
  }
  columns.id ??= named("id");
  columns.title ??= named("title");
  if (!hasPages && columns.url === undefined) {
    columns.text = only("text", holding(isProse), "text");
    if (columns.text === undefined && columns.title === undefined) {
      const [last, ...others] = free();
      const isWords = last !== undefined && others.length === 0 && shareOf(sample, last, hasSpacedWords) > 0;
      if (isWords) columns.text = last;
      else refuse("missing-column", "No column holds addresses, HTML or text.", CONTENT_REMEDY);
    }
  }
  if (options.labelled && !options.labelsOptional && columns.label === undefined && entry.label === undefined) {
    refuse("missing-column", "There is no label column.", 'Name it with --label-column, or call it "label".');
  }
  return columns;
}

/** For addresses beside text that may or may not be their pages. */
export function eitherWay(addresses: string, text: string): { problem: string; remedy: string } {
  return {
    problem: `Either the addresses in ${quoted(addresses)} are to be fetched, or ${quoted(text)} holds their text.`,
    remedy: `To fetch, give --url-column ${quoted(addresses)}; to read the text, give --text-column ${quoted(text)}.`,
  };
}

export function isPageText(cell: string): boolean {
  return cell.length >= PAGE_LENGTH && isProse(cell);
}

export const CONTENT_REMEDY = "Name it with --url-column, --html-column or --text-column.";

export function bestNamed(names: readonly string[], role: Role, among: readonly number[]): number | undefined {
  const ranked = among.map((column) => ({ column, rank: nameRank(names[column]!, role) }));
  return ranked.filter(({ rank }) => Number.isFinite(rank)).sort((a, b) => a.rank - b.rank)[0]?.column;
}

/** Finds a name as written, else whatever its case and punctuation, else as a number from 1. */
export function positionOf(chosen: string, names: readonly string[]): number | undefined {
  const key = columnKey(chosen);
  const number = /^\d+$/.test(chosen) && Number(chosen) <= names.length ? Number(chosen) - 1 : -1;
  const alike = names.findIndex((name) => !isBlank(key) && columnKey(name) === key);
  return [names.indexOf(chosen), alike, number].find((position) => position >= 0);
}

/** Five words, or as much in a script without spaces. */
export function isProse(cell: string): boolean {
  const start = cell.slice(0, 200).trim();
  return start.split(/\s+/).length >= 5 || /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]{10}/u.test(start);
}

/** A Content column of single words, such as "blog", sorts sites rather than holding their text. */
function isRemark(name: string, sample: readonly string[][], column: number): boolean {
  const cells = sample.map((row) => row[column] ?? "").filter((cell) => !isBlank(cell));
  return columnKey(name) !== "text" && cells.length > 0 && !cells.some((cell) => hasSpacedWords(cell) || isProse(cell));
}

function hasSpacedWords(cell: string): boolean {
  return /\p{L}\s+\p{L}/u.test(cell);
}
