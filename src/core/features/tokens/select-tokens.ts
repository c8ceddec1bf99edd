import type { Selection } from "./token-options.js";
import type { TokenStatistics } from "./token-statistics.js";

/** A token and a class, counted in pages; `count` is the token's count in the class. */
interface Contingency {
  both: number;
  withToken: number;
  inClass: number;
  all: number;
  count: number;
}

/** Yang and Pedersen, "A Comparative Study on Feature Selection in Text Categorization" (1997). */
export const MEASURES: Record<Selection, (table: Contingency) => number> = {
  "chi-square": ({ both, withToken, inClass, all }) => {
    const margins = withToken * (all - withToken) * inClass * (all - inClass);
    return margins === 0 ? 0 : (all * (both * all - withToken * inClass) ** 2) / margins;
  },
  "information-gain": ({ both, withToken, inClass, all }) =>
    (bits(inClass, all) - bits(both, withToken) - bits(inClass - both, all - withToken)) / all,
  tfidf: ({ withToken, all, count }) => count * Math.log(all / withToken),
};

/** The bits needed to say which `part` of `whole` pages are in the class. */
function bits(part: number, whole: number): number {
  if (part === 0 || part === whole) return 0;
  return -part * Math.log2(part / whole) - (whole - part) * Math.log2(1 - part / whole);
}

/** Marks the tokens that are among the `perClass` best of some class. */
export function selectTokens(statistics: TokenStatistics, selection: Selection, perClass: number): Uint8Array {
  const selected = new Uint8Array(statistics.tokenCount);
  const merits = new Float64Array(statistics.tokenCount);
  const all = statistics.bags.length;
  statistics.forEachClass(({ tokens, pages, counts, pageCount: inClass }) => {
    // The two statistical measures also reward a token for shunning the class; its own class will list that one.
    const candidates = tokens.filter(
      (token) => selection === "tfidf" || pages[token]! * all >= statistics.pages[token]! * inClass,
    );
    for (const token of candidates) {
      const table = { both: pages[token]!, withToken: statistics.pages[token]!, inClass, all, count: counts[token]! };
      merits[token] = MEASURES[selection](table);
    }
    candidates.sort((a, b) => merits[b]! - merits[a]! || a - b);
    for (const token of candidates.slice(0, perClass)) selected[token] = 1;
  });
  return selected;
}
