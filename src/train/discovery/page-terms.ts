import type { Document } from "../../core/features/document.js";
import { SECTIONS } from "../../core/page/page.js";
import { inOneRun, type PageWords } from "../../core/page/page-words.js";
import { hashText, pairHash } from "../../core/text/hash.js";
import { loadStopWords } from "../../core/text/stop-words.js";
import { CHARACTER_PAIR, NUMBER } from "../../core/text/word-codes.js";

/** A word or a phrase of two, where it stands on a page. */
export interface Term {
  readonly hash: number;
  readonly spelling: string;
  /** The word at which it begins. */
  readonly word: number;
  readonly isPhrase: boolean;
}

const ADDRESS = SECTIONS.indexOf("url");
const LONGEST_WORD = 30;

const segmenter = new Intl.Segmenter("en", { granularity: "word" });
const stopHashes = new Map<string, Set<number>>();

/** What could be a page's keywords, in order: no stop words, numbers or parts of its address. */
export function termsOf({ words, language = "en" }: Document): Term[] {
  const { count, source, hashes, starts, ends, forms, sections } = words;
  const [stops, englishStops] = [stopHashesOf(language), stopHashesOf("en")];
  const terms: Term[] = [];
  let previous = -2;
  for (let word = 0; word < count; word++) {
    if (forms[word] === NUMBER || sections[word] === ADDRESS) continue;
    if (forms[word] === CHARACTER_PAIR) {
      const first = word;
      while (word + 1 < count && starts[word + 1]! < ends[word]!) word++;
      terms.push(...unspacedTerms(words, first, word).filter(({ hash }) => !stops.has(hash)));
      continue;
    }
    const [hash, length] = [hashes[word]!, ends[word]! - starts[word]!];
    if (length < 2 || length > LONGEST_WORD || stops.has(hash) || englishStops.has(hash)) continue;
    terms.push({ hash, spelling: source.slice(starts[word], ends[word]), word, isPhrase: false });
    if (previous === word - 1 && isJoined(words, previous)) {
      const spelling = source.slice(starts[previous], ends[word]);
      terms.push({ hash: pairHash(hashes[previous]!, hash), spelling, word: previous, isPhrase: true });
    }
    previous = word;
  }
  return terms;
}

/** Whether only a space or a hyphen parts a word from the next. */
function isJoined(words: PageWords, word: number): boolean {
  const { source, starts, ends } = words;
  const end = ends[word]!;
  return starts[word + 1] === end + 1 && " -".includes(source[end]!) && inOneRun(words, word, word + 1);
}

/** Models read Chinese, Japanese and Thai as pairs of characters, but a keyword has to be a word. */
function unspacedTerms({ source, starts, ends }: PageWords, first: number, last: number): Term[] {
  return [...segmenter.segment(source.slice(starts[first], ends[last]))]
    .filter(({ segment }) => segment.length > 1)
    .map(({ segment }) => ({ hash: hashText(segment), spelling: segment, word: first, isPhrase: false }));
}

function stopHashesOf(language: string): Set<number> {
  if (!stopHashes.has(language)) {
    stopHashes.set(language, new Set(Array.from(loadStopWords().get(language) ?? [], (word) => hashText(word))));
  }
  return stopHashes.get(language)!;
}

/** Equal for pages that differ at most in their numbers and addresses. With 53 bits, no others share one by chance. */
export function fingerprintOf({ hashes, forms, sections }: PageWords): number {
  let high = 1;
  let low = 2;
  for (let word = 0; word < hashes.length; word++) {
    if (forms[word] === NUMBER || sections[word] === ADDRESS) continue;
    high = pairHash(high, hashes[word]!);
    low = pairHash(hashes[word]!, low);
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}
