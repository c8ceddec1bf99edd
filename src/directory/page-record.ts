import { gzipSync } from "node:zlib";
import { urlKey } from "../core/page/address.js";
import { MAX_METADATA_BYTES, MAX_PAGE_BYTES } from "../core/page/limits.js";
import { linkUrl, type Page } from "../core/page/page.js";
import { readWords } from "../core/page/page-words.js";
import { readPage } from "../core/page/read-page.js";
import type { BlockRole } from "../core/page/role-names.js";
import { isSitesOwn, type Result } from "../core/result.js";
import type { InputRow } from "../core/row.js";
import type { Stemmer } from "../core/text/stemmer.js";
import type { Extractor, ScoredPage } from "../pipeline/page-task.js";
import { indexTerms, loadSearchStemmer } from "./index-terms.js";
import { DIRECTORY_LIMITS } from "./limits.js";
import { keyHash } from "./page-place.js";
import { storableText } from "./sql/query-values.js";
import type { ContentRow } from "./tables.js";

/** A page in hand, as it was given to the model. */
export interface PageContent {
  row: InputRow;
  contentType?: string;
  maxBytes?: number;
}

/** What the directory keeps of a page besides its result. Plain data, so that a worker thread can make it. */
export interface PageRecord {
  content: Omit<ContentRow, "page_id">;
  /** Equal for pages of equal title and text. */
  contentHash: string;
  summary: string;
  language: string;
  terms: string;
  links: { targetHash: string; anchor: string; role: BlockRole }[];
}

/** The language of a page that has none; its words are not stemmed. */
const NO_LANGUAGE = "und";
/** A shorter block is a byline or a button, and would make a poor summary. */
const PROSE_LENGTH = 60;

let stemmer: Promise<Stemmer> | undefined;

export const PAGE_RECORD: Extractor<PageRecord | undefined> = {
  file: "dist/directory/page-record.js",
  extract: recordOfScored,
  readsWhole: true,
};

/** A rendered page is kept as the browser showed it, since that is what the model read. */
export function recordOfScored({ row, context, whole, result }: ScoredPage): Promise<PageRecord | undefined> {
  const { layout, contentType, maxBytes } = context;
  return recordOf({ row: layout ? { ...row, html: layout.html } : row, contentType, maxBytes }, result, whole);
}

/** The words of a parked page or a bot wall would only be noise in a search, so those have no record. */
export async function recordOf(given: PageContent, result: Result, parsed?: Page): Promise<PageRecord | undefined> {
  if (!isSitesOwn(result)) return undefined;
  stemmer ??= loadSearchStemmer();
  const stem = await stemmer;
  const page = parsed ?? readPage({ ...given.row, url: result.finalUrl ?? result.url }, given);
  const language = result.language ?? NO_LANGUAGE;
  return {
    content: packContent(given),
    contentHash: keyHash(`${page.metadata.title}\n${page.text}`),
    summary: summaryOf(page),
    language,
    terms: indexTerms(readWords(page, DIRECTORY_LIMITS), language, stem),
    links: linksOf(page),
  };
}

function packContent({ row, contentType, maxBytes = MAX_PAGE_BYTES }: PageContent): PageRecord["content"] {
  const source = row.html?.length ? row.html : (row.text ?? "");
  const isString = typeof source === "string";
  let bytes = (isString ? Buffer.from(source.slice(0, maxBytes)) : source).subarray(0, maxBytes);
  let gzipped = gzipSync(bytes, { level: 3 });
  while (gzipped.length > DIRECTORY_LIMITS.contentBytes) {
    bytes = bytes.subarray(0, bytes.length >> 1);
    gzipped = gzipSync(bytes, { level: 3 });
  }
  const type = isString ? "text/html; charset=utf-8" : contentType;
  return {
    format: row.html?.length ? "html" : "text",
    content_type: row.html?.length && type ? storableText(type, MAX_METADATA_BYTES) : null,
    title: row.title ? storableText(row.title, MAX_METADATA_BYTES) : null,
    // A copy, since a small buffer is a view of a larger one, all of which would be sent between threads.
    gzipped: new Uint8Array(gzipped),
  };
}

function summaryOf({ metadata, blocks, text }: Page): string {
  const { summaryLength } = DIRECTORY_LIMITS;
  const main = blocks.filter((block) => block.role === "main");
  const prose = main.find((block) => block.end - block.start - block.linkLength >= PROSE_LENGTH) ?? main[0];
  const whole = metadata.description || (prose ? text.slice(prose.start, prose.end) : "");
  if (whole.length <= summaryLength) return storableText(whole);
  return `${storableText(whole, summaryLength).replace(/ \S{0,30}$/, "")}…`;
}

/** One link for each address. Those in the main content come first, so that the limit cuts menus. */
function linksOf(page: Page): PageRecord["links"] {
  const links = new Map<string, PageRecord["links"][number]>();
  const own = urlKey(page.url);
  const visible = page.links.filter((link) => link.role !== "hidden" && link.role !== "consent");
  for (const link of visible.sort((a, b) => Number(b.role === "main") - Number(a.role === "main"))) {
    if (links.size >= DIRECTORY_LIMITS.linksPerPage) break;
    const url = linkUrl(page, link);
    const key = url && urlKey(url);
    if (!key || key === own || links.get(key)?.anchor) continue;
    const anchor = storableText(page.text.slice(link.start, link.end), DIRECTORY_LIMITS.anchorLength);
    links.set(key, { targetHash: keyHash(key), anchor: anchor.replaceAll("\n", " ").trim(), role: link.role });
  }
  return [...links.values()];
}
