import { stringAt } from "../../core/features/packed-strings.js";
import { addDense, denseDot, meanOf, setLength } from "../../core/learners/dense-vector.js";
import { hashText } from "../../core/text/hash.js";
import { splitWords } from "../../core/text/word-list.js";
import type { PageCollection } from "./page-collection.js";
import { type Keyword, TermUses, votesOf } from "./term-uses.js";

const KEYWORDS = 15;
/** Of each kind, this many of the most distinctive are looked at more closely. */
const CANDIDATES = 50;
/** Keywords are written in a language if this share of the pages are in it; else they are English concepts. */
const MAIN_LANGUAGE_SHARE = 0.7;
/** Two words are a phrase if they stand together on this share of the pages that have either, and it then counts more. */
const PHRASE_SHARE = 0.25;
const PHRASE_GAIN = 1.5;
/** What a keyword counts that is not in the group's language. It only fills a short list. */
const SECOND_CHOICE = 0.05;
/** What a keyword counts that means nothing like its group, beside the cosine of the two. A brand is such a word. */
const UNRELATED = 0.1;
/** Words with this many first letters in common, and few more, are taken for forms of one word. */
const STEM_LETTERS = 4;
const ENDING_LETTERS = 3;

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
): Keyword[][] {
  const { spellings, knowledge } = collection;
  const votes = new Map(groups.flatMap((pages) => votesOf(collection, pages)));
  const words = new TermUses(collection.words, votes, (hash) => spellings.of(hash));
  const phrases = new TermUses(collection.phrases, votes, (hash) => spellings.ofPhrase(hash));
  const concepts = new TermUses(collection.concepts, votes, (index) => stringAt(knowledge.state.notionNames, index));
  const middle = meanOf(groups.flat().map((page) => collection.piecesOf(page)));

  return groups.map((pages) => {
    const direction = meanOf(pages.map((page) => collection.piecesOf(page)));
    // Taking all of the middle away would disown the words of a narrow collection's own subject.
    addDense(direction, middle, -0.5);
    setLength(direction, 1);
    const weighed = (candidates: readonly Keyword[], weight: number): Keyword[] =>
      candidates.slice(0, CANDIDATES).map((keyword) => {
        const likeness = UNRELATED + likenessOf(collection, keyword.text, direction);
        return { ...keyword, score: weight * likeness * keyword.score };
      });
    const wordCounts = collection.words.countsIn(pages);
    const isPhrase = ({ text, share }: Keyword): boolean =>
      splitWords(text).every((word) => share * pages.length >= PHRASE_SHARE * (wordCounts.get(hashText(word)) ?? 0));
    const isWritten = language !== undefined && mainLanguageOf(collection, pages) === language;
    const [ofWords, ofConcepts] = isWritten ? [1, SECOND_CHOICE] : [SECOND_CHOICE, 1];
    const candidates = [
      ...weighed(words.distinctiveOf(pages), ofWords),
      ...weighed(phrases.distinctiveOf(pages).filter(isPhrase), ofWords * PHRASE_GAIN),
      ...(isWritten && language !== "en" ? [] : weighed(concepts.distinctiveOf(pages), ofConcepts)),
    ];
    return withoutRepeats(candidates.sort((a, b) => b.score - a.score));
  });
}

/** From 0 to 1. */
function likenessOf({ model, knowledge }: PageCollection, text: string, direction: Float32Array): number {
  const sums = knowledge.pieces!.sumOf(model.reader.read({ text }).document);
  return Math.max(0, denseDot(setLength(sums, 1), direction));
}

/** The first few, without those that add no word to an earlier one: "arts" after "martial arts", or after "art". */
function withoutRepeats(ranked: readonly Keyword[]): Keyword[] {
  const kept: Keyword[] = [];
  const said: string[][] = [];
  for (const keyword of ranked) {
    const words = splitWords(keyword.text);
    if (said.some((earlier) => words.every((word) => hasFormOf(earlier, word)))) continue;
    said.push(words);
    if (kept.push(keyword) === KEYWORDS) break;
  }
  return kept;
}

/** Whether one of some folded words is the same as another but for its ending, in whatever language. */
export function hasFormOf(words: readonly string[], word: string): boolean {
  return words.some((other) => {
    const [shorter, longer] = other.length < word.length ? [other, word] : [word, other];
    const stem = Math.max(STEM_LETTERS, longer.length - ENDING_LETTERS);
    return longer === `${shorter}s` || shorter.slice(0, stem) === longer.slice(0, stem);
  });
}
