import { hashText, pairHash } from "../../text/hash.js";
import { splitWords } from "../../text/split-words.js";
import type { TokenSink } from "../tokens/token-source.js";

/** Adds each word as the token `tag=word`. Numbers are made alike, so that `cs101` and `cs564` are one word. */
export function addWords(text: string, tag: string, sink: TokenSink): void {
  const tagHash = hashText(tag);
  for (const word of splitWords(text.replace(/\d+/g, "0"))) {
    if (sink.add(pairHash(tagHash, hashText(word)), 1, -1, 0)) sink.name(tag ? `${tag}=${word}` : word);
  }
}
