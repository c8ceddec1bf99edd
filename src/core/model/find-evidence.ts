import type { Document } from "../features/document.js";
import { SECTIONS } from "../page/page.js";
import type { PageWords } from "../page/page-words.js";
import type { Evidence } from "../result.js";
import { fold } from "../text/fold.js";
import { CHARACTER_PAIR } from "../text/word-codes.js";
import type { Head } from "./head.js";

const WORDS_A_TOPIC = 12;
/** Every word has some credit from its pieces, so those with less than this share of the best one's are left out. */
const LEAST_SHARE = 0.04;

/** A word as a reader sees it, and the first of `PageWords` that lies in it. */
interface CreditedWord {
  readonly text: string;
  readonly word: number;
  weight: number;
}

let segmenter: Intl.Segmenter | undefined;

/** The words that spoke most for a label, each once for each section, with the credit of all its occurrences there. */
export function findEvidence(head: Head, document: Document, label: number): Evidence[] {
  const credits = head.explain(document, label);
  if (!credits) return [];
  const found = new Map<string, Evidence>();
  for (const { text, word, weight } of creditedWords(document.words, credits)) {
    const section = SECTIONS[document.words.sections[word]!]!;
    const key = `${section} ${fold(text)}`;
    const earlier = found.get(key);
    if (earlier) earlier.weight += weight;
    else found.set(key, { text, section, topic: head.labels[label]!, weight });
  }
  const best = [...found.values()].sort((a, b) => b.weight - a.weight).slice(0, WORDS_A_TOPIC);
  return best
    .filter(({ weight }) => weight > 0 && weight >= LEAST_SHARE * best[0]!.weight)
    .map((evidence) => ({ ...evidence, weight: Number(evidence.weight.toPrecision(3)) }));
}

function creditedWords({ count, source, starts, ends, forms }: PageWords, credits: Float32Array): CreditedWord[] {
  const credited: CreditedWord[] = [];
  for (let word = 0; word < count; word++) {
    const first = word;
    while (forms[word] === CHARACTER_PAIR && starts[word + 1]! < ends[word]!) word++;
    const text = source.slice(starts[first], ends[word]);
    if (word > first) credited.push(...wordsOfRun(text, first, credits.subarray(first, word + 1)));
    else if (credits[word] !== 0) credited.push({ text, word, weight: credits[word]! });
  }
  return credited;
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
