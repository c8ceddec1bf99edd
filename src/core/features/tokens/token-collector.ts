import { ABSENT, HashIndex } from "../../text/hash-index.js";
import { enlarged } from "../../typed-arrays.js";
import type { Document } from "../document.js";
import type { FittedFeaturizer, Sample } from "../featurizer-kind.js";
import { type PackedStrings, packStrings, StringPacker, stringAt } from "../packed-strings.js";
import { type TokenBag, TokenCounts } from "./token-counts.js";
import type { TokenOptions } from "./token-options.js";
import type { TokenState } from "./token-reader.js";
import { type TokenExtractor, TokenSink } from "./token-source.js";
import { TokenStatistics } from "./token-statistics.js";
import { fitFactors, writeWeights } from "./token-weights.js";
import { fitVocabulary, type Vocabulary } from "./vocabulary.js";

/** A cluster is named after this many of its commonest tokens. */
const NAMES_PER_CLUSTER = 3;

/** Numbers the tokens as they come, and keeps one bag of them for each page. */
export class TokenCollector<Page = Document> extends TokenSink {
  private readonly numbers = new HashIndex();
  private readonly counter = new TokenCounts();
  private readonly bags: TokenBag[] = [];
  private readonly names = new StringPacker();
  private pagesSeen = new Int32Array(0);
  private nameIndices = new Int32Array(0);
  private latest = 0;

  constructor(
    private readonly extractor: TokenExtractor<Page>,
    private readonly minPages: number,
  ) {
    super();
  }

  addPage(page: Page): void {
    this.extractor.extract(page, this);
    this.bags.push(this.counter.takeCopy());
  }

  add(hash: number, weight: number): boolean {
    if (!(weight > 0)) return false;
    this.counter.pageLength += weight;
    let token = this.numbers.get(hash);
    if (token === ABSENT) {
      token = this.numbers.size;
      this.numbers.set(hash, token);
      if (token === this.pagesSeen.length) this.makeRoom();
    }
    this.latest = token;
    // Most tokens never reach the threshold, and are spared a name.
    return this.counter.add(token, weight) && ++this.pagesSeen[token]! === this.minPages;
  }

  override name(name: string): void {
    this.nameIndices[this.latest] = this.names.add(name);
  }

  fit(sample: Sample, options: TokenOptions): FittedFeaturizer<TokenState> {
    const bags = sample.rows.map((row) => this.bags[row]!);
    const statistics = TokenStatistics.of(bags, sample, this.numbers.size);
    const vocabulary = fitVocabulary(statistics, options);
    const factors = fitFactors(vocabulary.statisticsOf(statistics), options.weighting);
    let names: PackedStrings | undefined;
    const allNames = (): PackedStrings => (names ??= this.featureNames(vocabulary, statistics.pages));
    return {
      size: vocabulary.size,
      write: vocabulary.joinsTokens
        ? (row, output) => writeWeights(vocabulary.translate(this.bags[row]!), factors, options, output)
        : (row, output) => writeWeights(this.bags[row]!, factors, options, output, vocabulary.featureOf),
      nameOf: (feature) => stringAt(allNames(), feature),
      state: () => {
        const features = this.featuresByHash(vocabulary.featureOf);
        const memory = this.extractor.remember?.((hash) => features.get(hash) !== ABSENT) ?? null;
        return { options, features: features.slots, factors, names: allNames(), memory };
      },
    };
  }

  private featuresByHash(featureOf: Int32Array): HashIndex {
    let count = 0;
    for (let token = 0; token < featureOf.length; token++) if (featureOf[token] !== ABSENT) count++;
    // Half full, so that it never grows.
    const features = new HashIndex(new Int32Array(4 * count + 2));
    this.numbers.forEach((hash, token) => {
      if (featureOf[token] !== ABSENT) features.set(hash, featureOf[token]!);
    });
    return features;
  }

  private makeRoom(): void {
    this.pagesSeen = enlarged(this.pagesSeen, this.numbers.size);
    this.nameIndices = enlarged(this.nameIndices, this.numbers.size);
    this.counter.reserve(this.pagesSeen.length);
  }

  private featureNames(vocabulary: Vocabulary, pages: Int32Array): PackedStrings {
    const { featureOf, size, joinsTokens } = vocabulary;
    if (!joinsTokens) return this.names.pick(vocabulary.byFeature(this.nameIndices));
    const members = Array.from({ length: size }, (): number[] => []);
    for (let token = 0; token < featureOf.length; token++) {
      if (featureOf[token] !== ABSENT) members[featureOf[token]!]!.push(token);
    }
    const names = members.map((tokens) => {
      const commonest = tokens.sort((a, b) => pages[b]! - pages[a]!).slice(0, NAMES_PER_CLUSTER);
      return commonest.map((token) => this.names.at(this.nameIndices[token]!)).join("|");
    });
    return packStrings(names);
  }
}
