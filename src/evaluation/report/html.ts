import { escapeUTF8 } from "entities/escape";
import type { PageName } from "../evaluation.js";

/** Markup that we wrote. Anything else that enters a template is text. */
export class Html {
  constructor(readonly markup: string) {}
}

export type Content = Html | string | number | false | null | undefined | readonly Content[];

/** Invisible characters that could reorder the text around them. */
const UNSHOWN = /[\p{Cc}\p{Bidi_Control}]/gu;

/** A template whose values are escaped, for text and for quoted attributes alike. */
export function html(parts: TemplateStringsArray, ...values: Content[]): Html {
  return new Html(parts.map((part, at) => part.replace(/\n\s*/g, "\n") + markupOf(values[at])).join(""));
}

function markupOf(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (typeof content === "string") return escapeUTF8(content.replace(UNSHOWN, " "));
  if (typeof content === "number") return String(Math.round(content * 100) / 100);
  return content ? content.map(markupOf).join("") : "";
}

/** A table that scrolls sideways on a narrow screen. A row's first cell is its heading. */
export function table(kind: string, header: readonly string[], rows: readonly (readonly Content[])[]): Html {
  const row = ([heading, ...cells]: readonly Content[]): Html =>
    html`<tr><th scope="row">${heading}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
  return html`<div class="scroll" tabindex="0"><table class="${kind}">
    <thead><tr>${header.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
    <tbody>${rows.map(row)}</tbody></table></div>`;
}

/** A headline figure, for a `<dl class="tiles">`. */
export function tile(name: string, value: string, remark: string): Html {
  return html`<div><dt>${name}</dt><dd><b>${value}</b><small>${remark}</small></dd></div>`;
}

/** A page's title, over its place in the input and its address. */
export function pageName({ row, id, url, title }: PageName): Html {
  const isLink = url !== undefined && /^https?:\/\//i.test(url) && !url.endsWith("…");
  const address = isLink ? html`<a href="${url}" rel="noreferrer">${url}</a>` : url;
  const place = id === undefined ? `row ${row}` : html`<bdi>${id}</bdi>`;
  return html`${title && html`<bdi class="title">${title}</bdi>`}<small>${place}${address && html` · ${address}`}</small>`;
}
