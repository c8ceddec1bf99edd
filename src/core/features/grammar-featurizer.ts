import { bundledTagger, TAGGED_LANGUAGES } from "../annotate/bundled-tagger.js";
import { type Sentence, splitSentences } from "../annotate/sentences.js";
import { TAGS, type Tag, Tagger, type TaggerState } from "../annotate/tagger.js";
import { explainUnloaded } from "../errors.js";
import { SECTIONS } from "../page/page.js";
import type { PageWords } from "../page/page-words.js";
import { hashText } from "../text/hash.js";
import { NUMBER } from "../text/word-codes.js";
import type { Document } from "./document.js";
import type { FeatureState } from "./featurizer-recipe.js";
import { TermTable } from "./term-table.js";
import { TERMS_DEFAULTS, type TermsOptions } from "./terms-featurizer.js";
import { tokenFeaturizer } from "./tokens/token-featurizer.js";
import type { TokenState } from "./tokens/token-reader.js";
import type { TokenExtractor, TokenSink } from "./tokens/token-source.js";

/** What can carry weight. Proper nouns are nouns, and so are the words of a language without a tagger. */
export const PARTS_OF_SPEECH = ["noun", "adjective"] as const;
export type PartOfSpeech = (typeof PARTS_OF_SPEECH)[number];

export interface Pair {
  readonly word: string;
  readonly partOfSpeech: PartOfSpeech;
}

/** The name of a grammar feature, such as `licenta/noun`. No word holds a slash. */
export function pairName(word: string, partOfSpeech: PartOfSpeech): string {
  return `${word}/${partOfSpeech}`;
}

export function parsePair(name: string): Pair {
  const slash = name.lastIndexOf("/");
  return { word: name.slice(0, slash), partOfSpeech: name.slice(slash + 1) as PartOfSpeech };
}

export type GrammarOptions = Pick<TermsOptions, "language" | "stemmer" | "sections" | "boilerplate"> & {
  /** Whether a sentence's nouns and adjectives share a weight of 1, or each has 1. */
  readonly shareSentences: boolean;
};

export type GrammarMemory = {
  readonly terms: Int32Array;
  /** Those met in training, each with its tagger or else the hashes of its stop words. */
  readonly languages: readonly { language: string; tagger?: TaggerState; stopWords?: Int32Array }[];
};

interface WeightedPair extends Pair {
  readonly weight: number;
}

/** How one language is read. */
type Grammar = Tagger | ReadonlySet<number>;

const WEIGHED_TAGS: { readonly [Name in Tag]?: PartOfSpeech } = { NOUN: "noun", PROPN: "noun", ADJ: "adjective" };
const PART_OF_TAG = TAGS.map((tag) => WEIGHED_TAGS[tag]);
/** A shorter text is easily mistaken for a kindred language: "Eu" is Portuguese as well as Romanian. */
const FEW_WORDS = 20;

/** A page's nouns and adjectives, weighted by sentence. A model keeps the taggers it used, so upgrades leave it alone. */
export class GrammarTerms implements TokenExtractor {
  private readonly grammars = new Map<string, Grammar>();

  /** Without `memory`, for training. */
  static async open(options: GrammarOptions, memory?: GrammarMemory): Promise<GrammarTerms> {
    const table = await TermTable.open({ ...options, keepStopWords: true, stemNewForms: true }, memory?.terms);
    const stopLists = memory
      ? undefined
      : (await import("../text/stop-words.js").catch(explainUnloaded)).loadStopWords();
    const terms = new GrammarTerms(options, table, stopLists);
    for (const { language, tagger, stopWords } of memory?.languages ?? []) {
      terms.grammars.set(language, tagger ? new Tagger(tagger) : new Set(stopWords));
    }
    terms.grammarOf(options.language);
    return terms;
  }

  /** Reads pages as a trained model does, if it has grammar features. */
  static async ofModel(features: FeatureState): Promise<GrammarTerms | undefined> {
    const state = features.find(({ kind }) => kind === "grammar")?.state as TokenState | undefined;
    return state && GrammarTerms.open(state.options as unknown as GrammarOptions, state.memory as GrammarMemory);
  }

  private constructor(
    private readonly options: GrammarOptions,
    private readonly table: TermTable,
    /** Only in training. */
    private readonly stopLists: ReadonlyMap<string, ReadonlySet<string>> | undefined,
  ) {}

  /** One for each occurrence, in the order of the text. */
  pairsOf(document: Document): WeightedPair[] {
    const pairs: WeightedPair[] = [];
    this.forEachPair(document, (word, partOfSpeech, weight) => {
      pairs.push({ word: this.table.nameOf(document.words, word), partOfSpeech, weight });
    });
    return pairs;
  }

  extract(document: Document, sink: TokenSink): void {
    const { words } = document;
    this.forEachPair(document, (word, partOfSpeech, weight) => {
      const hash = hashText(partOfSpeech, this.table.termOf(words, word));
      if (sink.add(hash, weight, word, 1)) sink.name(pairName(this.table.nameOf(words, word), partOfSpeech));
    });
  }

  remember(): GrammarMemory {
    const languages = [...this.grammars].map(([language, grammar]) =>
      grammar instanceof Tagger
        ? { language, tagger: grammar.state }
        : { language, stopWords: Int32Array.from(grammar) },
    );
    return { terms: this.table.stored(() => true), languages };
  }

  /** Visits each word that carries weight, by its position. */
  forEachPair(document: Document, visit: (word: number, part: PartOfSpeech, weight: number) => void): void {
    const { page, words } = document;
    const { sections, boilerplate, shareSentences } = this.options;
    const grammar = this.grammarOf(this.languageOf(document));
    const sectionWeights = SECTIONS.map((section) => sections[section] ?? 0);
    for (const sentence of splitSentences(words)) {
      const { first, end } = sentence;
      if (!words.sections.subarray(first, end).some((section) => sectionWeights[section]! > 0)) continue;
      const parts = partsOf(grammar, words, sentence);
      const isMain = words.blocks[first]! < 0 || page.blocks[words.blocks[first]!]!.role === "main";
      const share = (isMain ? 1 : boilerplate) / (shareSentences ? parts.filter(Boolean).length : 1);
      for (let word = first; word < end; word++) {
        const part = parts[word - first];
        const weight = share * sectionWeights[words.sections[word]!]!;
        if (part && weight > 0) visit(word, part, weight);
      }
    }
  }

  private languageOf({ language, words }: Document): string {
    const isLikely = language && (words.count >= FEW_WORDS || TAGGED_LANGUAGES.includes(language));
    return isLikely ? language : this.options.language;
  }

  /** A trained model reads a language that it never met as its main one. */
  private grammarOf(language: string): Grammar {
    if (this.stopLists && !this.grammars.has(language)) {
      const stopWords = [...(this.stopLists.get(language) ?? [])].map((word) => hashText(word));
      this.grammars.set(language, bundledTagger(language) ?? new Set(stopWords));
    }
    return this.grammars.get(language) ?? this.grammars.get(this.options.language)!;
  }
}

/** The part of speech of each word that carries weight. */
function partsOf(grammar: Grammar, words: PageWords, sentence: Sentence): (PartOfSpeech | undefined)[] {
  const tags = grammar instanceof Tagger ? grammar.tag(words, sentence) : undefined;
  const parts: (PartOfSpeech | undefined)[] = [];
  for (let word = sentence.first; word < sentence.end; word++) {
    if (words.forms[word] === NUMBER) parts.push(undefined);
    else if (grammar instanceof Tagger) parts.push(PART_OF_TAG[tags![word - sentence.first]!]);
    else parts.push(grammar.has(words.hashes[word]!) ? undefined : "noun");
  }
  return parts;
}

const { language, stemmer, sections, boilerplate } = TERMS_DEFAULTS;

/** Pairs of a word and its part of speech, for nouns and adjectives. */
export const grammarFeaturizer = tokenFeaturizer<GrammarOptions>({
  defaults: { language, stemmer, sections, boilerplate, shareSentences: true },
  open: (options, _resources, memory) => GrammarTerms.open(options, memory as GrammarMemory | undefined),
});
