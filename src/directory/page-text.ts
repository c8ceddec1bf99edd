import { type Page, SECTIONS } from "../core/page/page.js";
import { foldedWord, type PageWords, readWords } from "../core/page/page-words.js";
import { hashText } from "../core/text/hash.js";
import { CHARACTER_PAIR } from "../core/text/word-codes.js";
import { DIRECTORY_LIMITS } from "./limits.js";
import { storableText } from "./sql/query-values.js";
import type { Vocabulary } from "./vocabulary.js";

/** A page's words, in the forms that a search needs. */
export interface PageText {
  language: string;
  /** For the text index: its tokens, each as often as it counts. */
  terms: string;
  /** The title's tokens, each between spaces. */
  titleTerms: string;
  /** For phrases: the hashes of its words in order, as `sequenceOf` writes them. */
  sequence: Uint8Array;
  /** For snippets: the text that was indexed, the parts that read best first. */
  passages: string;
}

/** Stands between the parts of `passages`; no snippet spans it. */
export const PART_BREAK = "\n\n";

/** How often a word counts by where it stands. Repeating it weighs it alike in all three databases. */
const SECTION_COUNTS = SECTIONS.map(
  (section) => ({ title: 5, url: 3, description: 2, heading: 2 })[section as string] ?? 1,
);
const TITLE = SECTIONS.indexOf("title");
/** Past this, repeating a word gains a page nothing. */
const MAX_COUNT = 16;

export function textOf(page: Page, language: string, vocabulary: Vocabulary): PageText {
  const words = readWords(page, DIRECTORY_LIMITS);
  return {
    language,
    ...termsOf(words, language, vocabulary),
    sequence: pageSequence(page, words, vocabulary),
    passages: passagesOf(page, words),
  };
}

/** Four bytes a word, in which a database finds a phrase as it finds any bytes in others. */
export function sequenceOf(hashes: ArrayLike<number>): Uint8Array {
  return new Uint8Array(new Int32Array(hashes).buffer);
}

function termsOf(words: PageWords, language: string, vocabulary: Vocabulary): Pick<PageText, "terms" | "titleTerms"> {
  const tallies = new Map<string, { count: number }>();
  const tallyOf = (word: string): { count: number } => {
    const token = vocabulary.token(word, language);
    return tallies.get(token) ?? tallies.set(token, { count: 0 }).get(token)!;
  };
  const met = new Map<number, { count: number }>();
  let titleTokens = 0;
  for (let index = 0; index < words.count; index++) {
    const hash = words.hashes[index]!;
    let tally = met.get(hash);
    if (!tally) {
      tally = tallyOf(foldedWord(words, index));
      met.set(hash, tally);
    }
    const count = SECTION_COUNTS[words.sections[index]!]!;
    tally.count += count;
    // One Chinese character can be a whole query.
    const pair = words.forms[index] === CHARACTER_PAIR ? foldedWord(words, index) : "";
    if (pair.length === 2) for (const character of pair) tallyOf(character).count += count / 2;
    if (words.sections[index] === TITLE) titleTokens = tallies.size;
  }
  let terms = "";
  for (const [token, { count }] of tallies) terms += `${token} `.repeat(Math.min(MAX_COUNT, Math.ceil(count)));
  return { terms, titleTerms: ` ${[...tallies.keys()].slice(0, titleTokens).join(" ")} ` };
}

/** A phrase may run over the end of a line, but not from the title into the text, or from the text into a menu. */
function pageSequence({ blocks }: Page, words: PageWords, vocabulary: Vocabulary): Uint8Array {
  const hashes: number[] = [];
  let lastPart: string | undefined;
  for (let index = 0; index < words.count; index++) {
    const block = words.blocks[index]!;
    const part = block < 0 ? SECTIONS[words.sections[index]!] : blocks[block]!.role;
    if (part !== lastPart) hashes.push(0);
    lastPart = part;
    const isPair = words.forms[index] === CHARACTER_PAIR;
    hashes.push(isPair ? hashText(vocabulary.spelling(foldedWord(words, index))) : words.hashes[index]!);
  }
  return sequenceOf(hashes);
}

/** The address is left out: after a redirect it may be one that visitors must not see. */
function passagesOf({ metadata, blocks, text }: Page, words: PageWords): string {
  const [main, others]: [string[], string[]] = [[], []];
  for (let index = 0; index < words.count; index++) {
    const block = words.blocks[index]!;
    if (block < 0 || block === words.blocks[index + 1]) continue;
    const { role, start, end } = blocks[block]!;
    // A limit may have cut the block's words short.
    const lastWordEnd = words.ends[index]! - words.textOffset;
    const line = text.slice(start, Math.min(end, lastWordEnd + DIRECTORY_LIMITS.snippetLength));
    (role === "main" ? main : others).push(line);
  }
  const { description, title, keywords, noscript } = metadata;
  const parts = [main.join("\n"), description, title, others.join("\n"), keywords, noscript];
  return parts.map((part) => storableText(part, DIRECTORY_LIMITS.passagesLength)).join(PART_BREAK);
}
