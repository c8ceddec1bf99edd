import type { Block, BlockRole, Page } from "./page.js";

// These copies name each field. A spread would give them a hidden class of their own in V8, and every loop over
// pages or blocks would be compiled again, and slower, on meeting it.

export function withRole({ start, end, heading, element, linkLength }: Block, role: BlockRole): Block {
  return { start, end, role, heading, element, linkLength };
}

export function pageOf(url: string, content: Omit<Page, "url">): Page {
  const { metadata, text, blocks, links, emphases, markup, truncated } = content;
  return { url, metadata, text, blocks, links, emphases, markup, truncated };
}
