import { ABSENT } from "../../text/hash-index.js";
import type { FeaturizerOutput } from "../featurizer-kind.js";
import type { TokenBag } from "./token-counts.js";
import type { TokenOptions, Weighting } from "./token-options.js";
import type { TokenStatistics } from "./token-statistics.js";

/**
 * Writes a bag of features: each one's count, as the options shape it, times the feature's own factor.
 * With `featureOf` it is a bag of tokens, no two of which have the same feature.
 */
export function writeWeights(
  bag: TokenBag,
  factors: Float32Array,
  options: TokenOptions,
  output: FeaturizerOutput,
  featureOf?: Int32Array,
): void {
  const { tokens, counts } = bag;
  const { weighting } = options;
  const isBinary = weighting === "binary" || weighting === "contrast";
  const isSublinear = options.sublinear && (weighting === "tfidf" || weighting === "tfidf-plus-one");
  const scale = weighting === "joachims" ? 1 / bag.pageLength : 1;
  for (let at = 0; at < tokens.length; at++) {
    const feature = featureOf ? featureOf[tokens[at]!]! : tokens[at]!;
    if (feature === ABSENT) continue;
    const count = counts[at]!;
    const shaped = isBinary ? 1 : isSublinear && count > 1 ? 1 + Math.log(count) : count;
    output.push(feature, shaped * scale * factors[feature]!);
  }
}

/** The part of each token's weight that does not depend on the page. */
export function fitFactors(statistics: TokenStatistics, weighting: Weighting): Float32Array {
  switch (weighting) {
    case "counts":
    case "binary":
      return new Float32Array(statistics.tokenCount).fill(1);
    case "tfidf":
      return inversePageFrequencies(statistics, 0);
    case "tfidf-plus-one":
      return inversePageFrequencies(statistics, 1);
    case "joachims":
      return joachimsFactors(statistics);
    case "contrast":
      return contrasts(statistics);
  }
}

function inversePageFrequencies({ sample, pages }: TokenStatistics, offset: number): Float32Array {
  const factors = new Float32Array(pages.length);
  for (let token = 0; token < pages.length; token++)
    factors[token] = offset + Math.log(sample.rows.length / pages[token]!);
  return factors;
}

/** Joachims, "A Probabilistic Analysis of the Rocchio Algorithm with TFIDF for Text Categorization" (1997). */
function joachimsFactors({ bags, tokenCount }: TokenStatistics): Float32Array {
  const shares = new Float32Array(tokenCount);
  for (const { tokens, counts, pageLength } of bags) {
    for (let at = 0; at < tokens.length; at++) shares[tokens[at]!]! += counts[at]! / pageLength;
  }
  return shares.map((share) => Math.sqrt(bags.length / share));
}

/**
 * How far naive Bayes would move on seeing the token, for the class where that is furthest: the log-count ratio of
 * Wang and Manning, "Baselines and Bigrams" (2012).
 */
function contrasts(statistics: TokenStatistics): Float32Array {
  const { pages: allPages, tokenCount } = statistics;
  const factors = new Float32Array(tokenCount);
  const total = allPages.reduce((sum, pages) => sum + pages, 0);
  statistics.forEachClass(({ tokens, pages }) => {
    const inside = tokens.reduce((sum, token) => sum + pages[token]!, 0);
    const balance = (total - inside + tokenCount) / (inside + tokenCount);
    for (const token of tokens) {
      const ratio = (balance * (pages[token]! + 1)) / (allPages[token]! - pages[token]! + 1);
      factors[token] = Math.max(factors[token]!, Math.abs(Math.log(ratio)));
    }
  });
  return factors;
}
