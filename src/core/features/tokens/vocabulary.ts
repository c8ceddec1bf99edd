import { ABSENT } from "../../text/hash-index.js";
import type { Sample } from "../featurizer-kind.js";
import { clusterTokens } from "./cluster-tokens.js";
import { selectTokens } from "./select-tokens.js";
import { keptBag, type TokenBag, TokenCounts } from "./token-counts.js";
import type { TokenOptions } from "./token-options.js";
import { TokenStatistics } from "./token-statistics.js";

/** Which feature, if any, each collected token counts towards. */
export class Vocabulary {
  readonly size: number;
  private readonly counter = new TokenCounts();

  constructor(readonly featureOf: Int32Array) {
    this.size = featureOf.reduce((most, feature) => Math.max(most, feature), ABSENT) + 1;
    this.counter.reserve(this.size);
  }

  /** A bag of tokens as a bag of features, valid until the next call. */
  translate({ tokens, counts, pageLength }: TokenBag): TokenBag {
    const { counter, featureOf } = this;
    for (let at = 0; at < tokens.length; at++) {
      const feature = featureOf[tokens[at]!]!;
      if (feature !== ABSENT) counter.add(feature, counts[at]!);
    }
    counter.pageLength = pageLength;
    return counter.take();
  }

  /** The statistics of the features, from the bags of tokens of a sample. */
  statisticsOf(bags: readonly TokenBag[], sample: Sample): TokenStatistics {
    const translated = bags.map((bag) => keptBag(this.translate(bag)));
    return new TokenStatistics(translated, sample, this.size);
  }

  /** This vocabulary with each feature sent on to another, or to none. */
  followedBy(next: Int32Array): Vocabulary {
    return new Vocabulary(this.featureOf.map((feature) => (feature === ABSENT ? ABSENT : next[feature]!)));
  }
}

/** Applies the page threshold, then selection, then clustering. */
export function fitVocabulary({ bags, sample, pages }: TokenStatistics, options: TokenOptions): Vocabulary {
  let vocabulary = new Vocabulary(numberThoseReaching(pages, Math.max(1, options.minPages)));
  if (options.select) {
    const selected = selectTokens(vocabulary.statisticsOf(bags, sample), options.select, options.perClass);
    vocabulary = vocabulary.followedBy(numberThoseReaching(selected, 1));
  }
  if (options.clusters) {
    vocabulary = vocabulary.followedBy(clusterTokens(vocabulary.statisticsOf(bags, sample), options.clusters));
  }
  return vocabulary;
}

function numberThoseReaching(values: Int32Array | Uint8Array, threshold: number): Int32Array {
  const numbers = new Int32Array(values.length);
  let next = 0;
  for (let at = 0; at < values.length; at++) numbers[at] = values[at]! >= threshold ? next++ : ABSENT;
  return numbers;
}
