import type { FeaturizerReader } from "./featurizer-kind.js";
import { fixedFeaturizer } from "./fixed-featurizer.js";
import { phraseMatcher } from "./phrase-matcher.js";

type ListedTermsOptions = { readonly terms: readonly string[] };

/** How often each of the given words or phrases stands on the page. Written rules need no other feature. */
export const listedTermsFeaturizer = fixedFeaturizer<ListedTermsOptions>({ terms: [] }, ({ terms }) => readerOf(terms));

function readerOf(terms: readonly string[]): FeaturizerReader {
  const forEachMatch = phraseMatcher(terms);
  return {
    size: terms.length,
    nameOf: (feature) => terms[feature]!,
    read({ words }, output): void {
      const counts = new Map<number, number>();
      forEachMatch(words, (feature) => counts.set(feature, (counts.get(feature) ?? 0) + 1));
      for (const [feature, count] of [...counts].sort((a, b) => a[0] - b[0])) output.push(feature, count);
    },
    attribute({ words }, weightOf, credits): void {
      forEachMatch(words, (feature, start, length) => {
        for (let word = start; word < start + length; word++) credits[word]! += weightOf(feature) / length;
      });
    },
  };
}
