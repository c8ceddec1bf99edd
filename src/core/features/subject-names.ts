import { percentDecode } from "../page/address.js";
import { pageOf, SECTIONS } from "../page/page.js";
import { foldedWord, type PageWords, wordsBetween } from "../page/page-words.js";
import { splitWords } from "../text/word-list.js";
import type { Document } from "./document.js";
import { type PageName, pageNames } from "./page-names.js";
import type { WordTable } from "./word-table/word-table.js";

const URL = SECTIONS.indexOf("url");
const BODY = SECTIONS.indexOf("body");
/** A word tells a subject if either of its vectors is this long. `lenses` and `dermatitis` do, `support` and `team` do not. */
const SUBJECT_LENGTHS = { concepts: 3, pieces: 2.3 };
/** A word with the character before it and the two after it. */
const SMALL_WORD = /^\s\p{Ll}(?!.*[.@]\p{L})/u;
const LONGEST_ARTICLE = 3;
const HIDDEN_WORD = 0;
const HIDDEN_STEP = "x-x";

/**
 * The page without those of its names that tell a subject, such as `Contact lenses`, wherever they stand. Undefined if it
 * has none. Such a name has a common noun of some subject in it that is none of the `roleWords`: `Contact sales` and
 * `About Smith Dental` have none.
 */
export function withoutSubjectNames(
  document: Document,
  roleWords: ReadonlySet<string>,
  knowledge: WordTable,
): Document | undefined {
  const { page, words } = document;
  const subjects = new Set<string>();
  const hashes = words.hashes.slice();
  for (const name of pageNames(document)) {
    if (name.end - name.start < 2) continue;
    for (let word = name.start; word < name.end; word++) {
      const folded = foldedWord(words, word);
      if (roleWords.has(folded) || followsArticle(words, word, name) || !isWrittenSmall(words, word)) continue;
      if (!tellsSubject(document, word, knowledge)) continue;
      subjects.add(folded);
      hideUses(name, words, hashes);
    }
  }
  if (subjects.size === 0) return undefined;
  const url = (page.url || page.metadata.canonical).replace(/[^/]+/g, (step) =>
    splitWords(percentDecode(step)).some((word) => subjects.has(word)) ? HIDDEN_STEP : step,
  );
  return { ...document, page: pageOf(url, page), words: { ...words, hashes } };
}

/** As in `Contact our opticians`, where the noun is who is contacted. A name's first word is its role, however short. */
function followsArticle({ starts, ends }: PageWords, word: number, { start }: PageName): boolean {
  return word - 1 > start && ends[word - 1]! - starts[word - 1]! <= LONGEST_ARTICLE;
}

/** As a word of its own, anywhere: in addresses proper names have no capitals either. */
function isWrittenSmall({ count, hashes, sections, source, starts, ends }: PageWords, word: number): boolean {
  for (let use = 0; use < count; use++) {
    if (hashes[use] !== hashes[word] || sections[use] === URL) continue;
    if (SMALL_WORD.test(source.slice(Math.max(0, starts[use]! - 1), ends[use]! + 2))) return true;
  }
  return false;
}

function tellsSubject(document: Document, word: number, knowledge: WordTable): boolean {
  // A word in the title would weigh more for its place.
  const place = { sections: Uint8Array.of(BODY), blocks: Int32Array.of(-1) };
  const alone = { ...document, words: { ...wordsBetween(document.words, word, word + 1), ...place } };
  const { present, weights } = knowledge.notionsOf(alone);
  const concepts = present.filter((notion) => notion < knowledge.state.conceptCount);
  return (
    Math.hypot(...Array.from(concepts, (concept) => weights[concept]!)) >= SUBJECT_LENGTHS.concepts ||
    Math.hypot(...(knowledge.pieces?.sumOf(alone) ?? [])) >= SUBJECT_LENGTHS.pieces
  );
}

function hideUses({ start, end }: PageName, words: PageWords, hashes: Int32Array): void {
  const name = words.hashes.subarray(start, end);
  for (let first = 0; first + name.length <= words.count; first++) {
    if (name.every((hash, at) => words.hashes[first + at] === hash))
      hashes.fill(HIDDEN_WORD, first, first + name.length);
  }
}
