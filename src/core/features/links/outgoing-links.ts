import { urlKey } from "../../page/address.js";
import { linkUrl, type Page } from "../../page/page.js";
import { LINK_LIMITS } from "./limits.js";

/**
 * What a page's links can give: the terms of their anchors; the categories of the pages that they lead to; pairs of
 * term and category; triples of term, category and the class of the link's block; and the words of their addresses.
 */
export const LINK_VECTORS = ["anchors", "categories", "pairs", "triples", "urls"] as const;
export type LinkVector = (typeof LINK_VECTORS)[number];

export interface OutgoingLink {
  readonly url: string;
  /** The `linkKey` of `url`. */
  readonly key: string;
  readonly anchor: string;
  /** The text on either side of the anchor, within its block. */
  readonly nearby: string;
  /** An index into `Page.blocks`; -1 for a link that stands in no text. */
  readonly block: number;
}

const INDEX_FILE = /\/(?:index|default)\.(?:s?html?|php|aspx?)$/i;

/** Equal for the usual ways to write one page's address. */
export function linkKey(address: string | URL): string | undefined {
  return urlKey(address)?.replace(INDEX_FILE, "");
}

/** Addresses are slow to parse, and several kinds of features ask about the same page in turn. */
const known = new WeakMap<Page, OutgoingLink[]>();

/** The visible links to other pages, in order. */
export function outgoingLinks(page: Page): readonly OutgoingLink[] {
  if (!known.has(page)) known.set(page, readLinks(page));
  return known.get(page)!;
}

function readLinks(page: Page): OutgoingLink[] {
  const { text, blocks } = page;
  const { linksPerPage, characters, nearbyCharacters } = LINK_LIMITS;
  const own = linkKey(page.url);
  const links: OutgoingLink[] = [];
  let block = 0;
  for (const link of page.links) {
    if (links.length === linksPerPage) break;
    const url = link.role === "hidden" || link.role === "consent" ? undefined : linkUrl(page, link);
    const key = url && linkKey(url);
    if (!url || key === undefined || key === own) continue;
    while (block < blocks.length && blocks[block]!.end < link.start) block++;
    const { start, end } = blocks[block] ?? link;
    const before = text.slice(Math.max(start, link.start - nearbyCharacters), link.start);
    const after = text.slice(link.end, Math.min(end, link.end + nearbyCharacters));
    links.push({
      url: url.href,
      key,
      anchor: text.slice(link.start, Math.min(link.end, link.start + characters)).trim(),
      nearby: `${before.trim()} ${after.trim()}`.trim(),
      block: block < blocks.length ? block : -1,
    });
  }
  return links;
}
