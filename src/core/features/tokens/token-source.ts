import { hashText, pairHash } from "../../text/hash.js";
import { splitWords } from "../../text/word-list.js";
import type { Storable } from "../../typed-arrays.js";
import type { Document } from "../document.js";
import type { Resources } from "../resources.js";

/** Receives a page's tokens. A token that comes twice counts twice. */
export abstract class TokenSink {
  /**
   * Counts a token `weight` times. It stems from `wordCount` words, starting at position `word` of the document's
   * words, or from none (-1). Returns true when the token's name is wanted, which `name` must then give at once;
   * so prediction makes no strings.
   */
  abstract add(hash: number, weight: number, word: number, wordCount: number): boolean;

  name(_name: string): void {}

  /** For tokens that are strings anyway. */
  addNamed(name: string, weight: number = 1, word: number = -1): void {
    if (this.add(hashText(name), weight, word, 1)) this.name(name);
  }
}

export interface TokenExtractor<Page = Document> {
  extract(document: Page, sink: TokenSink): void;
  /** What the model file must hold to extract the same tokens later, such as a stop list. */
  remember?(isFeature: (hash: number) => boolean): Storable;
}

export interface TokenSource<Options> {
  readonly defaults: Options;
  /** `memory` is undefined in training, and afterwards what `remember` gave. */
  open(options: Options, resources: Resources, memory?: Storable): TokenExtractor | Promise<TokenExtractor>;
}

/** Adds each word as the token `tag=word`. Numbers are made alike, so that `cs101` and `cs564` are one word. */
export function addWords(text: string, tag: string, sink: TokenSink): void {
  const tagHash = hashText(tag);
  for (const word of splitWords(text.replace(/\d+/g, "0"))) {
    if (sink.add(pairHash(tagHash, hashText(word)), 1, -1, 0)) sink.name(tag ? `${tag}=${word}` : word);
  }
}
