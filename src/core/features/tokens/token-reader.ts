import { HashIndex } from "../../text/hash-index.js";
import type { Storable } from "../../typed-arrays.js";
import type { Document } from "../document.js";
import type { FeaturizerOutput, FeaturizerReader } from "../featurizer-kind.js";
import { type PackedStrings, stringAt } from "../packed-strings.js";
import { TokenCounts } from "./token-counts.js";
import type { TokenOptions } from "./token-options.js";
import { type TokenExtractor, TokenSink } from "./token-source.js";
import { writeWeights } from "./token-weights.js";

export type TokenState = {
  readonly options: TokenOptions;
  /** The slots of a table from a token's hash to its feature. */
  readonly features: Int32Array;
  readonly factors: Float32Array;
  readonly names: PackedStrings;
  readonly memory: Storable;
};

interface Occurrence {
  feature: number;
  weight: number;
  word: number;
  wordCount: number;
}

/** Tokens are looked up this many at a time. */
const BATCH = 256;

export class TokenReader extends TokenSink implements FeaturizerReader {
  readonly size: number;
  private readonly features: HashIndex;
  private readonly counter = new TokenCounts();
  private readonly hashes = new Int32Array(BATCH);
  private readonly weights = new Float64Array(BATCH);
  private waiting = 0;
  /** Filled only while attributing. */
  private occurrences: Occurrence[] | undefined;

  constructor(
    private readonly state: TokenState,
    private readonly extractor: TokenExtractor,
  ) {
    super();
    this.size = state.factors.length;
    this.features = new HashIndex(state.features);
    this.counter.reserve(this.size);
  }

  add(hash: number, weight: number, word: number, wordCount: number): boolean {
    if (!(weight > 0)) return false;
    this.counter.pageLength += weight;
    this.hashes[this.waiting] = hash;
    this.weights[this.waiting] = weight;
    if (++this.waiting === BATCH) this.countWaiting();
    this.occurrences?.push({ feature: this.features.get(hash), weight, word, wordCount });
    return false;
  }

  read(document: Document, output: FeaturizerOutput): void {
    try {
      this.extractor.extract(document, this);
    } finally {
      // Also after a failure, so that the next page starts from nothing.
      this.countWaiting();
      writeWeights(this.counter.take(), this.state.factors, this.state.options, output);
    }
  }

  private countWaiting(): void {
    const { hashes: features, weights, waiting, counter, size } = this;
    this.features.getEach(features, waiting);
    for (let at = 0; at < waiting; at++) {
      if (features[at]! >= 0 && features[at]! < size) counter.add(features[at]!, weights[at]!);
    }
    this.waiting = 0;
  }

  nameOf(feature: number): string {
    return stringAt(this.state.names, feature);
  }

  attribute(document: Document, weightOf: (feature: number) => number, credits: Float32Array): void {
    const occurrences: Occurrence[] = [];
    const scores = new Map<number, number>();
    this.occurrences = occurrences;
    try {
      this.read(document, { push: (feature, value) => scores.set(feature, value * weightOf(feature)) });
    } finally {
      this.occurrences = undefined;
    }
    const totals = new Map<number, number>();
    for (const { feature, weight } of occurrences) totals.set(feature, (totals.get(feature) ?? 0) + weight);
    for (const { feature, weight, word, wordCount } of occurrences) {
      if (word < 0 || feature < 0) continue;
      const share = (scores.get(feature)! * weight) / totals.get(feature)! / wordCount;
      for (let at = word; at < word + wordCount; at++) credits[at]! += share;
    }
  }
}
