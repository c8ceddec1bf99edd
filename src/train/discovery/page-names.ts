import type { Document } from "../../core/features/document.js";
import { StringPacker } from "../../core/features/packed-strings.js";
import { identityOf } from "../../core/result.js";
import type { InputRow } from "../../core/row.js";
import type { DiscoveredPage } from "./discovery.js";

const LONGEST_TITLE = 90;
const LONGEST_ADDRESS = 200;

/** The row, title and address of each page of a collection. */
export class PageNames {
  readonly rows: number[] = [];
  /** Three for each page, of which any may be empty. */
  readonly #texts = new StringPacker();

  add(number: number, row: InputRow, { page }: Document): void {
    const { id = "", url = "" } = identityOf(row);
    const opening = page.text.slice(page.blocks.find(({ role }) => role === "main")?.start);
    this.rows.push(number);
    this.#texts.add(cut(id, LONGEST_ADDRESS));
    this.#texts.add(cut(url, LONGEST_ADDRESS));
    this.#texts.add(cut(page.metadata.title || opening, LONGEST_TITLE).replace(/\s+/g, " "));
  }

  at(page: number): DiscoveredPage {
    const [id, url, title] = [0, 1, 2].map((part) => this.#texts.at(3 * page + part).trim());
    return { row: this.rows[page]!, ...(id && { id }), ...(url && { url }), ...(title && { title }) };
  }
}

function cut(text: string, length: number): string {
  return text.length > length + 1 ? `${text.slice(0, length).replace(/\p{Surrogate}$/u, "")}…` : text;
}
