import { foldedWord } from "../page/page-words.js";
import type { Document } from "./document.js";
import { tokenFeaturizer } from "./tokens/token-featurizer.js";
import type { TokenSink } from "./tokens/token-source.js";

const OPENING_WORDS = 30;

/** The first words of the text, where a page tends to say what it is: "Ann Lee, Professor of Physics". */
export const openingFeaturizer = tokenFeaturizer<object>({ defaults: {}, open: () => ({ extract: extractOpening }) });

function extractOpening({ words }: Document, sink: TokenSink): void {
  const first = words.blocks.findIndex((block) => block >= 0);
  if (first < 0) return;
  for (let word = first; word < Math.min(words.count, first + OPENING_WORDS); word++) {
    sink.addNamed(foldedWord(words, word).replace(/\d+/g, "0"), 1, word);
  }
}
