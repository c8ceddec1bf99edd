import { type GrammarMemory, type GrammarOptions, GrammarTerms } from "./grammar-terms.js";
import { TERMS_DEFAULTS } from "./terms-block.js";
import { tokenBlock } from "./tokens/token-block.js";

const { language, stemmer, sections, boilerplate } = TERMS_DEFAULTS;

/** Pairs of a word and its part of speech, for nouns and adjectives. */
export const grammarBlock = tokenBlock<GrammarOptions>({
  defaults: { language, stemmer, sections, boilerplate, shareSentences: true },
  open: (options, _resources, memory) => GrammarTerms.open(options, memory as GrammarMemory | undefined),
});
