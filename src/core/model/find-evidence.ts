import type { Document } from "../features/document.js";
import { SECTIONS } from "../page/page.js";
import type { PageWords } from "../page/page-words.js";
import type { Evidence } from "../result.js";
import { fold } from "../text/fold.js";
import { hashText, pairHash } from "../text/hash.js";
import { CHARACTER_PAIR } from "../text/word-codes.js";
import type { Head } from "./head.js";

const WORDS_A_TOPIC = 12;
/** Every word has some credit from its pieces, so those with less than this share of the best one's are left out. */
const LEAST_SHARE = 0.04;

/** A word as a reader sees it, and the first of `PageWords` that lies in it. */
interface CreditedWord {
  /** Undefined where it is that word itself. */
  readonly text: string | undefined;
  readonly word: number;
  weight: number;
}

let segmenter: Intl.Segmenter | undefined;

/** The words that spoke most for a label, each once for each section, with the credit of all its occurrences there. */
export function findEvidence(head: Head, document: Document, label: number): Evidence[] {
  const credits = head.explain(document, label);
  if (!credits) return [];
  const { sections, source, starts, ends } = document.words;
  const best = creditedWords(document.words, credits)
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight)
    .slice(0, WORDS_A_TOPIC);
  return best
    .filter(({ weight }) => weight >= LEAST_SHARE * best[0]!.weight)
    .map(({ text, word, weight }) => ({
      text: text ?? source.slice(starts[word], ends[word]),
      section: SECTIONS[sections[word]!]!,
      topic: head.labels[label]!,
      weight: Number(weight.toPrecision(3)),
    }));
}

function creditedWords(words: PageWords, credits: Float32Array): CreditedWord[] {
  const { count, source, starts, ends, forms, hashes, sections } = words;
  const found = new Map<number, CreditedWord>();
  const add = (hash: number, credited: CreditedWord): void => {
    const key = pairHash(hash, sections[credited.word]!);
    const earlier = found.get(key);
    if (earlier) earlier.weight += credited.weight;
    else found.set(key, credited);
  };
  for (let word = 0; word < count; word++) {
    const first = word;
    while (forms[word] === CHARACTER_PAIR && starts[word + 1]! < ends[word]!) word++;
    if (word > first) {
      const run = wordsOfRun(source.slice(starts[first], ends[word]), first, credits.subarray(first, word + 1));
      for (const credited of run) add(hashText(fold(credited.text!)), credited);
    } else if (credits[word] !== 0) add(hashes[word]!, { text: undefined, word, weight: credits[word]! });
  }
  return [...found.values()];
}

/** An unspaced script is read in overlapping pairs of characters, and a known word's credit is spread over its pairs. */
function wordsOfRun(run: string, word: number, credits: Float32Array): CreditedWord[] {
  segmenter ??= new Intl.Segmenter(undefined, { granularity: "word" });
  const words: CreditedWord[] = [];
  let joinsNext = false;
  for (const { segment, index } of segmenter.segment(run)) {
    const end = index + segment.length;
    const weight = credits.subarray(index, end).reduce((sum, credit) => sum + credit, 0);
    // The model may know as one word what the segmenter takes for a word and a lone character, such as 世界杯.
    const before = joinsNext && segment.length === 1 ? words.pop() : undefined;
    words.push({ text: (before?.text ?? "") + segment, word, weight: (before?.weight ?? 0) + weight });
    joinsNext = segment.length > 1 && credits[end - 1]! > Math.abs(credits[end - 2]!) / 2;
  }
  return words;
}
