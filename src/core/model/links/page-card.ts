import type { Document } from "../../features/document.js";
import { LINK_LIMITS } from "../../features/links/limits.js";
import { type OutgoingLink, outgoingLinks } from "../../features/links/outgoing-links.js";
import { argmax } from "../../learners/softmax.js";
import type { Page } from "../../page/page.js";
import type { Head } from "../head.js";

/** What a page can tell its neighbours. Plain data, since it may come from a thread. */
export interface PageCard {
  readonly url: string;
  /** As a first pass predicted it. */
  readonly topic: string | undefined;
  readonly title: string;
  readonly headings: string;
  readonly links: readonly OutgoingLink[];
}

export function pageCard(page: Page, topic?: string): PageCard {
  const { characters } = LINK_LIMITS;
  let headings = "";
  for (const { heading, role, start, end } of page.blocks) {
    if (headings.length >= characters) break;
    if (heading > 0 && role !== "hidden" && role !== "consent") headings += `${page.text.slice(start, end)}\n`;
  }
  return {
    url: page.url,
    topic,
    title: page.metadata.title.slice(0, characters),
    headings: headings.slice(0, characters).trim(),
    links: outgoingLinks(page),
  };
}

/** The class that a first pass scores highest. Never a parent in its place, since training saw only classes. */
export function firstTopic({ tree, scorer, features }: Head, document: Document): string {
  return tree.classes[argmax(scorer.score(features.vectorOf(document)))]!;
}
