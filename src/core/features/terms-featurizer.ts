import { explainUnloaded } from "../errors.js";
import { SECTIONS, type Section } from "../page/page.js";
import { inOneRun } from "../page/page-words.js";
import { pairHash } from "../text/hash.js";
import { NUMBER } from "../text/word-codes.js";
import { enlarged } from "../typed-arrays.js";
import type { Document } from "./document.js";
import type { Resources } from "./resources.js";
import { NO_TERM, type TermOptions, TermTable } from "./term-table.js";
import { tokenFeaturizer } from "./tokens/token-featurizer.js";
import type { TokenExtractor, TokenSink, TokenSource } from "./tokens/token-source.js";

export const MAX_NGRAM = 5;

export type SectionWeights = { readonly [Name in Section]?: number };

export type TermsOptions = TermOptions & {
  /** What a word counts in each section; 0 in a section that is not named. */
  readonly sections: SectionWeights;
  /** A factor for the words outside the main content: menus, footers and the like. */
  readonly boilerplate: number;
  readonly keepNumbers: boolean;
  /** Runs of up to this many terms are features too. They skip stop words, and never cross a block. */
  readonly ngrams: number;
  readonly keySentences: boolean;
};

/** Multiplies `weights`, which has a place for each of the page's words. A word left out has NO_TERM in `terms`. */
export type WordWeigher = (document: Document, terms: Int32Array, weights: Float32Array) => void;

export const TERMS_DEFAULTS: TermsOptions = {
  language: "en",
  stemmer: "none",
  keepStopWords: false,
  stemNewForms: true,
  sections: { title: 4, description: 2, keywords: 2, url: 2, heading: 2, emphasis: 1, anchor: 1, body: 1 },
  boilerplate: 1,
  keepNumbers: false,
  ngrams: 1,
  keySentences: false,
};

/** Terms as tokens. A kind that weighs words in its own way passes its options' defaults and a weigher. */
export function termsSource<Options extends TermsOptions>(
  defaults: Options,
  openWeigher?: (options: Options, resources: Resources) => WordWeigher | Promise<WordWeigher>,
): TokenSource<Options> {
  return {
    defaults,
    async open(options, resources, memory): Promise<TokenExtractor> {
      const weighers = openWeigher ? [await openWeigher(options, resources)] : [];
      if (options.keySentences)
        weighers.push((await import("./key-sentences.js").catch(explainUnloaded)).weighKeySentences);
      return new TermExtractor(options, await TermTable.open(options, memory as Int32Array | undefined), weighers);
    },
  };
}

export const termsFeaturizer = tokenFeaturizer<TermsOptions>(termsSource(TERMS_DEFAULTS));

class TermExtractor implements TokenExtractor {
  private readonly sectionWeights: Float32Array;
  private terms = new Int32Array(0);
  private weights = new Float32Array(0);

  constructor(
    private readonly options: TermsOptions,
    private readonly table: TermTable,
    private readonly weighers: readonly WordWeigher[],
  ) {
    this.sectionWeights = Float32Array.from(SECTIONS, (section) => options.sections[section] ?? 0);
  }

  extract(document: Document, sink: TokenSink): void {
    const { words } = document;
    this.readTerms(document);
    const { terms, weights } = this;
    for (const weigh of this.weighers) weigh(document, terms, weights);
    for (let word = 0; word < words.count; word++) {
      if (terms[word] === NO_TERM) continue;
      if (sink.add(terms[word]!, weights[word]!, word, 1)) sink.name(this.table.nameOf(words, word));
      if (this.options.ngrams > 1) this.addRunsFrom(word, document, sink);
    }
  }

  remember(isFeature: (hash: number) => boolean): Int32Array {
    return this.table.stored(this.options.ngrams > 1 ? () => true : isFeature);
  }

  private readTerms({ page, words }: Document): void {
    const { count, sections, forms, blocks } = words;
    const { boilerplate, keepNumbers } = this.options;
    this.terms = enlarged(this.terms, count);
    this.weights = enlarged(this.weights, count);
    const { terms, weights, table, sectionWeights } = this;
    for (let word = 0; word < count; word++) {
      let weight = sectionWeights[sections[word]!]!;
      if (boilerplate !== 1 && blocks[word]! >= 0 && page.blocks[blocks[word]!]!.role !== "main") weight *= boilerplate;
      weights[word] = weight;
      terms[word] = weight > 0 && (keepNumbers || forms[word] !== NUMBER) ? table.termOf(words, word) : NO_TERM;
    }
  }

  private addRunsFrom(first: number, { words }: Document, sink: TokenSink): void {
    const { terms, weights } = this;
    let hash = terms[first]!;
    let weight = weights[first]!;
    for (let word = first + 1, length = 1; word < words.count && length < this.options.ngrams; word++) {
      if (!inOneRun(words, first, word)) return;
      if (terms[word] === NO_TERM) continue;
      length++;
      hash = pairHash(hash, terms[word]!);
      weight = Math.min(weight, weights[word]!);
      if (!sink.add(hash, weight, first, word - first + 1)) continue;
      const names: string[] = [];
      for (let at = first; at <= word; at++) if (terms[at] !== NO_TERM) names.push(this.table.nameOf(words, at));
      sink.name(names.join(" "));
    }
  }
}
