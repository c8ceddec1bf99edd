import { MOST_SCANNED_BYTES } from "./limits.js";
import { Markup } from "./markup.js";
import type { Block, Link, Page, TextRange } from "./page.js";
import { BLOCK_ROLES } from "./role-names.js";
import { BLOCK_FIELDS, LINK_FIELDS } from "./scan-protocol.js";
import { type Scan, scanner } from "./scanner.js";

export type ScannedHtml = Omit<Page, "url">;

/** Reads UTF-8 HTML, and stops once the main content has `enoughText` characters. */
export function scanHtml(bytes: Uint8Array, enoughText: number): ScannedHtml {
  return copyOf(scanner().scan(bytes.subarray(0, MOST_SCANNED_BYTES), enoughText), bytes);
}

/** The whole of the page that `scanHtml` has just read the opening of. The scan goes on from where it stopped. */
export function scanRest(bytes: Uint8Array): ScannedHtml {
  return copyOf(scanner().scanRest(), bytes);
}

function copyOf({ metadata, text, isFull }: Scan, bytes: Uint8Array): ScannedHtml {
  const isTooLong = bytes.length > MOST_SCANNED_BYTES;
  const blocks = blocksOf(scanner().list("blocks"));
  const links = linksOf(scanner().list("links"));
  const emphases = rangesOf(scanner().list("emphases"));
  const markup = new Markup(bytes, scanner().list("elements").slice(), scanner().list("classWords").slice());
  return { metadata, text, blocks, links, emphases, markup, truncated: isTooLong || isFull };
}

function blocksOf(fields: Int32Array): Block[] {
  const blocks: Block[] = [];
  for (let at = 0; at < fields.length; at += BLOCK_FIELDS) {
    blocks.push({
      start: fields[at]!,
      end: fields[at + 1]!,
      role: BLOCK_ROLES[fields[at + 2]!]!,
      heading: fields[at + 3]!,
      element: fields[at + 4]!,
      linkLength: fields[at + 5]!,
    });
  }
  return blocks;
}

function linksOf(fields: Int32Array): Link[] {
  const links: Link[] = [];
  for (let at = 0; at < fields.length; at += LINK_FIELDS) {
    links.push({
      start: fields[at]!,
      end: fields[at + 1]!,
      element: fields[at + 2]!,
      role: BLOCK_ROLES[fields[at + 3]!]!,
      hrefStart: fields[at + 4]!,
      hrefEnd: fields[at + 5]!,
    });
  }
  return links;
}

function rangesOf(fields: Int32Array): TextRange[] {
  const ranges: TextRange[] = [];
  for (let at = 0; at < fields.length; at += 2) ranges.push({ start: fields[at]!, end: fields[at + 1]! });
  return ranges;
}
