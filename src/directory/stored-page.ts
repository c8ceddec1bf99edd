import { gunzipSync } from "node:zlib";
import type { Result } from "../core/result.js";
import { correctedJudgement, type Judgement } from "./judgement.js";
import { nameOfKey } from "./page-place.js";
import type { PageContent } from "./page-record.js";
import type { ContentRow, PageRow } from "./tables.js";

export interface StoredPage {
  /** The directory's own number for the page. */
  id: number;
  /** With corrections applied. */
  result: Result;
  /** For a page without an address, what names it to `correct` and `forget`. */
  storedAs?: string;
  summary: string;
  modelId: string;
  /** When it was last fetched or given, in milliseconds since 1970. */
  checkedAt: number;
}

export function storedPage(row: PageRow): StoredPage {
  const { result } = correctedJudgement(row);
  return {
    id: row.id,
    result,
    storedAs: nameOfKey(row.url_key),
    summary: row.summary,
    modelId: row.model_id,
    checkedAt: row.checked_at,
  };
}

/** The page as a model takes it. */
export function unpackContent(row: Omit<ContentRow, "page_id"> & Pick<PageRow, "judgement">): PageContent {
  const { result }: Judgement = JSON.parse(row.judgement);
  const bytes = gunzipSync(row.gzipped);
  const body = row.format === "html" ? { html: bytes } : { text: bytes.toString() };
  return {
    row: { url: result.finalUrl ?? result.url, title: row.title ?? undefined, ...body },
    contentType: row.content_type ?? undefined,
  };
}
