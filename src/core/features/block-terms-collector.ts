import { BLOCK_CLASSES, type BlockClass, type BlockClassifier } from "../annotate/block-classifier.js";
import { ABSENT, HashIndex } from "../text/hash-index.js";
import type { Document } from "./document.js";
import type { FittedFeaturizer, Sample } from "./featurizer-kind.js";
import { StringPacker } from "./packed-strings.js";
import { TokenCollector } from "./tokens/token-collector.js";
import { type TokenBag, TokenCounts } from "./tokens/token-counts.js";
import type { TokenOptions } from "./tokens/token-options.js";
import type { TokenState } from "./tokens/token-reader.js";
import { type TokenExtractor, TokenSink } from "./tokens/token-source.js";

/** What a word counts in a block of each class. The title, the description and the URL stand in no block. */
export type Importances = { readonly [Class in BlockClass]: number };

/** A term is counted in one place for each block class, and in one more for the words outside all blocks. */
const OUTSIDE = BLOCK_CLASSES.length;
const PLACES = OUTSIDE + 1;

type Options = TokenOptions & Importances;

/** Keeps each page's counts by term and block class, and sums them under the importances of each fit. */
export class BlockTermsCollector extends TokenSink {
  private readonly numbers = new HashIndex();
  private readonly hashes: number[] = [];
  private readonly names = new StringPacker();
  private readonly counter = new TokenCounts();
  private readonly bags: TokenBag[] = [];
  private placeOf: (word: number) => number = () => OUTSIDE;
  /** The folds of one trial follow each other. */
  private latest: { key: string; collector: TokenCollector<TokenBag> } | undefined;

  constructor(
    private readonly terms: TokenExtractor,
    private readonly classifier: BlockClassifier,
  ) {
    super();
  }

  addPage(document: Document): void {
    const classes = this.classifier.classify(document);
    this.placeOf = (word) => classes[document.words.blocks[word]!] ?? OUTSIDE;
    this.terms.extract(document, this);
    this.bags.push(this.counter.takeCopy());
    this.latest = undefined;
  }

  add(hash: number, weight: number, word: number): boolean {
    if (!(weight > 0)) return false;
    let term = this.numbers.get(hash);
    const isNew = term === ABSENT;
    if (isNew) {
      term = this.hashes.push(hash) - 1;
      this.numbers.set(hash, term);
      this.counter.reserve(this.hashes.length * PLACES);
    }
    this.counter.add(term * PLACES + this.placeOf(word), weight);
    return isNew;
  }

  override name(name: string): void {
    this.names.add(name);
  }

  fit(sample: Sample, options: Options): FittedFeaturizer<TokenState> {
    const factors = [...BLOCK_CLASSES.map((name) => options[name]), 1];
    const key = factors.join();
    if (this.latest?.key !== key) this.latest = { key, collector: this.sum(factors, options.minPages) };
    return this.latest.collector.fit(sample, options);
  }

  private sum(factors: readonly number[], minPages: number): TokenCollector<TokenBag> {
    const extract = ({ tokens, counts }: TokenBag, sink: TokenSink): void => {
      for (let at = 0; at < tokens.length; at++) {
        const term = Math.floor(tokens[at]! / PLACES);
        const weight = counts[at]! * factors[tokens[at]! % PLACES]!;
        if (sink.add(this.hashes[term]!, weight, -1, 1)) sink.name(this.names.at(term));
      }
    };
    const collector = new TokenCollector({ extract, remember: this.terms.remember }, Math.max(1, minPages));
    for (const bag of this.bags) collector.addPage(bag);
    return collector;
  }
}
