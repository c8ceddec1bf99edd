import { UsageError } from "../errors.js";
import { chosenColumn, columnKey, ROLES, type Role } from "./column-names.js";
import { failedItem, quoted } from "./failed-item.js";
import { bestNamed, CONTENT_REMEDY, type Columns, positionOf } from "./find-columns.js";
import { SAMPLE_ROWS } from "./limits.js";
import type { OpenFile } from "./open-file.js";
import { type Layout, rowItem } from "./row-item.js";
import type { SourceItem } from "./source.js";

const CONTENT: readonly Role[] = ["url", "html", "text"];
const NO_LAYOUT: Layout = { names: [], columns: {} };

/** Turns a file's JSON values into items. Each has fields of its own, and a bare string is an address. */
export class JsonRows {
  readonly #file: OpenFile;
  /** Roles that were asked for and that no row has had so far. */
  readonly #unseen: Set<Role>;
  #layout: Layout = NO_LAYOUT;
  #count = 0;

  constructor(file: OpenFile) {
    const { options, entry } = file;
    this.#file = file;
    this.#unseen = new Set(ROLES.filter((role) => chosenColumn(options, role) !== undefined));
    if (options.labelled && !options.labelsOptional && entry.label === undefined) this.#unseen.add("label");
  }

  item(value: unknown, place: string): SourceItem {
    const object = typeof value === "string" ? { url: value } : value;
    if (typeof object !== "object" || object === null || Array.isArray(object)) {
      return failedItem(place, "invalid-row", 'The row is not an object such as {"url": "example.com"}.');
    }
    const names = Object.keys(object);
    const known = this.#layout.names;
    if (names.length !== known.length || names.some((name, index) => name !== known[index])) {
      this.#layout = { names, columns: this.#columnsOf(names) };
    }
    if (++this.#count === SAMPLE_ROWS) this.finish();
    const { url, html, text, title } = this.#layout.columns;
    let item: SourceItem;
    try {
      item = rowItem(Object.values(object), this.#layout, place, this.#file);
    } catch (error) {
      // JSON.parse reads any depth, but JSON.stringify cannot write it back as a cell.
      if (!(error instanceof RangeError)) throw error;
      return failedItem(place, "input-too-large", "A field is nested thousands of levels deep.");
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

  #columnsOf(names: string[]): Columns {
    const { options } = this.#file;
    const keys = names.map(columnKey);
    // Beside the fields of an input row, a `content` or a `link` is the user's own, and must not sway the result.
    const isInputRow = CONTENT.some((role) => keys.includes(role));
    const contentChosen = CONTENT.some((role) => chosenColumn(options, role) !== undefined);
    const columns: Columns = {};
    for (const role of ROLES) {
      const chosen = chosenColumn(options, role);
      if (chosen !== undefined) columns[role] = positionOf(chosen, names);
      else if (contentChosen && (role === "html" || role === "text")) continue;
      else if (!isInputRow || role === "label") columns[role] = bestNamed(names, role, [...names.keys()]);
      else columns[role] = positionOf(role, names);
      if (columns[role] !== undefined) this.#unseen.delete(role);
    }
    return columns;
  }
}

function listed(names: readonly string[]): string {
  return names.slice(0, 30).map(quoted).join(", ") || "none";
}
