import type { Document } from "../../dist/core/features/document.js";
import { hashText } from "../../dist/core/text/hash.js";
import { placeAmong } from "../../dist/core/text/hash-index.js";
import type { TrainingText } from "./labelled-texts.js";

const MOST_CHARACTERS = 700;
/** Shorter blocks of a page, headings apart, are mostly dates, buttons and bylines. */
const SHORTEST_PARAGRAPH = 60;

/** What the teacher reads of a page: its title, description, headings and paragraphs, then the rest. */
export function teacherText({ page }: Document): string {
  const { title, description } = page.metadata;
  const [telling, rest]: [string[], string[]] = [[title, description], []];
  for (const { role, heading, start, end } of page.blocks) {
    if (role === "hidden" || role === "consent") continue;
    const tells =
      role === "main" && (heading > 0 || end - start >= SHORTEST_PARAGRAPH || page.markup.elementCount === 0);
    (tells ? telling : rest).push(page.text.slice(start, end));
  }
  return [...new Set([...telling, ...rest])].join(" ").trim().slice(0, MOST_CHARACTERS).toWellFormed();
}

const SENTENCE_END = /(?<=[.!?؟।۔|])\s+|(?<=[。！？])|\n/u;
const SENTENCE_LENGTH = { least: 20, most: 120 };

/**
 * A labelled text's title, or else one of its sentences. The teacher labels it, and so shows the student how little a
 * few words can tell. A held-out page's title keeps the page's topics, to calibrate on.
 */
export function snippetOf({ language, topics, isHeldOut }: TrainingText, { page }: Document): TrainingText | undefined {
  const { title } = page.metadata;
  if (isHeldOut)
    return title ? { source: "page-titles", row: { text: title }, language, topics, isHeldOut } : undefined;
  const sentences = page.text
    .split(SENTENCE_END)
    .filter(({ length }) => length >= SENTENCE_LENGTH.least && length <= SENTENCE_LENGTH.most);
  const text = title || sentences[placeAmong(hashText(page.text), sentences.length)];
  return text ? { source: "sentences", row: { text }, language } : undefined;
}
