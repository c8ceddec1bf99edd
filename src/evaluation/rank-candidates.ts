import type { Candidate, Comparison } from "./comparison.js";
import { differenceInterval } from "./intervals.js";
import { atDepthOfLabels, type Outcome } from "./outcome.js";
import { accuracyMark, microF1Mark, ratioOf } from "./page-marks.js";

/** A candidate with its outcomes, which are of the same pages in the same order for all. */
export type Entry = Omit<Candidate, "behindBest"> & { readonly outcomes: readonly Outcome[] };

/** Best first: by micro-F1 where any candidate gives a page several labels, else by accuracy. */
export function rankCandidates(entries: readonly Entry[]): Pick<Comparison, "measure" | "candidates"> {
  const givesSeveral = entries.some(({ outcomes }) => outcomes.some(({ answers }) => answers.length > 1));
  const ranked = entries
    .map(({ outcomes, ...candidate }) => {
      const marks = atDepthOfLabels(outcomes).map(givesSeveral ? microF1Mark : accuracyMark);
      return { candidate, marks, score: ratioOf(marks) };
    })
    .sort((a, b) => b.score - a.score);
  return {
    measure: givesSeveral ? "microF1" : "accuracy",
    candidates: ranked.map(({ candidate, marks }) => ({
      ...candidate,
      behindBest: differenceInterval(ranked[0]!.marks, marks),
    })),
  };
}
