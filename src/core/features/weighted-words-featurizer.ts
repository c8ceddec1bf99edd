import { explainUnloaded } from "../errors.js";
import { SECTIONS } from "../page/page.js";
import { inOneRun } from "../page/page-words.js";
import { hashText, pairHash } from "../text/hash.js";
import { ABSENT, HashIndex } from "../text/hash-index.js";
import type { Document } from "./document.js";
import type { FeaturizerOutput, FeaturizerReader } from "./featurizer-kind.js";
import { fixedFeaturizer } from "./fixed-featurizer.js";
import type { GrammarOptions, GrammarTerms } from "./grammar-featurizer.js";
import type { ListedForms, ListedWords, PageForms } from "./listed-forms.js";

/** How much each word of a page counts: by its share of its sentence, or just by where it stands. */
export type Amounts = Pick<GrammarOptions, "language" | "sections" | "boilerplate"> & {
  readonly by: "sentences" | "counts";
};

/** Words with a weight for some of the classes. The block has one feature a class: the page's score for it. */
export type WeightedWords = {
  readonly amounts: Amounts;
  /** The slots of a table from an `entryKey` to its entry. */
  readonly entries: Int32Array;
  /** Entry `e` has the classes and weights from `starts[e]` to `starts[e + 1]`. */
  readonly starts: Int32Array;
  readonly classes: Int32Array;
  readonly weights: Float32Array;
  /** What each known word costs each class. */
  readonly penalties: Float32Array;
  /** If given, a word counts as the listed form of its stem, and a stop word counts for nothing. */
  readonly listed?: ListedWords;
};

/** Chinese words of four characters are three overlapping pairs. */
export const MAX_PHRASE_WORDS = 3;

/** What a word counts that is listed only in another form, since a shared stem may be chance. */
const OTHER_FORM = 0.5;

/** For folded words, or for one and its part of speech, hashed as `GrammarTerms` does. */
export function entryKey(words: readonly string[], part = ""): number {
  return hashText(part, words.map((word) => hashText(word)).reduce(pairHash));
}

export const weightedWordsFeaturizer = fixedFeaturizer<WeightedWords>({} as WeightedWords, async (state) => {
  const forms =
    state.listed && (await (await import("./listed-forms.js").catch(explainUnloaded)).ListedForms.open(state.listed));
  if (state.amounts.by === "counts") return new WeightedWordsReader(state, undefined, forms);
  const { GrammarTerms } = await import("./grammar-featurizer.js").catch(explainUnloaded);
  const grammar = await GrammarTerms.open({ ...state.amounts, stemmer: "none", shareSentences: true });
  return new WeightedWordsReader(state, grammar, forms);
});

interface Occurrence {
  entry: number;
  amount: number;
  first: number;
  last: number;
}

class WeightedWordsReader implements FeaturizerReader {
  readonly size: number;
  private readonly entries: HashIndex;

  constructor(
    private readonly state: WeightedWords,
    private readonly grammar: GrammarTerms | undefined,
    private readonly forms: ListedForms | undefined,
  ) {
    this.size = state.penalties.length;
    this.entries = new HashIndex(state.entries);
  }

  nameOf(feature: number): string {
    return `field ${feature}`;
  }

  read(document: Document, output: FeaturizerOutput): void {
    const { starts, classes, weights, penalties } = this.state;
    const scores = new Float64Array(this.size);
    let known = 0;
    for (const { entry, amount } of this.occurrencesIn(document)) {
      known += amount;
      for (let at = starts[entry]!; at < starts[entry + 1]!; at++) scores[classes[at]!]! += amount * weights[at]!;
    }
    for (const [k, score] of scores.entries()) output.push(k, score - known * penalties[k]!);
  }

  attribute(document: Document, weightOf: (feature: number) => number, credits: Float32Array): void {
    const { starts, classes, weights, penalties } = this.state;
    const worth = Array.from(penalties, (_, k) => weightOf(k));
    const cost = penalties.reduce((sum, penalty, k) => sum + penalty * worth[k]!, 0);
    for (const { entry, amount, first, last } of this.occurrencesIn(document)) {
      let credit = -cost;
      for (let at = starts[entry]!; at < starts[entry + 1]!; at++) credit += weights[at]! * worth[classes[at]!]!;
      for (let word = first; word <= last; word++) credits[word]! += (amount * credit) / (last - first + 1);
    }
  }

  /** A phrase counts as much as its weightiest word. */
  private occurrencesIn(document: Document): Occurrence[] {
    const { words } = document;
    const { language, hashes, stopWords }: PageForms = this.forms?.read(document) ?? {
      language: document.language,
      hashes: words.hashes,
    };
    const found: Occurrence[] = [];
    const note = (key: number, amount: number, first: number, last: number): void => {
      const entry = this.entries.get(key);
      if (entry !== ABSENT && !stopWords?.has(key)) found.push({ entry, amount, first, last });
    };
    const trustIn = (word: number): number => (hashes[word] === words.hashes[word] ? 1 : OTHER_FORM);
    const amounts = this.grammar ? new Float32Array(words.count) : this.countsOf(document);
    this.grammar?.forEachPair({ ...document, language }, (word, part, amount) => {
      amounts[word] = amount;
      note(hashText(part, hashes[word]), amount * trustIn(word), word, word);
    });
    for (let first = 0; first < words.count; first++) {
      const end = Math.min(words.count, first + MAX_PHRASE_WORDS);
      for (let last = first, key = 0, amount = 0; last < end && inOneRun(words, first, last); last++) {
        key = last === first ? hashes[last]! : pairHash(key, hashes[last]!);
        amount = Math.max(amount, amounts[last]! * trustIn(last));
        if (amount > 0) note(key, amount, first, last);
      }
    }
    return found;
  }

  private countsOf({ page, words }: Document): Float32Array {
    const { sections, boilerplate } = this.state.amounts;
    return Float32Array.from({ length: words.count }, (_, word) => {
      const isMain = (page.blocks[words.blocks[word]!]?.role ?? "main") === "main";
      return (sections[SECTIONS[words.sections[word]!]!] ?? 0) * (isMain ? 1 : boilerplate);
    });
  }
}
