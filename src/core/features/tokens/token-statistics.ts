import type { Sample } from "../featurizer-kind.js";
import type { TokenBag } from "./token-counts.js";

/** One class's share of the statistics. The arrays are indexed by token and valid during the visit only. */
interface ClassStatistics {
  readonly classIndex: number;
  readonly pageCount: number;
  /** The tokens that stand on the class's pages. */
  readonly tokens: readonly number[];
  readonly pages: Int32Array;
  readonly counts: Float32Array;
}

/** How tokens spread over the pages and classes of a sample. */
export class TokenStatistics {
  private madeBags: readonly TokenBag[] | undefined;

  /** `bags` has one bag for each of the sample's rows. */
  static of(bags: readonly TokenBag[], sample: Sample, tokenCount: number): TokenStatistics {
    const pages = new Int32Array(tokenCount);
    bags.forEach(({ tokens }) => {
      for (let at = 0; at < tokens.length; at++) pages[tokens[at]!]!++;
    });
    return new TokenStatistics(() => bags, sample, pages);
  }

  /** `pages` says on how many each token stands. The usual weightings need no more, so the bags are made on demand. */
  constructor(
    private readonly makeBags: () => readonly TokenBag[],
    readonly sample: Sample,
    readonly pages: Int32Array,
  ) {}

  get tokenCount(): number {
    return this.pages.length;
  }

  get bags(): readonly TokenBag[] {
    this.madeBags ??= this.makeBags();
    return this.madeBags;
  }

  /** One class at a time, since a table of tokens by classes can be too large to hold. */
  forEachClass(visit: (statistics: ClassStatistics) => void): void {
    const members = Array.from({ length: this.sample.classCount }, (): TokenBag[] => []);
    for (const [row, classes] of this.sample.classes.entries()) {
      for (const classIndex of classes) members[classIndex]!.push(this.bags[row]!);
    }
    const pages = new Int32Array(this.tokenCount);
    const counts = new Float32Array(this.tokenCount);
    for (const [classIndex, bags] of members.entries()) {
      const tokens: number[] = [];
      for (const bag of bags) {
        for (let at = 0; at < bag.tokens.length; at++) {
          const token = bag.tokens[at]!;
          if (pages[token]!++ === 0) tokens.push(token);
          counts[token]! += bag.counts[at]!;
        }
      }
      visit({ classIndex, pageCount: bags.length, tokens, pages, counts });
      for (const token of tokens) pages[token] = counts[token] = 0;
    }
  }
}
