import type { Block, Page } from "../page.js";
import { pageOf, withRole } from "../revise-page.js";
import type { Stuffing } from "./find-stuffing.js";

/** Characters of other main content that a page needs. One that is all stuffing is about its keywords. */
const LEAST_CONTENT = 40;

/** The page with its stuffed blocks hidden and its stuffed meta tags emptied. */
export function withoutStuffing(page: Page, stuffing: Stuffing): Page {
  const blocks = page.blocks.map((block, at): Block => (stuffing.blocks.has(at) ? withRole(block, "hidden") : block));
  const left = blocks.reduce((sum, { role, start, end }) => sum + (role === "main" ? end - start : 0), 0);
  if (left < LEAST_CONTENT) return page;
  const metadata = { ...page.metadata };
  for (const field of stuffing.fields) metadata[field] = "";
  return pageOf(page.url, { ...page, blocks, metadata });
}
