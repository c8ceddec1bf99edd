import { SECTIONS } from "../core/page/page.js";
import { foldedWord, type PageWords } from "../core/page/page-words.js";
import { loadStemmer, type Stemmer } from "../core/text/stemmer.js";
import { CHARACTER_PAIR, SPACED_WORD } from "../core/text/word-codes.js";
import { keyHash } from "./page-place.js";

/** How often a word counts by where it stands. Repeating it weighs it alike in all three databases. */
const SECTION_COUNTS = SECTIONS.map(
  (section) => ({ title: 5, url: 3, description: 2, heading: 2 })[section as string] ?? 1,
);
/** Past this, repeating a word gains a page nothing. */
const MAX_COUNT = 16;
/** InnoDB drops tokens of more than 84 characters. */
const MAX_TOKEN_LENGTH = 80;

/** The text to index for a page: its stems as tokens. */
export function indexTerms(words: PageWords, language: string, stem: Stemmer): string {
  const counts = new Map<string, number>();
  const stems = new Map<number, string>();
  const add = (term: string, count: number): unknown => counts.set(term, (counts.get(term) ?? 0) + count);
  for (let index = 0; index < words.count; index++) {
    const form = words.forms[index];
    let term = stems.get(words.hashes[index]!);
    if (term === undefined) {
      const word = foldedWord(words, index);
      term = form === SPACED_WORD ? stem(word, language) : word;
      stems.set(words.hashes[index]!, term);
    }
    const count = SECTION_COUNTS[words.sections[index]!]!;
    add(term, count);
    // One Chinese character can be a whole query.
    if (form === CHARACTER_PAIR && term.length === 2) for (const character of term) add(character, count / 2);
  }
  let text = "";
  for (const [term, count] of counts) text += `${tokenOf(term)} `.repeat(Math.min(MAX_COUNT, Math.ceil(count)));
  return text;
}

/** ASCII letters and digits behind a prefix, so that no database splits a term, drops it or reads it as syntax. */
export function tokenOf(term: string): string {
  const token = /^[a-z\d]+$/.test(term) ? `qa${term}` : `qu${Buffer.from(term).toString("hex")}`;
  return token.length <= MAX_TOKEN_LENGTH ? token : `qh${Buffer.from(keyHash(term), "base64url").toString("hex")}`;
}

let loaded: Promise<Stemmer> | undefined;

/** The stems of the text index. Stored indexes hold them, so any change here needs a migration. */
export function loadSearchStemmer(): Promise<Stemmer> {
  // Snowball leaves the Romanian genitive "licenței" apart from "licențe" and "licență".
  loaded ??= loadStemmer("snowball").then(
    (stem) => (word, language) => stem(language === "ro" ? word.replace(/(?<=...e)i$/, "") : word, language),
  );
  return loaded;
}
