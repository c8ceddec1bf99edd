import { pairHash } from "../../text/hash.js";
import { type Block, type Page, SECTIONS } from "../page.js";
import { type PageWords, standsAlone } from "../page-words.js";
import { BLOCKED_PAIRS } from "./blocked-phrases.js";
import { hasPasswordField } from "./markup-signs.js";
import {
  ACCOUNT,
  BITS_PER_STATUS,
  DISCUSSES,
  EXPLAINS,
  FIRST_HALF,
  HINT,
  NAME,
  STAND_INS,
  STATEMENT,
  statusPhrases,
} from "./status-phrases.js";

const TITLE = SECTIONS.indexOf("title");
const DESCRIPTION = SECTIONS.indexOf("description");
const ANCHOR = SECTIONS.indexOf("anchor");
/** A page that stands in for another says so at once: within this many words of its own text. */
const OPENING_WORDS = 30;
const MAX_WORDS = 800;
const MOST_FOR_STATEMENTS = 6;
const MOST_FOR_HINTS = 2.5;
/** This many hints count even without a name or a statement. */
const TELLING_HINTS = 5;
/** A statement of this many words seldom stands on a page by chance. */
const LONG_STATEMENT = 4;
const ANY_STATEMENT = STAND_INS.reduce((bits, _, at) => bits | (STATEMENT << (BITS_PER_STATUS * at)), 0);
const BLOCKED = STAND_INS.findIndex(({ status }) => status === "blocked");
/** The most words from one half of a pair to the other. */
const PAIR_REACH = 14;
const REGION_HALVES = FIRST_HALF | (FIRST_HALF << 1);
const OPENING_QUOTE = /["“„«‘'`]/;

/** What a page's wording says for one status. */
export class Signs {
  /** The best sign in the title or a heading. */
  headline = 0;
  private statements = 0;
  private readonly hints = new Set<number>();

  get score(): number {
    const stated = this.headline + Math.min(this.statements, MOST_FOR_STATEMENTS);
    return stated > 0 || this.hints.size >= TELLING_HINTS ? stated + Math.min(this.hints.size / 2, MOST_FOR_HINTS) : 0;
  }

  addHeadline(weight: number): void {
    if (this.headline > 0) this.statements++;
    this.headline = Math.max(this.headline, weight);
  }

  addStatement(weight: number): void {
    this.statements += weight;
  }

  addHint(hash: number): void {
    this.hints.add(hash);
  }
}

/** Finds the two halves of each of `BLOCKED_PAIRS`, once. */
class Halves {
  /** For each half, the word at which it last stood. */
  private readonly latest = new Map<number, number>();
  private found = 0;

  completes(groups: number, word: number, { blocks }: PageWords): boolean {
    const before = this.found;
    for (let half = 0; half < 2 * BLOCKED_PAIRS.length; half++) {
      if (!(groups & (FIRST_HALF << half))) continue;
      const other = this.latest.get(half ^ 1);
      if (other !== undefined && word - other <= PAIR_REACH && blocks[other] === blocks[word])
        this.found |= 1 << (half >> 1);
      this.latest.set(half, word);
    }
    return this.found !== before;
  }
}

export interface Wording {
  /** In the order of `STAND_INS`. */
  readonly signs: readonly Signs[];
  /** Whether the title announces an explanation. */
  readonly explains: boolean;
  /** How many different phrases of an explanation the text has. */
  readonly discusses: number;
}

/** A telling phrase, and how many words of the page's own text have come by then. */
interface Phrase {
  readonly groups: number;
  readonly start: number;
  readonly end: number;
  readonly ownWords: number;
}

function findPhrases(page: Page, words: PageWords): Phrase[] {
  const index = statusPhrases();
  const phrases: Phrase[] = [];
  const count = Math.min(words.count, MAX_WORDS);
  for (let word = 0, ownWords = 0; word < count; word++) {
    const block = blockOf(page, words, word);
    const section = words.sections[word];
    if (block ? block.role === "menu" : section !== TITLE && section !== DESCRIPTION) continue;
    if (block?.role === "main" && section !== ANCHOR) ownWords++;
    const groups = index.groupsAt(words.hashes, word, count);
    if (groups === 0 || isQuoted(words, word)) continue;
    const { end } = index;
    const isOfLogin = groups & ACCOUNT && hasPasswordField(page.markup);
    if (!isOfLogin) phrases.push({ groups, start: word, end, ownWords });
    // "404" is no second sign inside "error 404".
    if (isOfLogin || groups & ANY_STATEMENT) word = end - 1;
  }
  return phrases;
}

function blockOf(page: Page, words: PageWords, word: number): Block | undefined {
  return words.blocks[word]! < 0 ? undefined : page.blocks[words.blocks[word]!];
}

/** Weighs each telling phrase by where it stands. */
export function weighPhrases(page: Page, words: PageWords): Wording {
  const signs = STAND_INS.map(() => new Signs());
  const stated = new Set<number>();
  const discussing = new Set<number>();
  const halves = new Halves();
  let explains = false;
  for (const { groups, start, end, ownWords } of findPhrases(page, words)) {
    const block = blockOf(page, words, start);
    const section = words.sections[start];
    if (groups & EXPLAINS && section === TITLE) explains = true;
    // A linked heading is a teaser for another page.
    const isOwn = block?.role === "main" || block?.role === "header";
    const isHeadline = section === TITLE || (isOwn && block.heading > 0 && block.linkLength === 0);
    const isTop = isHeadline && (!block || block.heading === 1 || ownWords <= OPENING_WORDS);
    const phrase = pairHash(words.hashes[start]!, words.hashes[end - 1]!);
    if (groups & DISCUSSES && section !== ANCHOR) discussing.add(phrase);
    if ((isOwn || !block) && section !== ANCHOR && halves.completes(groups, start, words)) {
      // A form may ask for a captcha, but never tells a visitor that their country is barred.
      const isBarred = groups & REGION_HALVES && ownWords <= OPENING_WORDS && page.markup.elementCount > 0;
      if (isTop || isBarred) signs[BLOCKED]!.addHeadline(3);
      else signs[BLOCKED]!.addStatement(ownWords <= 2 * OPENING_WORDS ? 3 : 1.5);
    }
    for (const [at, sign] of signs.entries()) {
      const sorts = groups >> (BITS_PER_STATUS * at);
      if (sorts & HINT) sign.addHint(phrase);
      if (sorts & NAME && isTop && standsAlone(words, start, end)) sign.addHeadline(3);
      if (!(sorts & STATEMENT)) continue;
      if (end - start >= LONG_STATEMENT && !stated.has(phrase)) sign.addStatement(0.75);
      if (isTop) sign.addHeadline(standsAlone(words, start, end) ? 4 : 3);
      else if (!stated.has(phrase))
        sign.addStatement(section === ANCHOR || !isOwn ? 1 : ownWords <= OPENING_WORDS ? 2.5 : 1.5);
      if (!isTop) stated.add(phrase);
    }
  }
  return { signs, explains, discusses: discussing.size };
}

function isQuoted({ source, starts }: PageWords, word: number): boolean {
  return OPENING_QUOTE.test(source[starts[word]! - 1] ?? "");
}
