import { hash } from "node:crypto";
import type { PageRow, Tables } from "./tables.js";

/** 48 bits, which a number holds exactly. */
const COPY_BYTES = 6;

/** What a search counts a page by. A count reads this for every match, so it is kept apart from the page's wide row. */
export function keysOf(
  { id, content_hash, url_hash }: Pick<PageRow, "id" | "content_hash" | "url_hash">,
  topics: readonly string[],
): Tables["page_keys"] {
  const roots = JSON.stringify(topics.filter((topic) => !topic.includes("/")).sort());
  const copy = hash("sha256", `${content_hash ?? url_hash} ${roots}`, "buffer").readUIntBE(0, COPY_BYTES);
  return { page_id: id, copy, roots };
}
