import { SECTIONS } from "../page/page.js";
import { foldedWord } from "../page/page-words.js";
import { NUMBER } from "../text/word-codes.js";
import type { Document } from "./document.js";
import { addAddressSignals } from "./kind-signals/address-signals.js";
import { CueSignals, type Cues } from "./kind-signals/cue-signals.js";
import { addProseSignals } from "./kind-signals/prose-signals.js";
import { addStructureSignals } from "./kind-signals/structure-signals.js";
import { tokenFeaturizer } from "./tokens/token-featurizer.js";
import type { TokenSink } from "./tokens/token-source.js";

const TITLE = SECTIONS.indexOf("title");
const HEADING = SECTIONS.indexOf("heading");

const EXTRACTORS = {
  address: addAddressSignals,
  structure: addStructureSignals,
  prose: addProseSignals,
  classes: addClassWords,
  types: addDeclaredTypes,
  words: addWords,
};

export type KindSignalsOptions = {
  readonly signals: keyof typeof EXTRACTORS | "cues";
  /** The phrases that the signals `cues` look for. */
  readonly cues: Cues;
  /** How many words the signals `words`, `prose`, `classes` and `cues` read. */
  readonly limit: number;
};

/** What tells a shop's product page from its contact page, whatever the shop sells. A block reads one sort of signal. */
export const kindSignalsFeaturizer = tokenFeaturizer<KindSignalsOptions>({
  defaults: { signals: "structure", cues: {}, limit: 1500 },
  open: ({ signals, cues, limit }) =>
    signals === "cues"
      ? new CueSignals(cues, limit)
      : { extract: (document, sink) => EXTRACTORS[signals](document, sink, limit) },
});

/** The scanner keeps only the hashes of class words, so these features have no better names. */
function addClassWords({ page }: Document, sink: TokenSink, limit: number): void {
  const { classWords } = page.markup;
  // The first words describe the whole page; the last, where reading stopped, its content.
  const skipped = Math.max(0, classWords.length - limit);
  for (let at = 0; at < classWords.length; at += at === limit >> 3 ? skipped + 1 : 1) {
    if (sink.add(classWords[at]!, 1, -1, 0)) sink.name((classWords[at]! >>> 0).toString(36));
  }
}

function addDeclaredTypes({ page }: Document, sink: TokenSink): void {
  for (const type of page.metadata.types) sink.addNamed(type);
}

/** The title and the opening of the main content, stop words included: "we" and "you" tell kinds apart. */
function addWords({ page, words }: Document, sink: TokenSink, limit: number): void {
  const { count, hashes, sections, blocks, forms } = words;
  for (let word = 0, left = limit; word < count && left > 0; word++) {
    const section = sections[word];
    const isRead = blocks[word]! < 0 ? section === TITLE : page.blocks[blocks[word]!]!.role === "main";
    if (!isRead || forms[word] === NUMBER) continue;
    left--;
    const weight = section === TITLE ? 3 : section === HEADING ? 2 : 1;
    if (sink.add(hashes[word]!, weight, word, 1)) sink.name(foldedWord(words, word));
  }
}
