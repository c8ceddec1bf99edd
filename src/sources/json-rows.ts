import { UsageError } from "../core/errors.js";
import { NOT_FETCHED } from "../core/result.js";
import { needsFetching } from "../core/row.js";
import { chosenColumn, columnKey, ROLES, type Role } from "./column-names.js";
import { failedItem, quoted } from "./failed-item.js";
import {
  bestNamed,
  CONTENT_REMEDY,
  type Columns,
  eitherWay,
  HTML_DOCUMENT,
  isPageText,
  positionOf,
} from "./find-columns.js";
import { SAMPLE_ROWS } from "./limits.js";
import type { OpenFile } from "./open-file.js";
import { announce, type Layout, rowItem } from "./row-item.js";
import type { Item } from "./source.js";

const CONTENT: readonly Role[] = ["url", "html", "text"];
const LACKS_TEXT =
  "The row has no text, and other rows of its file have. To fetch it, write its address as a bare string or put it in a file of addresses.";
const NO_LAYOUT: Layout = { names: [], columns: {} };

/** Turns a file's JSON values into items. Each has fields of its own, and a bare string is an address. */
export class JsonRows {
  readonly #file: OpenFile;
  /** Roles that were asked for and that no row has had so far. */
  readonly #unseen: Set<Role>;
  #layout: Layout = NO_LAYOUT;
  #isSettled = false;
  #count = 0;
  /** Whether rows have been seen that have their text beside their address. */
  #hasTexts: boolean;

  /** `foreseen` are values that are known to come. */
  constructor(file: OpenFile, foreseen: readonly unknown[]) {
    const { options, entry } = file;
    this.#file = file;
    this.#unseen = new Set(ROLES.filter((role) => chosenColumn(options, role) !== undefined));
    if (options.labelled && !options.labelsOptional && entry.label === undefined) this.#unseen.add("label");
    this.#hasTexts = foreseen.some((value) => pairsText(this.#columnsOf(Object.keys(value ?? {}))));
  }

  /** Whether a field named `html` is read as the page, and as nothing else. */
  get readsHtmlField(): boolean {
    const chosen = (role: Role): string | undefined => chosenColumn(this.#file.options, role)?.toLowerCase();
    if (ROLES.some((role) => role !== "html" && chosen(role) === "html")) return false;
    return chosen("html") === "html" || CONTENT.every((role) => chosen(role) === undefined);
  }

  item(value: unknown, place: string): Item {
    const object = typeof value === "string" ? { url: value } : value;
    if (typeof object !== "object" || object === null || Array.isArray(object)) {
      return failedItem(place, "invalid-row", 'The row is not an object such as {"url": "example.com"}.');
    }
    const names = Object.keys(object);
    const known = this.#layout.names;
    if (names.length !== known.length || names.some((name, index) => name !== known[index])) {
      this.#layout = { names, columns: this.#columnsOf(names) };
      announce(this.#layout, this.#file);
      this.#isSettled = this.#settles(this.#layout);
      this.#hasTexts ||= pairsText(this.#layout.columns);
    }
    if (++this.#count === SAMPLE_ROWS) this.finish();
    const { url, html, text, title } = this.#layout.columns;
    let item: Item;
    try {
      item = this.#rowItem(Object.values(object), place);
    } catch (error) {
      // JSON.parse reads any depth, but JSON.stringify cannot write it back as a cell.
      if (!(error instanceof RangeError)) throw error;
      return failedItem(place, "input-too-large", "A field is nested thousands of levels deep.");
    }
    // Many programs leave out a field that is null, so such a row may be no request to fetch.
    if (this.#hasTexts && object === value && !item.failure && needsFetching(item.row)) {
      item.failure = failedItem(place, NOT_FETCHED.code, LACKS_TEXT).failure;
    }
    if (item.failure && (url ?? html ?? text ?? title) === undefined) {
      item.failure.message += ` Its fields are ${listed(names)}. ${CONTENT_REMEDY}`;
    }
    return item;
  }

  /** Refuses a file in which no row has a field that was asked for. */
  finish(): void {
    const [role] = this.#unseen;
    if (role === undefined || this.#count === 0) return;
    const { options, entry } = this.#file;
    const field = quoted(chosenColumn(options, role) ?? "labels");
    const problem = `${entry.name}: No row has the field ${field}. Its fields are ${listed(this.#layout.names)}.`;
    throw new UsageError("missing-column", problem, { value: entry.name, remedy: `Name it with --${role}-column.` });
  }

  /** A page may stand under any name, and a row that has one is never fetched. */
  #rowItem(values: unknown[], place: string): Item {
    const { names, columns } = this.#layout;
    const { url, text } = columns;
    const holding = (test: (cell: string) => boolean): number =>
      values.findIndex((value) => typeof value === "string" && test(value));
    if (this.#isSettled) return rowItem(values, this.#layout, place, this.#file);
    const page = holding((cell) => HTML_DOCUMENT.test(cell));
    if (page >= 0) {
      const layout = { names, columns: { ...columns, html: page, text: text === page ? undefined : text } };
      announce(layout, this.#file);
      return rowItem(values, layout, place, this.#file);
    }
    const rival = url !== undefined && text === undefined ? holding(isPageText) : -1;
    const doubt = rival < 0 ? undefined : eitherWay(names[url!]!, names[rival]!);
    const flaw = doubt && { code: "ambiguous-column", message: `${doubt.problem} ${doubt.remedy}` };
    return rowItem(values, this.#layout, place, this.#file, flaw);
  }

  /** Whether the names alone say where a row's page is. */
  #settles({ names, columns: { html, text } }: Layout): boolean {
    const isChosen = CONTENT.some((role) => chosenColumn(this.#file.options, role) !== undefined);
    return isChosen || html !== undefined || (text !== undefined && columnKey(names[text]!) === "text");
  }

  #columnsOf(names: string[]): Columns {
    const { options } = this.#file;
    const keys = names.map(columnKey);
    // Beside the fields of an input row, a `link` or a `headline` is the user's own, and must not sway the result.
    const isInputRow = CONTENT.some((role) => keys.includes(role));
    const hasPage = keys.includes("html") || keys.includes("text");
    const contentChosen = CONTENT.some((role) => chosenColumn(options, role) !== undefined);
    const columns: Columns = {};
    for (const role of ROLES) {
      const chosen = chosenColumn(options, role);
      if (chosen !== undefined) columns[role] = positionOf(chosen, names);
      else if (contentChosen && (role === "html" || role === "text")) continue;
      else if (!isInputRow || role === "label" || (!hasPage && CONTENT.includes(role)))
        columns[role] = bestNamed(names, role, [...names.keys()]);
      else columns[role] = positionOf(role, names);
      if (columns[role] !== undefined) this.#unseen.delete(role);
    }
    return columns;
  }
}

function pairsText({ url, text }: Columns): boolean {
  return url !== undefined && text !== undefined;
}

function listed(names: readonly string[]): string {
  return names.slice(0, 30).map(quoted).join(", ") || "none";
}
