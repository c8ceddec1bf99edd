import { ABSENT } from "../../text/hash-index.js";
import { clusterTokens } from "./cluster-tokens.js";
import { selectTokens } from "./select-tokens.js";
import { type TokenBag, TokenCounts } from "./token-counts.js";
import type { TokenOptions } from "./token-options.js";
import { TokenStatistics } from "./token-statistics.js";

/** Which feature, if any, each collected token counts towards. */
export class Vocabulary {
  readonly size: number;
  private readonly counter = new TokenCounts();

  /** Unless it `joinsTokens`, each feature has one token, and features are in the order of their tokens. */
  constructor(
    readonly featureOf: Int32Array,
    readonly joinsTokens: boolean,
  ) {
    this.size = featureCount(featureOf);
    this.counter.reserve(this.size);
  }

  /** A bag of tokens as a bag of features, valid until the next call. */
  translate(bag: TokenBag): TokenBag {
    return this.count(bag).take();
  }

  /** The statistics of the features, from those of the tokens. */
  statisticsOf(tokens: TokenStatistics): TokenStatistics {
    const { size } = this;
    const translateAll = (): TokenBag[] => tokens.bags.map((bag) => this.count(bag).takeCopy());
    if (this.joinsTokens) return TokenStatistics.of(translateAll(), tokens.sample, size);
    return new TokenStatistics(translateAll, tokens.sample, this.byFeature(tokens.pages));
  }

  /** Each feature's number, from one for each token. For a vocabulary that joins no tokens. */
  byFeature(byToken: Int32Array): Int32Array {
    const { featureOf } = this;
    const numbers = new Int32Array(this.size);
    for (let token = 0; token < featureOf.length; token++) {
      if (featureOf[token] !== ABSENT) numbers[featureOf[token]!] = byToken[token]!;
    }
    return numbers;
  }

  /** This vocabulary with each feature sent on to another, or to none. */
  followedBy(next: Int32Array, joinsTokens: boolean): Vocabulary {
    return new Vocabulary(
      this.featureOf.map((feature) => (feature === ABSENT ? ABSENT : next[feature]!)),
      joinsTokens,
    );
  }

  private count({ tokens, counts, pageLength }: TokenBag): TokenCounts {
    const { counter, featureOf } = this;
    for (let at = 0; at < tokens.length; at++) {
      const feature = featureOf[tokens[at]!]!;
      if (feature !== ABSENT) counter.add(feature, counts[at]!);
    }
    counter.pageLength = pageLength;
    return counter;
  }
}

/** Applies the page threshold, then selection, then clustering. */
export function fitVocabulary(tokens: TokenStatistics, options: TokenOptions): Vocabulary {
  let vocabulary = new Vocabulary(numberThoseReaching(tokens.pages, Math.max(1, options.minPages)), false);
  if (options.select) {
    const selected = selectTokens(vocabulary.statisticsOf(tokens), options.select, options.perClass);
    vocabulary = vocabulary.followedBy(numberThoseReaching(selected, 1), false);
  }
  if (options.clusters) {
    vocabulary = vocabulary.followedBy(clusterTokens(vocabulary.statisticsOf(tokens), options.clusters), true);
  }
  return vocabulary;
}

function featureCount(featureOf: Int32Array): number {
  let count = 0;
  for (let token = 0; token < featureOf.length; token++) count = Math.max(count, featureOf[token]! + 1);
  return count;
}

function numberThoseReaching(values: Int32Array | Uint8Array, threshold: number): Int32Array {
  const numbers = new Int32Array(values.length);
  let next = 0;
  for (let at = 0; at < values.length; at++) numbers[at] = values[at]! >= threshold ? next++ : ABSENT;
  return numbers;
}
