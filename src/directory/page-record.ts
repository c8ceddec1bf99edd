import type { Page } from "../core/page/page.js";
import { readPage } from "../core/page/read-page.js";
import { isSitesOwn, type Result } from "../core/result.js";
import type { Extractor, ScoredPage } from "../pipeline/page-task.js";
import { DIRECTORY_LIMITS } from "./limits.js";
import { linksOf } from "./link-writer.js";
import { type PackedContent, type PageContent, packContent } from "./page-content.js";
import { keyHash } from "./page-place.js";
import { type PageText, textOf } from "./page-text.js";
import { vectorOf } from "./similar/page-vector.js";
import { storableText } from "./sql/query-values.js";
import { loadVocabulary } from "./vocabulary.js";

/** What a page is found by. It can all be made again from the page's content. */
export interface PageEntry extends PageText {
  /** JSON: its `StoredLink`s. */
  links: string;
  vector: Int8Array | undefined;
}

/** What the directory keeps of a page besides its result. Plain data, so that a worker thread can make it. */
export interface PageRecord {
  content: PackedContent;
  /** Equal for pages of equal title and text. */
  contentHash: string;
  summary: string;
  entry: PageEntry;
}

/** What a task has already made of a page. */
type Reading = Pick<ScoredPage, "model" | "document" | "whole">;

/** The language of a page that has none; its words are not stemmed. */
const NO_LANGUAGE = "und";
/** A shorter block is a byline or a button, and would make a poor summary. */
const PROSE_LENGTH = 60;

export const PAGE_RECORD: Extractor<PageRecord | undefined> = {
  file: "dist/directory/page-record.js",
  extract: recordOfScored,
  readsWhole: true,
};

/** A rendered page is kept as the browser showed it, since that is what the model read. */
export function recordOfScored(scored: ScoredPage): Promise<PageRecord | undefined> {
  const { row, context, result } = scored;
  const { layout, contentType, maxBytes } = context;
  return recordOf({ row: layout ? { ...row, html: layout.html } : row, contentType, maxBytes }, result, scored);
}

/** The words of a parked page or a bot wall would only be noise in a search, so those have no record. */
export async function recordOf(given: PageContent, result: Result, reading?: Reading): Promise<PageRecord | undefined> {
  if (!isSitesOwn(result)) return undefined;
  const content = { ...given, row: { ...given.row, url: result.finalUrl ?? result.url } };
  const page = reading?.whole ?? readPage(content.row, content);
  return {
    content: packContent(content),
    contentHash: keyHash(`${page.metadata.title}\n${page.text}`),
    summary: summaryOf(page),
    entry: await entryOf(content, result, page, reading),
  };
}

export async function entryOf(content: PageContent, result: Result, page: Page, reading?: Reading): Promise<PageEntry> {
  return {
    ...textOf(page, result.language ?? NO_LANGUAGE, await loadVocabulary()),
    links: linksOf(page),
    vector: await vectorOf(content, reading),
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
