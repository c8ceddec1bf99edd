import { keyHash } from "../directory/page-place.js";
import type { Extractor, ScoredPage } from "../pipeline/page-task.js";
import { type Aim, relevanceOf } from "./aim.js";
import { metaDirectives } from "./robots-directives.js";
import { type ScoredLink, scoreLinks } from "./score-links.js";
import { textScorer } from "./text-scorer.js";

/** What a crawl learns from one page besides its result. Plain data, so that a thread or a worker can make it. */
export interface Survey {
  relevance: number;
  links: ScoredLink[];
  /** What its meta tags forbid to robots, written as X-Robots-Tag headers are. */
  robots: string[];
  /** Equal for pages of equal title and main content. */
  print: string;
  /** Equal also where only their numbers and ids differ. */
  loosePrint: string;
}

export function surveyFor(aim: Aim): Extractor<Survey> {
  return { file: "dist/crawl/survey-page.js", extract: surveyPage, settings: aim, readsWhole: true };
}

export function surveyPage(page: Pick<ScoredPage, "model" | "document" | "whole">, aim: Aim): Survey {
  const { model: classifier, document, whole } = page;
  const main = whole.blocks.filter(({ role }) => role === "main").map(({ start, end }) => whole.text.slice(start, end));
  const content = `${whole.metadata.title}\n${main.join("\n") || whole.text}`;
  return {
    relevance: relevanceOf(classifier, document, aim),
    links: scoreLinks(whole, textScorer(classifier, aim, document.language)),
    robots: metaDirectives(whole.markup),
    print: keyHash(content),
    loosePrint: keyHash(`~${content.replace(/[a-z\d]+\s?/gi, (word) => (/\d/.test(word) ? "" : word))}`),
  };
}
