import { stringify } from "yaml";

/** What tells a person which page is meant. */
export interface ExamplePage {
  readonly title?: string;
  readonly url?: string;
  readonly id?: string;
}

export interface WrittenCategory {
  readonly label: string;
  readonly description?: string;
  readonly keywords: readonly string[];
  readonly pageCount?: number;
  readonly examples?: readonly ExamplePage[];
}

/** What could end a comment, or reorder the text around it. */
const UNSHOWN = /[\s\p{Cc}\p{Bidi_Control}\ufffe\uffff]+/gu;

/** A taxonomy file. Example pages are comments, so that training on the file needs neither them nor the network. */
export function taxonomyText(categories: readonly WrittenCategory[], heading?: string): string {
  const top = heading === undefined ? [] : [commentOf(heading.split("\n"))];
  return [...top, ...categories.map(categoryText)].join("\n");
}

/** Comment lines that say how many pages there are, and name some. */
export function pagesComment(count: number | undefined, examples: readonly ExamplePage[], remark: string = ""): string {
  const lead = count === undefined ? "Pages" : `${count} page${count === 1 ? "" : "s"}${remark}`;
  const lines = examples.map(({ title, url, id }) => `- ${[title, url ?? id].filter(Boolean).join(" | ")}`);
  return commentOf([lead + (lines.length > 0 ? ", such as:" : ""), ...lines], "  ");
}

function categoryText({ label, description, keywords, pageCount, examples = [] }: WrittenCategory): string {
  const options = { lineWidth: 0, blockQuote: false, flowCollectionPadding: false, compat: "yaml-1.1" } as const;
  const text = stringify(new Map([[label, description ? { description } : null]]), { ...options, nullStr: "" });
  const list = keywords.length > 0 ? `  keywords: ${stringify(keywords, { ...options, collectionStyle: "flow" })}` : "";
  return text + list + (pageCount === undefined && examples.length === 0 ? "" : pagesComment(pageCount, examples));
}

function commentOf(lines: readonly string[], indent: string = ""): string {
  return lines.map((line) => `${`${indent}# ${line.replace(UNSHOWN, " ")}`.trimEnd()}\n`).join("");
}
