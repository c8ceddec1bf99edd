import { foldedWord } from "../page/page-words.js";
import { extendHash } from "../text/hash.js";
import { EMPTY_HASH, SPACED_WORD } from "../text/word-codes.js";
import type { Document } from "./document.js";
import { tokenFeaturizer } from "./tokens/token-featurizer.js";
import type { TokenSink } from "./tokens/token-source.js";

type CharactersOptions = {
  readonly shortest: number;
  readonly longest: number;
  /** Only the page's first words are read, since each gives a dozen tokens. */
  readonly words: number;
};

const LONGEST_WORD = 40;

/** Runs of characters within words, with `_` for a word's edge. They survive misspelling and inflection. */
export const charactersFeaturizer = tokenFeaturizer<CharactersOptions>({
  defaults: { shortest: 3, longest: 5, words: 400 },
  open: (options) => ({ extract: (document, sink) => extractCharacters(document, options, sink) }),
});

function extractCharacters({ words }: Document, options: CharactersOptions, sink: TokenSink): void {
  const { shortest, longest } = options;
  for (let word = 0; word < Math.min(words.count, options.words); word++) {
    if (words.forms[word] !== SPACED_WORD || words.ends[word]! - words.starts[word]! > LONGEST_WORD) continue;
    const text = `_${foldedWord(words, word)}_`;
    for (let start = 0; start + shortest <= text.length; start++) {
      let hash = EMPTY_HASH;
      for (let end = start + 1; end <= Math.min(text.length, start + longest); end++) {
        hash = extendHash(hash, text.charCodeAt(end - 1));
        if (end - start >= shortest && sink.add(hash, 1, word, 1)) sink.name(text.slice(start, end));
      }
    }
  }
}
