import { type Block, type Page, SECTIONS } from "../core/page/page.js";
import { foldedWord, type PageWords } from "../core/page/page-words.js";
import type { Evidence } from "../core/result.js";
import { fold } from "../core/text/fold.js";
import { CHARACTER_PAIR } from "../core/text/word-codes.js";
import type { Extractor, ScoredPage } from "./page-task.js";

/** As much as a person will scroll through. */
const SHOWN = { blocks: 2000, characters: 200_000 };

interface Mark {
  start: number;
  end: number;
  topic: string;
  weight: number;
}

interface MarkedText {
  text: string;
  marks: Mark[];
}

export interface PageText {
  title: MarkedText;
  description: MarkedText;
  blocks: (MarkedText & { role: string; heading: number; read: boolean })[];
  cut: boolean;
}

export const PAGE_TEXT: Extractor<PageText> = {
  file: "dist/pipeline/page-text.js",
  extract: pageText,
  readsWhole: true,
};

/** A page's text as the model saw it, with the deciding words marked, and then the text that it did not reach. */
export function pageText({ document: { page, words }, whole, result: { evidence = [] } }: ScoredPage): PageText {
  const marks = findMarks(words, evidence);
  const marked = (text: string, offset: number, block: number): MarkedText => ({
    text,
    marks: (marks.get(block) ?? [])
      .filter(({ start, end }) => start >= offset && end <= offset + text.length)
      .map((mark) => ({ ...mark, start: mark.start - offset, end: mark.end - offset })),
  });
  const wasRead = new Set(words.blocks);
  const blocks: PageText["blocks"] = [];
  let room = SHOWN.characters;
  for (let at = 0; at < whole.blocks.length && at < SHOWN.blocks && room > 0; at++) {
    const { start, end, role, heading } = blockAt(at, page, whole);
    const text = whole.text.slice(start, Math.min(end, start + room));
    room -= end - start;
    blocks.push({ ...marked(text, words.textOffset + start, at), role, heading, read: wasRead.has(at) });
  }
  const { title, description } = page.metadata;
  return {
    title: marked(title, 0, -1),
    description: marked(description, title.length + 1, -1),
    blocks,
    cut: room < 0 || blocks.length < whole.blocks.length,
  };
}

/** The role is the one that the model went by, which the rest of the page might have changed. */
function blockAt(at: number, read: Page, whole: Page): Block {
  return { ...whole.blocks[at]!, role: (read.blocks[at] ?? whole.blocks[at]!).role };
}

/** By block, with offsets into `words.source`. */
function findMarks(words: PageWords, evidence: readonly Evidence[]): Map<number, Mark[]> {
  const strongestFirst = evidence
    .toSorted((a, b) => b.weight - a.weight)
    .map((word) => ({ ...word, folded: fold(word.text) }));
  const marks = new Map<number, Mark[]>();
  let markedTo = 0;
  for (let word = 0; word < words.count && evidence.length > 0; word++) {
    const start = words.starts[word]!;
    if (start < markedTo) continue;
    // In an unspaced script, a deciding word spans several overlapping pairs.
    const isPair = words.forms[word] === CHARACTER_PAIR;
    const spelling = isPair ? undefined : foldedWord(words, word);
    const section = SECTIONS[words.sections[word]!];
    const found = strongestFirst.find(
      (one) => one.section === section && (isPair ? words.source.startsWith(one.text, start) : one.folded === spelling),
    );
    if (!found) continue;
    markedTo = isPair ? start + found.text.length : words.ends[word]!;
    const inBlock = marks.get(words.blocks[word]!) ?? [];
    inBlock.push({ start, end: markedTo, topic: found.topic, weight: found.weight });
    marks.set(words.blocks[word]!, inBlock);
  }
  return marks;
}
