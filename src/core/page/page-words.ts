import { fold } from "../text/fold.js";
import { wordSplitter } from "../text/word-splitter.js";
import { percentDecode } from "./address.js";
import { MAX_METADATA_BYTES, MAX_WORDS } from "./limits.js";
import { type Page, SECTIONS, type TextRange } from "./page.js";

/** A page's words in order: title, description, keywords, URL, then its blocks. Each array has `count` entries. */
export interface PageWords {
  readonly count: number;
  /** The text that `starts` and `ends` point into. */
  readonly source: string;
  /** Where `Page.text` begins in `source`. */
  readonly textOffset: number;
  /** Of the folded word: `hashText(foldedWord(words, index))`. */
  readonly hashes: Int32Array;
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  /** `SPACED_WORD`, `NUMBER` or `CHARACTER_PAIR`. */
  readonly forms: Uint8Array;
  /** Indices into `SECTIONS`. */
  readonly sections: Uint8Array;
  /** Indices into `Page.blocks`; -1 for the words before them. */
  readonly blocks: Int32Array;
}

export interface WordLimits {
  /** Words read from the main content. */
  mainWords?: number;
  /** Words read from menus, footers and the like. */
  otherWords?: number;
}

const HEADING = SECTIONS.indexOf("heading");
const EMPHASIS = SECTIONS.indexOf("emphasis");
const ANCHOR = SECTIONS.indexOf("anchor");
const BODY = SECTIONS.indexOf("body");
/** Below this many characters of visible text, `<noscript>` stands in for a missing description. */
const SHELL_TEXT = 200;

/** Reads the words that a visitor could see: hidden text and consent dialogs are left out. */
export function readWords(page: Page, limits: WordLimits = {}): PageWords {
  let { mainWords: mainLeft = MAX_WORDS, otherWords: otherLeft = MAX_WORDS } = limits;
  const { title, description, keywords, noscript } = page.metadata;
  const summary = page.text.length < SHELL_TEXT && noscript ? `${description} ${noscript}` : description;
  const fields = [title, summary, keywords, urlText(page.url)];
  const source = [...fields, page.text].join("\n");
  /** For each run of words: where it ends in the list, its section and its block. */
  const runs: number[] = [];
  const splitter = wordSplitter();
  splitter.begin(source);
  let offset = 0;
  fields.forEach((field, section) => {
    splitter.read(offset, offset + field.length);
    runs.push(splitter.count, section, -1);
    offset += field.length + 1;
  });
  const firstTextWord = splitter.count;
  for (let index = 0; index < page.blocks.length; index++) {
    const { role, start, end, heading } = page.blocks[index]!;
    const left = role === "main" ? mainLeft : role === "hidden" || role === "consent" ? 0 : otherLeft;
    if (left <= 0) continue;
    const before = splitter.count;
    splitter.read(offset + start, offset + end, left);
    if (role === "main") mainLeft -= splitter.count - before;
    else otherLeft -= splitter.count - before;
    runs.push(splitter.count, heading > 0 ? HEADING : BODY, index);
  }
  const words = copyWords(source, offset, runs);
  markSection(words, firstTextWord, page.links, ANCHOR);
  markSection(words, firstTextWord, page.emphases, EMPHASIS);
  return words;
}

export function foldedWord(words: PageWords, index: number): string {
  return fold(words.source.slice(words.starts[index], words.ends[index]));
}

/** A range of the words, which keep their places in the text. */
export function wordsBetween(words: PageWords, start: number, end: number): PageWords {
  return {
    count: end - start,
    source: words.source,
    textOffset: words.textOffset,
    hashes: words.hashes.subarray(start, end),
    starts: words.starts.subarray(start, end),
    ends: words.ends.subarray(start, end),
    forms: words.forms.subarray(start, end),
    sections: words.sections.subarray(start, end),
    blocks: words.blocks.subarray(start, end),
  };
}

/** The host and path, without the parts that every address has. */
function urlText(url: string): string {
  const hostAndPath = url.slice(0, MAX_METADATA_BYTES).replace(/^(?:[a-z]+:\/\/)?(?:www\.)?|[?#].*/gis, "");
  return hostAndPath.includes("%") ? percentDecode(hostAndPath) : hostAndPath;
}

function copyWords(source: string, textOffset: number, runs: readonly number[]): PageWords {
  const { count } = wordSplitter();
  // One allocation serves all six arrays: each costs more than filling it.
  const memory = new ArrayBuffer(18 * count);
  const hashes = new Int32Array(memory, 0, count);
  const starts = new Int32Array(memory, 4 * count, count);
  const ends = new Int32Array(memory, 8 * count, count);
  const blocks = new Int32Array(memory, 12 * count, count);
  const forms = new Uint8Array(memory, 16 * count, count);
  const sections = new Uint8Array(memory, 17 * count, count);
  wordSplitter().copyTo({ hashes, starts, ends, forms });
  for (let run = 0, word = 0; run < runs.length; run += 3) {
    for (; word < runs[run]!; word++) {
      sections[word] = runs[run + 1]!;
      blocks[word] = runs[run + 2]!;
    }
  }
  return { count, source, textOffset, hashes, starts, ends, forms, sections, blocks };
}

/** Moves the body words that begin inside one of the ranges to another section. */
function markSection(words: PageWords, firstWord: number, ranges: readonly TextRange[], section: number): void {
  const { count, starts, sections, textOffset } = words;
  let word = firstWord;
  for (const { start, end } of ranges) {
    while (word < count && starts[word]! < start + textOffset) word++;
    for (; word < count && starts[word]! < end + textOffset; word++) {
      if (sections[word] === BODY) sections[word] = section;
    }
  }
}

/** Whether two words belong to one block, or to one field such as the title. A phrase never spans two. */
export function inOneRun({ blocks, sections }: PageWords, first: number, last: number): boolean {
  return blocks[first] === blocks[last] && (blocks[first]! >= 0 || sections[first] === sections[last]);
}

/** What parts a title into a page's name and its site's, or a heading into sentences. */
const SEPARATOR = /[\n|:·•»«›<>/–—~.!?()[\]｜。！_]|\s-|-\s/;

/** Whether the words from `start` to `end` are a whole title, heading or line, or a whole part of one. */
export function standsAlone(words: PageWords, start: number, end: number): boolean {
  return isBreakBefore(words, start) && isBreakBefore(words, end);
}

function isBreakBefore({ count, source, starts, ends }: PageWords, word: number): boolean {
  if (word === 0 || word === count) return true;
  return SEPARATOR.test(source.slice(ends[word - 1], Math.min(starts[word]!, ends[word - 1]! + 8)));
}
