import { TAGS } from "../../dist/core/annotate/tagger.js";
import type { TaggedSentence } from "./treebanks.js";

/** From the hash of a word to how often it has each tag. */
export function tagCounts(sentences: readonly TaggedSentence[]): Map<number, number[]> {
  const counts = new Map<number, number[]>();
  for (const { words, tags } of sentences) {
    for (const [at, tag] of tags.entries()) {
      const word = words.hashes[at]!;
      if (!counts.has(word)) counts.set(word, new Array(TAGS.length).fill(0));
      counts.get(word)![tag]!++;
    }
  }
  return counts;
}
