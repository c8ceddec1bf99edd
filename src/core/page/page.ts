import { attributeValue } from "./attributes.js";
import type { Markup } from "./markup.js";
import type { Metadata } from "./metadata-reader.js";
import type { BlockRole } from "./role-names.js";

/** The parts of a page that are kept apart. */
export const SECTIONS = ["title", "description", "keywords", "url", "heading", "emphasis", "anchor", "body"] as const;
export type Section = (typeof SECTIONS)[number];

/** A range of `Page.text`. */
export interface TextRange {
  readonly start: number;
  readonly end: number;
}

/** One paragraph, heading, list item or cell: text that no block-level tag interrupts. */
export interface Block extends TextRange {
  readonly role: BlockRole;
  /** 1 to 6 inside a heading, else 0. */
  readonly heading: number;
  /** The innermost block-level element around it, in `Page.markup`; -1 where there is none. */
  readonly element: number;
  /** How many of its characters are anchor text. */
  readonly linkLength: number;
}

/** An `<a href>`. Its range is its anchor text, which may be empty; `linkUrl` gives its address. */
export interface Link extends TextRange {
  readonly element: number;
  readonly role: BlockRole;
  /** In `Markup.bytes`. */
  readonly hrefStart: number;
  readonly hrefEnd: number;
}

export interface Page {
  readonly url: string;
  readonly metadata: Metadata;
  /** The text of all blocks in order, white space collapsed, each followed by a line feed. */
  readonly text: string;
  readonly blocks: readonly Block[];
  readonly links: readonly Link[];
  /** The ranges inside `<b>`, `<strong>`, `<em>` and the like, in order and apart. */
  readonly emphases: readonly TextRange[];
  /** The element tree; empty for a row of plain text. */
  readonly markup: Markup;
  /** True where the input was cut at a limit. */
  readonly truncated: boolean;
}

/** Where a link leads, without its fragment and any password. Only http and https count. */
export function linkUrl(page: Page, link: Link): URL | undefined {
  return linkResolver(page)(link);
}

/** `linkUrl` for many links: it reads the page's `<base>` and URL once. */
export function linkResolver(page: Page): (link: Link) => URL | undefined {
  const base = baseOf(page);
  return (link) => {
    const url = URL.parse(attributeValue(page.markup.bytes, link.hrefStart, link.hrefEnd), base);
    if (url?.protocol !== "http:" && url?.protocol !== "https:") return undefined;
    // Setting a part has the whole URL parsed again.
    if (url.href.includes("#")) url.hash = "";
    if (url.username || url.password) url.username = url.password = "";
    return url;
  };
}

/** The address that a page's links start from. */
export function baseOf({ url, metadata }: Page): string | undefined {
  const pageUrl = (URL.parse(url) ?? URL.parse(`http://${url}`))?.href;
  return (metadata.base && URL.parse(metadata.base, pageUrl)?.href) || pageUrl;
}

// These copies name each field. A spread would give them a hidden class of their own in V8, and every loop over
// pages or blocks would be compiled again, and slower, on meeting it.

export function withRole({ start, end, heading, element, linkLength }: Block, role: BlockRole): Block {
  return { start, end, role, heading, element, linkLength };
}

export function pageOf(url: string, content: Omit<Page, "url">): Page {
  const { metadata, text, blocks, links, emphases, markup, truncated } = content;
  return { url, metadata, text, blocks, links, emphases, markup, truncated };
}
