import { CHARACTER_PAIR, NUMBER } from "../../text/word-codes.js";
import { type Page, SECTIONS } from "../page.js";
import type { PageWords } from "../page-words.js";
import { NOTICE, statusPhrases } from "./status-phrases.js";

const URL_SECTION = SECTIONS.indexOf("url");
const ANCHOR = SECTIONS.indexOf("anchor");
/** A longer line that mentions JavaScript or loading is about something. */
const LONGEST_NOTICE = 40;
/** The same for a title or a description. */
const LONGEST_DEFAULT = 7;

/** The words of main content outside links, counted as far as `enough`. Two unspaced characters make a word. */
export function countOwnWords(page: Page, words: PageWords, enough: number): number {
  let found = 0;
  for (let word = 0; word < words.count && found < enough; word++) {
    const block = words.blocks[word]!;
    if (block < 0 || words.sections[word] === ANCHOR || page.blocks[block]!.role !== "main") continue;
    found += words.forms[word] === NUMBER ? 0 : words.forms[word] === CHARACTER_PAIR ? 0.5 : 1;
  }
  return found;
}

export interface TellingWords {
  /** Different words, without the address, numbers and notices. */
  readonly count: number;
  /** Whether a notice such as "Please enable JavaScript" was left out. */
  readonly hasNotice: boolean;
}

/** Counts, as far as `enough`, the words in metadata and text that could tell a topic. */
export function countTellingWords(page: Page, words: PageWords, enough: number): TellingWords {
  const seen = new Set<number>();
  let hasNotice = false;
  for (let start = 0, end = 0; start < words.count && seen.size < enough; start = end) {
    do end++;
    while (end < words.count && !startsLine(page, words, end));
    if (words.sections[start] === URL_SECTION) continue;
    const isSummary = words.starts[start]! < descriptionEnd(page);
    if (end - start <= (isSummary ? LONGEST_DEFAULT : LONGEST_NOTICE) && isNotice(words, start, end)) hasNotice = true;
    else for (let word = start; word < end; word++) if (words.forms[word] !== NUMBER) seen.add(words.hashes[word]!);
  }
  return { count: seen.size, hasNotice };
}

/** Whether a word begins a block, a field of the metadata, or the `<noscript>` text that follows the description. */
function startsLine(page: Page, { blocks, sections, starts }: PageWords, word: number): boolean {
  if (blocks[word] !== blocks[word - 1]) return true;
  const leavesDescription = starts[word - 1]! < descriptionEnd(page) && starts[word]! >= descriptionEnd(page);
  return blocks[word]! < 0 && (sections[word] !== sections[word - 1] || leavesDescription);
}

function descriptionEnd({ metadata }: Page): number {
  return metadata.title.length + 1 + metadata.description.length;
}

function isNotice(words: PageWords, start: number, end: number): boolean {
  for (let word = start; word < end; word++) {
    if (statusPhrases().groupsAt(words.hashes, word, end) & NOTICE) return true;
  }
  return false;
}
