import type { Document } from "../features/document.js";
import { SECTIONS } from "../page/page.js";
import type { Evidence } from "../result.js";
import { CHARACTER_PAIR } from "../text/word-codes.js";
import type { Head } from "./head.js";

const WORDS_A_TOPIC = 12;

/** The words that spoke most for a label, each once for each section, with the credit of all its occurrences there. */
export function findEvidence(head: Head, document: Document, label: number): Evidence[] {
  const credits = head.explain(document, label);
  if (!credits) return [];
  const { count, source, hashes, starts, ends, sections, forms } = document.words;
  const found = new Map<string, Evidence>();
  for (let word = 0; word < count; word++) {
    if (credits[word] === 0) continue;
    const first = word;
    let weight = credits[word]!;
    // A longer word of an unspaced script shares its credit equally among the overlapping pairs that spell it.
    while (forms[word] === CHARACTER_PAIR && starts[word + 1]! < ends[word]! && credits[word + 1] === credits[first]) {
      weight += credits[++word]!;
    }
    const section = SECTIONS[sections[first]!]!;
    const key = `${section} ${hashes[first]} ${hashes[word]}`;
    const earlier = found.get(key);
    if (earlier) earlier.weight += weight;
    else found.set(key, { text: source.slice(starts[first], ends[word]), section, topic: head.labels[label]!, weight });
  }
  return [...found.values()]
    .sort((a, b) => b.weight - a.weight)
    .slice(0, WORDS_A_TOPIC)
    .map((evidence) => ({ ...evidence, weight: Number(evidence.weight.toPrecision(3)) }))
    .filter(({ weight }) => weight > 0);
}
