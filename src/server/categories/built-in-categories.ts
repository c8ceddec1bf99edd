import { UsageError } from "../../core/errors.js";
import type { Catalogue } from "../../core/model/catalogue.js";
import type { NewCategory } from "./draft.js";

const KEYWORDS = 12;
/** A topic with fewer pages, or a smaller share of them, is more often a mistake than a category. */
const LEAST = { pages: 2, share: 0.005 };

/** The root topics that the pages have, the commonest first. Pages that are all under one root get its children. */
export function builtInCategories(
  catalogue: Catalogue,
  topicOfPage: ReadonlyMap<number, string>,
  language = "en",
): NewCategory[] {
  const roots = commonTopics(topicOfPage, (topic) => topic.split("/")[0]!);
  const topics = roots.length > 1 ? roots : commonTopics(topicOfPage, (topic) => topic);
  if (topics.length < 2) {
    throw new UsageError("pages-alike", "To the built-in topics, these pages are all alike.", {
      remedy: "Discover categories, or list your own.",
    });
  }
  const fields = [...catalogue.lexicalFields()].filter((field) => field.language === language.toLowerCase());
  return topics.map(([topic, suggested]) => ({
    name: catalogue.nameOf(topic, language).split(" > ").at(-1)!,
    description: "",
    keywords: fields.find((field) => field.topic === topic)?.terms.slice(0, KEYWORDS) ?? [],
    suggested,
  }));
}

function commonTopics(
  topicOfPage: ReadonlyMap<number, string>,
  atLevel: (topic: string) => string,
): [topic: string, pages: number[]][] {
  const pagesOf = new Map<string, number[]>();
  for (const [page, topic] of topicOfPage) {
    const pages = pagesOf.get(atLevel(topic)) ?? [];
    pages.push(page);
    pagesOf.set(atLevel(topic), pages);
  }
  const least = Math.max(LEAST.pages, LEAST.share * topicOfPage.size);
  return [...pagesOf].filter(([, pages]) => pages.length >= least).sort(([, a], [, b]) => b.length - a.length);
}
