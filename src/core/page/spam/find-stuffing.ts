import { WordList } from "../../text/word-list.js";
import type { WordArrays } from "../../text/word-splitter.js";
import { type Block, type Page, pageOf, withRole } from "../page.js";
import type { PageWords } from "../page-words.js";
import { tagId } from "../tags.js";
import { Concealment } from "./concealment.js";
import {
  isMonotonous,
  isRepetitive,
  LEAST_STUFFING,
  lacksGrammar,
  measureRepetition,
  SAMPLE_WORDS,
} from "./repetition.js";

/** In the order of their sections. */
const FIELDS = ["title", "description", "keywords"] as const;
export type Field = (typeof FIELDS)[number];

/** Characters below which a block is too short to be stuffing by itself. */
const LEAST_LENGTH = 80;
/** The same line this often in a row is stuffing. */
const LEAST_COPIES = 10;
/** Of the blocks that the model does not read, this many words are looked at. */
const MAX_UNREAD_WORDS = 400;
const MAX_STYLE_CHECKS = 32;
/** Many honest sites overdo their meta tags, so one earns a warning only when it is this blatant. */
const BLATANT_REPEATS = 40;
/** What sentences, code and data have, and a heap of keywords has not. */
const PUNCTUATION = /[.!?。؟](?![\p{L}\d])|[:/()，、。]/u;
const CODE = /[{}<>=_\\]|:\/\//;
const PRE = tagId("pre");

const unread = new WordList();

export interface Stuffing {
  /** Indices into `Page.blocks`. */
  readonly blocks: ReadonlySet<number>;
  readonly fields: readonly Field[];
  /** Whether there is enough to call the page spam. */
  readonly isSpam: boolean;
}

/** The blocks and meta tags that are there for search engines alone. */
export function findStuffing(page: Page, words: PageWords): Stuffing {
  const fields: Field[] = [];
  let isBlatant = false;
  let word = 0;
  for (const [section, field] of FIELDS.entries()) {
    const first = word;
    while (word < words.count && words.sections[word] === section) word++;
    if (word - first < LEAST_STUFFING) continue;
    const repetition = measureRepetition(words, first, word);
    if (!isRepetitive(repetition)) continue;
    fields.push(field);
    isBlatant ||= repetition.commonest >= BLATANT_REPEATS || 6 * repetition.different <= repetition.total;
  }
  const blocks = new BlockSearch(page).run(words, word);
  return { blocks, fields, isSpam: isBlatant || blocks.size > 0 };
}

class BlockSearch {
  private readonly found = new Set<number>();
  private readonly concealment: Concealment;
  private styleChecks = 0;

  constructor(private readonly page: Page) {
    this.concealment = new Concealment(page.markup);
  }

  run(words: PageWords, firstWord: number): Set<number> {
    const { blocks, text } = this.page;
    let allowance = MAX_UNREAD_WORDS;
    for (let index = 0, word = firstWord, copies = 1; index < blocks.length; index++) {
      const block = blocks[index]!;
      copies = index > 0 && this.isCopy(block, blocks[index - 1]!) ? copies + 1 : 1;
      if (copies >= LEAST_COPIES) this.addCopies(index, copies === LEAST_COPIES ? copies : 1);
      if (block.end - block.start < LEAST_LENGTH || block.role === "consent" || block.role === "menu") continue;
      while (word < words.count && words.blocks[word]! < index) word++;
      const first = word;
      while (word < words.count && words.blocks[word] === index) word++;
      if (word > first) {
        if (this.isStuffed(block, words, first, word)) this.found.add(index);
      } else if (allowance > 0) {
        unread.read(text.slice(block.start, block.end), SAMPLE_WORDS / 2);
        // Only honest text uses up the allowance, so that stuffing of any length is found.
        if (this.isStuffed(block, unread, 0, unread.count)) this.found.add(index);
        else allowance -= unread.count;
      }
    }
    return this.found;
  }

  private isStuffed(block: Block, words: WordArrays, first: number, end: number): boolean {
    const repetition = measureRepetition(words, first, end);
    const repeats = isRepetitive(repetition);
    if (!repeats && !lacksGrammar(repetition)) return false;
    const { text, markup } = this.page;
    const sample = text.slice(block.start, Math.min(block.end, block.start + 8 * SAMPLE_WORDS));
    if (CODE.test(sample) || (block.element >= 0 && markup.tagId(block.element) === PRE)) return false;
    const isLinkList = 2 * block.linkLength > block.end - block.start;
    // Lists of links repeat a word by nature: "red shoes", "blue shoes".
    if (repeats && (!isLinkList || isMonotonous(repetition))) return true;
    if (PUNCTUATION.test(sample) || (isLinkList && !repeats)) return false;
    if (block.role === "hidden") return true;
    if (block.element < 0 || this.styleChecks++ >= MAX_STYLE_CHECKS) return false;
    return this.concealment.conceals(block.element);
  }

  private isCopy(block: Block, previous: Block): boolean {
    const { text } = this.page;
    const length = block.end - block.start;
    if (length !== previous.end - previous.start || length < 12 || block.role !== "main") return false;
    for (let at = 0; at < length; at++) {
      if (text.charCodeAt(block.start + at) !== text.charCodeAt(previous.start + at)) return false;
    }
    return true;
  }

  /** The cells of a table and the cards of a grid repeat their labels; only lines side by side count. */
  private addCopies(last: number, count: number): void {
    const { blocks, markup } = this.page;
    const [element, before] = [blocks[last]!.element, blocks[last - 1]!.element];
    if (element >= 0 && before >= 0 && markup.parent(element) !== markup.parent(before)) return;
    if (element >= 0 && markup.tagName(element) === "td") return;
    for (let index = last - count + 1; index <= last; index++) this.found.add(index);
  }
}

/** Characters of other main content that a page needs. One that is all stuffing is about its keywords. */
const LEAST_CONTENT = 40;

/** The page with its stuffed blocks hidden and its stuffed meta tags emptied. */
export function withoutStuffing(page: Page, stuffing: Stuffing): Page {
  const blocks = page.blocks.map((block, at): Block => (stuffing.blocks.has(at) ? withRole(block, "hidden") : block));
  const left = blocks.reduce((sum, { role, start, end }) => sum + (role === "main" ? end - start : 0), 0);
  if (left < LEAST_CONTENT) return page;
  const metadata = { ...page.metadata };
  for (const field of stuffing.fields) metadata[field] = "";
  return pageOf(page.url, { ...page, blocks, metadata });
}
