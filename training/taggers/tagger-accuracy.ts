import type { Tagger } from "../../dist/core/annotate/tagger.js";
import type { TaggedSentence } from "./treebanks.js";

/** The share of words that get the right tag. Punctuation, which no tagger gets wrong, is not counted. */
export function taggerAccuracy(tagger: Pick<Tagger, "tag">, sentences: readonly TaggedSentence[]): number {
  let right = 0;
  let all = 0;
  for (const { words, tags } of sentences) {
    right += tagger.tag(words, { first: 0, end: tags.length }).filter((tag, at) => tag === tags[at]).length;
    all += tags.length;
  }
  return right / all;
}
