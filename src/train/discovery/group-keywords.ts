import { stringAt } from "../../core/features/packed-strings.js";
import { addDense, denseDot, meanOf, setLength } from "../../core/learners/dense-vector.js";
import { splitWords } from "../../core/text/word-list.js";
import type { PageCollection } from "./page-collection.js";
import type { SparseRows } from "./sparse-rows.js";

const KEYWORDS = 15;
/** Of each kind, this many of the most distinctive are looked at more closely. */
const CANDIDATES = 60;
/** Keywords are written in a language if this share of the pages are in it; else they are English concepts. */
const MAIN_LANGUAGE_SHARE = 0.7;
/** A phrase is rarer than its words, and says more. */
const PHRASE_GAIN = 1.6;
/** What the kind of keyword counts that is not in the group's language. It only fills a short list. */
const SECOND_CHOICE = 0.05;
/** What a keyword counts that means nothing like its group, beside the cosine of the two. A brand is such a word. */
const UNRELATED = 0.1;
/** Words that begin with this many same letters, and have few more, are taken for forms of one word. */
const STEM_LETTERS = 4;
const ENDING_LETTERS = 3;

interface Candidate {
  readonly text: string;
  readonly score: number;
}

/** One kind of keyword, and how much of all the pages has each. */
interface Source {
  readonly rows: SparseRows;
  readonly totals: ReadonlyMap<number, Use>;
  textOf(index: number): string | undefined;
}

interface Use {
  pages: number;
  /** The pages, each counted by its vote and by how much it uses the word. */
  weight: number;
}

/** The language of most of the pages, if there is one. Pages too short to tell are taken to be in it. */
export function mainLanguageOf({ languages }: PageCollection, pages: readonly number[]): string | undefined {
  const known = pages.flatMap((page) => languages[page] ?? []);
  const isMain = (language: string): boolean =>
    known.filter((other) => other === language).length >= MAIN_LANGUAGE_SHARE * known.length;
  return known.length === 0 ? "en" : [...new Set(known)].find(isMain);
}

/** For each group, the words that many of its pages use, few others do, and that mean something like it. Best first. */
export function groupKeywords(
  collection: PageCollection,
  groups: readonly (readonly number[])[],
  language: string | undefined,
): string[][] {
  const { spellings, knowledge } = collection;
  const all = groups.flat();
  const votes = new Map(groups.flatMap((pages) => votesOf(collection, pages)));
  const sourceOf = (rows: SparseRows, textOf: Source["textOf"]): Source => ({
    rows,
    textOf,
    totals: usesIn(rows, all, votes),
  });
  const words = sourceOf(collection.words, (hash) => spellings.of(hash));
  const phrases = sourceOf(collection.phrases, (hash) => spellings.of(hash));
  const concepts = sourceOf(collection.concepts, (concept) => stringAt(knowledge.state.notionNames, concept));
  const middle = meanOf(all.map((page) => collection.piecesOf(page)));

  return groups.map((pages) => {
    const direction = meanOf(pages.map((page) => collection.piecesOf(page)));
    // Taking all of the middle away would disown the words of a narrow collection's own subject.
    addDense(direction, middle, -0.5);
    setLength(direction, 1);
    const isWritten = language !== undefined && mainLanguageOf(collection, pages) === language;
    const weighed = (source: Source, weight: number): Candidate[] =>
      distinctive(source, pages, votes).map(({ text, score }) => {
        return { text, score: weight * score * (UNRELATED + likenessOf(collection, text, direction)) };
      });
    const written = isWritten ? 1 : SECOND_CHOICE;
    const candidates = [
      ...weighed(words, written),
      ...weighed(phrases, written * PHRASE_GAIN),
      ...(isWritten && language !== "en" ? [] : weighed(concepts, isWritten ? SECOND_CHOICE : 1)),
    ];
    return withoutRepeats(candidates.sort((a, b) => b.score - a.score).map(({ text }) => text));
  });
}

/** The pages of one site share the root of their number in votes, so that its name and slogans do not lead. */
function votesOf({ sites }: PageCollection, pages: readonly number[]): [page: number, vote: number][] {
  const sizes = new Map<number | undefined, number>();
  for (const page of pages) sizes.set(sites[page], (sizes.get(sites[page]) ?? 0) + 1);
  const votes = pages.map((page) => (sites[page] === undefined ? 1 : 1 / Math.sqrt(sizes.get(sites[page])!)));
  const scale = pages.length / votes.reduce((sum, vote) => sum + vote, 0);
  return pages.map((page, at) => [page, scale * votes[at]!]);
}

function usesIn(rows: SparseRows, pages: readonly number[], votes: ReadonlyMap<number, number>): Map<number, Use> {
  const uses = new Map<number, Use>();
  for (const page of pages) {
    const { indices, values } = rows.at(page);
    for (const [at, index] of indices.entries()) {
      const use = uses.get(index) ?? { pages: 0, weight: 0 };
      use.pages++;
      use.weight += votes.get(page)! * Math.log1p(values[at]!);
      uses.set(index, use);
    }
  }
  return uses;
}

/** By each one's part in the Kullback-Leibler divergence of the group from the other pages. */
function distinctive(source: Source, pages: readonly number[], votes: ReadonlyMap<number, number>): Candidate[] {
  const others = votes.size - pages.length;
  const candidates: Candidate[] = [];
  for (const [index, use] of usesIn(source.rows, pages, votes)) {
    const text = source.textOf(index);
    const inside = use.weight / pages.length;
    const outside = (Math.max(0, source.totals.get(index)!.weight - use.weight) + 0.5) / (others + 1);
    const score = inside * Math.log(inside / outside) * (use.pages > 1 ? 1 : SECOND_CHOICE);
    if (text !== undefined && score > 0) candidates.push({ text, score });
  }
  return candidates.sort((a, b) => b.score - a.score).slice(0, CANDIDATES);
}

/** From 0 to 1. */
function likenessOf({ model, knowledge }: PageCollection, text: string, direction: Float32Array): number {
  const sums = knowledge.pieces!.sumOf(model.reader.read({ text }).document);
  return Math.max(0, denseDot(setLength(sums, 1), direction));
}

/** The first few, without those that add no word to an earlier one: "arts" after "martial arts", or "art". */
function withoutRepeats(ranked: readonly string[]): string[] {
  const kept: { text: string; words: string[] }[] = [];
  for (const text of ranked) {
    const words = splitWords(text);
    if (!kept.some((earlier) => words.every((word) => hasFormOf(earlier.words, word)))) kept.push({ text, words });
    if (kept.length === KEYWORDS) break;
  }
  return kept.map(({ text }) => text);
}

/** Whether one of some folded words is the same as another, but for its ending. */
export function hasFormOf(words: readonly string[], word: string): boolean {
  return words.some((other) => {
    const shared = Math.max(other.length, word.length) - ENDING_LETTERS;
    const stem = word.slice(0, Math.max(STEM_LETTERS, shared));
    return (
      other === word ||
      `${other}s` === word ||
      other === `${word}s` ||
      (word.length >= STEM_LETTERS && word.length >= shared && other.startsWith(stem))
    );
  });
}
