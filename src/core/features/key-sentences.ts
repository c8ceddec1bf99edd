import { type Sentence, splitSentences } from "../annotate/sentences.js";
import { SECTIONS } from "../page/page.js";
import { hashText } from "../text/hash.js";
import { splitWords } from "../text/word-list.js";
import type { Document } from "./document.js";
import { NO_TERM } from "./term-table.js";

/** What each sign adds to a sentence's weight of 1, after Edmundson, "New Methods in Automatic Extracting" (1969). */
const BONUS = { opensPage: 1, opensParagraph: 0.25, closesPage: 0.5, cue: 1, headingWord: 0.5, commonTerm: 0.25 };
const COMMONEST_TERMS = 5;
/** Anything shorter is a label or a button rather than a sentence. */
const LEAST_WORDS = 4;

/** Stored models depend on this list: a longer one needs a new option. */
const CUES = [
  "important, importantly, significant, essential, main aim, main goal, our mission, purpose, in conclusion, in summary",
  "importanta, scopul, obiectivul principal, in concluzie",
  "importante, objetivo principal, en conclusion, en resumen",
  "but principal, objectif principal, wichtig, hauptziel, zusammenfassend, dulezite, hlavnim cilem, مهم, هدف اصلی",
].flatMap((line) => line.split(", ").map((cue) => splitWords(cue).map((word) => hashText(word))));
const CUE_STARTS = new Set(CUES.map((cue) => cue[0]!));

const HEADING = SECTIONS.indexOf("heading");
const TITLE = SECTIONS.indexOf("title");

/** Gives more weight to the words of the sentences that are likeliest to say what the page is about. */
export function weighKeySentences(document: Document, terms: Int32Array, weights: Float32Array): void {
  const { words } = document;
  const pageTerms = terms.subarray(0, words.count);
  const headingTerms = new Set(pageTerms.filter((_, word) => [TITLE, HEADING].includes(words.sections[word]!)));
  headingTerms.delete(NO_TERM);
  const commonTerms = commonestOf(pageTerms);
  const sentences = sentencesOf(document);
  for (const [index, { first, end }] of sentences.entries()) {
    const own = pageTerms.subarray(first, end);
    let weight = 1;
    if (index === 0) weight += BONUS.opensPage;
    if (words.blocks[first - 1] !== words.blocks[first]) weight += BONUS.opensParagraph;
    if (index === sentences.length - 1) weight += BONUS.closesPage;
    if (hasCue(words.hashes.subarray(first, end))) weight += BONUS.cue;
    if (own.some((term) => headingTerms.has(term))) weight += BONUS.headingWord;
    if (own.some((term) => commonTerms.has(term))) weight += BONUS.commonTerm;
    for (let word = first; word < end; word++) weights[word]! *= weight;
  }
}

/** Those of the main content's running text. */
function sentencesOf({ page, words }: Document): Sentence[] {
  return splitSentences(words).filter(({ first, end }) => {
    const block = page.blocks[words.blocks[first]!];
    return block?.role === "main" && block.heading === 0 && end - first >= LEAST_WORDS;
  });
}

function hasCue(hashes: Int32Array): boolean {
  return hashes.some(
    (hash, start) => CUE_STARTS.has(hash) && CUES.some((cue) => cue.every((word, at) => hashes[start + at] === word)),
  );
}

function commonestOf(terms: Int32Array): Set<number> {
  const counts = new Map<number, number>();
  for (const term of terms) if (term !== NO_TERM) counts.set(term, (counts.get(term) ?? 0) + 1);
  const repeated = [...counts].filter(([, count]) => count > 1).sort((a, b) => b[1] - a[1]);
  return new Set(repeated.slice(0, COMMONEST_TERMS).map(([term]) => term));
}
