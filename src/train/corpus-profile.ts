import type { Document } from "../core/features/document.js";
import { parseAddress } from "../core/page/address.js";
import { TRAINING_LIMITS } from "./limits.js";

/** What the first training pages are like. */
export interface CorpusProfile {
  readonly language: string;
  /** True where there are so few pages that a term on just one of them is still worth keeping. */
  readonly isSmall: boolean;
  /** True for reviews, posts and the like, where the order of words may matter. */
  readonly isShortText: boolean;
  /** True for pages from within sites, whose address and build may tell their role. */
  readonly isInnerPages: boolean;
}

const SHORT_TEXT_WORDS = 200;

export function profileOf(documents: readonly Document[]): CorpusProfile {
  const mostly = (test: (document: Document) => boolean): boolean =>
    documents.filter(test).length > documents.length / 2;
  const languages = new Map<string, number>();
  for (const { language } of documents) if (language) languages.set(language, (languages.get(language) ?? 0) + 1);
  return {
    language: [...languages].sort((a, b) => b[1] - a[1])[0]?.[0] ?? "en",
    isSmall: documents.length < TRAINING_LIMITS.profiledPages,
    isShortText: mostly(({ page, words }) => page.markup.elementCount === 0 && words.count < SHORT_TEXT_WORDS),
    isInnerPages: mostly(({ page }) => /^\/[^/]+\/[^/]/.test(parseAddress(page.url)?.url.pathname ?? "")),
  };
}
