import type { Result } from "../core/result.js";
import { correctedJudgement, type Judgement } from "./judgement.js";
import { contentAt, type PackedContent, type PageContent } from "./page-content.js";
import { nameOfKey } from "./page-place.js";
import type { PageRow } from "./tables.js";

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
export function unpackContent(row: PackedContent & Pick<PageRow, "judgement">): PageContent {
  const { result }: Judgement = JSON.parse(row.judgement);
  return contentAt(result.finalUrl ?? result.url, row);
}
