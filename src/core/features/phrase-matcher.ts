import { inOneRun, type PageWords } from "../page/page-words.js";
import { hashText } from "../text/hash.js";
import { splitWords } from "../text/word-list.js";

/** Calls `visit` for each place where a phrase stands, with its index in the list, its first word and its length. */
type PhraseMatcher = (words: PageWords, visit: (phrase: number, start: number, length: number) => void) => void;

export function phraseMatcher(written: readonly string[]): PhraseMatcher {
  const phrases = written.map((phrase) => splitWords(phrase).map((word) => hashText(word)));
  const byFirstWord = new Map<number | undefined, number[]>();
  for (const [phrase, [first]] of phrases.entries()) {
    if (!byFirstWord.get(first)?.push(phrase)) byFirstWord.set(first, [phrase]);
  }
  return (words, visit) => {
    for (let start = 0; start < words.count; start++) {
      for (const phrase of byFirstWord.get(words.hashes[start]) ?? []) {
        if (standsAt(phrases[phrase]!, words, start)) visit(phrase, start, phrases[phrase]!.length);
      }
    }
  };
}

function standsAt(phrase: readonly number[], words: PageWords, start: number): boolean {
  return phrase.every((hash, at) => words.hashes[start + at] === hash && inOneRun(words, start, start + at));
}
