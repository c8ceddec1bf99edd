import type { Document } from "../core/features/document.js";
import { splitWords } from "../core/text/word-list.js";
import type { Example } from "./aim.js";
import { CRAWL_LIMITS } from "./limits.js";

const TITLE_WEIGHT = 3;

/** Boils a page down to its topics and the commonest words of its title and main content. */
export function exampleOf({ page }: Document, topics: string[], stopWords: ReadonlySet<string>): Example {
  const counts = new Map<string, number>();
  const count = (text: string, weight: number): void => {
    for (const word of splitWords(text)) {
      if (stopWords.has(word) || /^[a-z]{1,2}$|\d/.test(word)) continue;
      counts.set(word, (counts.get(word) ?? 0) + weight);
    }
  };
  count(page.metadata.title, TITLE_WEIGHT);
  for (const block of page.blocks) if (block.role === "main") count(page.text.slice(block.start, block.end), 1);
  const commonest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, CRAWL_LIMITS.exampleWords);
  return { topics, words: commonest };
}
