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
  /** On how many pages each token stands. */
  readonly pages: Int32Array;

  /** `bags` has one bag for each of the sample's rows. */
  constructor(
    readonly bags: readonly TokenBag[],
    readonly sample: Sample,
    readonly tokenCount: number,
  ) {
    this.pages = new Int32Array(tokenCount);
    for (const { tokens } of bags) {
      for (let at = 0; at < tokens.length; at++) this.pages[tokens[at]!]!++;
    }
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
