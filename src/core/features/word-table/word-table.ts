import { SECTIONS } from "../../page/page.js";
import { ABSENT, HashIndex } from "../../text/hash-index.js";
import type { Document } from "../document.js";
import type { Findings } from "./findings.js";
import { OPENING_WORDS, openingOf } from "./opening.js";
import { PieceTable } from "./piece-table.js";
import { SenseFinder } from "./sense-finder.js";
import { LAST_PART, NOTION_SHIFT, WEIGHT_STEP, type WordTableState } from "./word-table-state.js";

/** The notions of a page. Valid until another page is read. */
export interface Notions {
  /** Those that the page has, in ascending order: concepts, then fields. */
  readonly present: Int32Array;
  /** The weight of every notion. */
  readonly weights: Float32Array;
  /** The share of the page's words that the table holds. */
  readonly knownShare: number;
}

const OUTSIDE_MAIN = SECTIONS.length;
/** Of the length of the page's vector of concepts. */
const LEAST_SHARE = 0.025;

/** Turns a page's words, in any language that the table holds, into weighted notions. */
export class WordTable {
  readonly notionCount: number;
  readonly pieces: PieceTable | undefined;
  private readonly finder: SenseFinder;
  private readonly weights: Float32Array;
  /** One bit a notion, which gives the present ones in order without a sort. */
  private readonly presence: Int32Array;
  private readonly present: Int32Array;
  private readonly tallySlots = new Int32Array(2048);
  /** Keeps the compiler from dropping the reads that bring senses into the cache together. */
  private prefetched = 0;
  /** Several featurizers ask about each page in turn. */
  private latest: { words: Document["words"]; notions: Notions } | undefined;

  constructor(readonly state: WordTableState) {
    this.notionCount = state.notionNames.ends.length;
    this.finder = new SenseFinder(state);
    this.weights = new Float32Array(this.notionCount);
    this.presence = new Int32Array((this.notionCount + 31) >> 5);
    this.present = new Int32Array(this.notionCount);
    this.pieces = state.pieces && new PieceTable(state.pieces);
  }

  notionsOf(document: Document): Notions {
    if (this.latest?.words === document.words) return this.latest.notions;
    const { weights, presence } = this;
    const { senses } = this.state;
    const earlier = this.latest?.notions.present;
    for (let at = 0; earlier && at < earlier.length; at++) weights[earlier[at]!] = 0;
    const findings = this.finder.find(document.words, document.language);
    const tally = this.tally(document, findings);
    for (const sense of tally.senses) this.prefetched ^= senses[sense]! & 1;
    for (let index = 0; index < tally.senses.length; index++) {
      const strength = damped(tally.counts[index]!) * WEIGHT_STEP;
      for (let place = tally.senses[index]!; place < senses.length; place++) {
        const part = senses[place]!;
        const notion = part >>> NOTION_SHIFT;
        weights[notion]! += strength * ((part >> 1) & 0xff);
        presence[notion >> 5]! |= 1 << (notion & 31);
        if (part & LAST_PART) break;
      }
    }
    const notions = { present: this.takePresent(), weights, knownShare: findings.knownShare };
    this.latest = { words: document.words, notions };
    return notions;
  }

  /** Adds to each word's credit its share of the sum of `weightOf(notion)` times the notion's weight on the page. */
  attribute(document: Document, weightOf: (notion: number) => number, credits: Float32Array): void {
    const { senses } = this.state;
    const { weights } = this.notionsOf(document);
    const findings = this.finder.find(document.words, document.language);
    const { counts, indices } = this.tally(document, findings);
    const weightsOfNotions = new Map<number, number>();
    for (let found = 0; found < findings.count; found++) {
      const [sense, word, wordCount] = [findings.senses[found]!, findings.words[found]!, findings.wordCounts[found]!];
      let score = 0;
      for (let place = sense; place < senses.length; place++) {
        const notion = senses[place]! >>> NOTION_SHIFT;
        if (!weightsOfNotions.has(notion)) weightsOfNotions.set(notion, weights[notion] ? weightOf(notion) : 0);
        score += weightsOfNotions.get(notion)! * ((senses[place]! >> 1) & 0xff) * WEIGHT_STEP;
        if (senses[place]! & LAST_PART) break;
      }
      const count = counts[indices.get(sense)]!;
      const share = (findings.certainties[found]! * this.weightAt(document, word)) / count;
      for (let at = word; at < word + wordCount; at++) credits[at]! += (score * damped(count) * share) / wordCount;
    }
  }

  /** The page's distinct senses, each with how often it occurs, by the weights of the sections. Valid until the next. */
  private tally(document: Document, findings: Findings): { senses: number[]; counts: number[]; indices: HashIndex } {
    const senses: number[] = [];
    const counts: number[] = [];
    this.tallySlots.fill(0);
    const indices = new HashIndex(this.tallySlots);
    for (let found = 0; found < findings.count; found++) {
      const sense = findings.senses[found]!;
      const count = findings.certainties[found]! * this.weightAt(document, findings.words[found]!);
      const index = indices.get(sense);
      if (index !== ABSENT) {
        counts[index]! += count;
      } else {
        indices.set(sense, senses.length);
        senses.push(sense);
        counts.push(count);
      }
    }
    return { senses, counts, indices };
  }

  private weightAt({ page, words }: Document, word: number): number {
    const block = words.blocks[word]!;
    const isOutside = block >= 0 && page.blocks[block]!.role !== "main";
    return this.state.sectionWeights[isOutside ? OUTSIDE_MAIN : words.sections[word]!]!;
  }

  /** Lists the notions that were given weight, and clears those too light to change an answer: half of them, often. */
  private takePresent(): Int32Array {
    const { presence, present, weights } = this;
    let count = 0;
    let squares = 0;
    for (let cell = 0; cell < presence.length; cell++) {
      for (let bits = presence[cell]!; bits !== 0; bits &= bits - 1) {
        const notion = (cell << 5) + 31 - Math.clz32(bits & -bits);
        present[count++] = notion;
        if (notion < this.state.conceptCount) squares += weights[notion]! * weights[notion]!;
      }
    }
    presence.fill(0);
    const least = LEAST_SHARE * Math.sqrt(squares);
    let kept = 0;
    for (let at = 0; at < count; at++) {
      const notion = present[at]!;
      if (weights[notion]! >= least) present[kept++] = notion;
      else weights[notion] = 0;
    }
    return present.subarray(0, kept);
  }
}

/** The count to the power 5/8: a word's tenth use says less than its first. */
function damped(count: number): number {
  if (count <= 1) return count;
  const root = Math.sqrt(count);
  return root * Math.sqrt(Math.sqrt(root));
}

/** Whether the word table can read a text: `nonsense` is in no language at all. */
export type Coverage = "read" | "other-language" | "nonsense";

/** Short runs of random letters are often some language's word, so even nonsense is partly known. */
const LEAST_KNOWN_SHARE = 0.5;

export function coverageOf(knowledge: WordTable, document: Document): Coverage {
  const { language } = document;
  const { pieces, state } = knowledge;
  const { languages } = state.pieces ?? state;
  if (language === undefined ? document.hasUnnamedLanguage : !languages.includes(language)) return "other-language";
  const opening = pieces ? openingOf(document, OPENING_WORDS) : document;
  const { present, knownShare } = knowledge.notionsOf(opening);
  const needed = (language === undefined ? 1 : 0.5) * LEAST_KNOWN_SHARE;
  const isRead = pieces
    ? knownShare >= needed || pieces.counter.knownShare(opening.words) >= LEAST_KNOWN_SHARE
    : knownShare >= needed && present.length > 0;
  return isRead ? "read" : "nonsense";
}
