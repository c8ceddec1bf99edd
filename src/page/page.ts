import type { Markup } from "./markup.js";

/** The parts of a page that are kept apart. */
export const SECTIONS = ["title", "description", "keywords", "url", "heading", "emphasis", "anchor", "body"] as const;
export type Section = (typeof SECTIONS)[number];

/** What a block is for, as far as tags, roles and class names tell. */
export const BLOCK_ROLES = ["main", "header", "menu", "links", "advertisement", "footer", "consent", "hidden"] as const;
export type BlockRole = (typeof BLOCK_ROLES)[number];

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
}

/** What a page says about itself. Strings are empty where it says nothing. */
export interface Metadata {
  title: string;
  description: string;
  keywords: string;
  /** The declared language tag, as written. */
  language: string;
  /** Open Graph and schema.org types, lower-cased. */
  types: string[];
  /** The content of `rating` meta tags. */
  rating: string;
  base: string;
  canonical: string;
  /** Where a meta refresh leads, as written. */
  refresh: string;
  /** The sources of a frameset's frames, as written. */
  frames: string[];
  /** The text inside `<noscript>`, which is no part of `Page.text`. */
  noscript: string;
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
