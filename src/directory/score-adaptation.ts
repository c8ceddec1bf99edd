import { setImmediate as nextTurn } from "node:timers/promises";
import type { Scorer } from "../core/learners/learner.js";
import { type Adjustment, likenessTo } from "../core/model/adjustment.js";
import type { Head } from "../core/model/head.js";
import { assignFolds } from "../train/assign-folds.js";
import type { CorrectedPage } from "../train/fit-adjustment.js";

/** How the adapted model compares with the one in use. */
export interface AdaptationScore {
  /** The corrected pages that were new to the model in use, and so could be scored; 0 where they are of too few sites. */
  heldOut: number;
  /** The share of those that got a corrected topic from the model in use, and from the adapted one. */
  before?: number;
  after?: number;
  /** How many of them became right, and how many wrong. */
  gained?: number;
  lost?: number;
  /** `unclear` where chance could explain the difference, and `unchanged` where the two models are the same. */
  verdict: "better" | "worse" | "unclear" | "unchanged";
}

export interface GroupedPage extends CorrectedPage {
  /** Pages of one site share it. */
  readonly group: number;
}

interface Comparison {
  inUse: Head;
  /** What the model in use has learned of earlier corrections. */
  earlier: Adjustment | undefined;
  /** Adapts to some of the pages. */
  adaptedTo(rows: number[]): Scorer;
  seed: number;
}

const FOLDS = 5;
const SIGNIFICANCE = 0.05;
/** A page's likeness to its own exemplar, less rounding. */
const SAME_PAGE = 0.999;

/** Scores both models on pages that neither was shown: those new to the model in use, with their site held out. */
export async function scoreAdaptation(
  pages: readonly GroupedPage[],
  { inUse, earlier, adaptedTo, seed }: Comparison,
): Promise<AdaptationScore> {
  const isRight = (scorer: Scorer, { vector, labels }: GroupedPage): boolean => {
    const [best] = inUse.decide(scorer.score(vector)).accepted;
    return labels.some((label) => inUse.tree.isWithin(best!, label));
  };
  const likenessOf = likenessTo(earlier?.exemplars ?? [], inUse.features.size, 1);
  // A page that it knows and still gets wrong has been corrected anew.
  const fresh = pages.filter(
    (page) => !(likenessOf(page.vector).some((likeness) => likeness > SAME_PAGE) && isRight(inUse.scorer, page)),
  );
  if (new Set(fresh.map(({ group }) => group)).size < FOLDS) return { heldOut: 0, verdict: "unclear" };

  const folds = assignFolds(
    fresh.map(({ group }) => ({ group, stratum: 0 })),
    FOLDS,
    seed,
  );
  const outcomes: { before: boolean; after: boolean }[] = [];
  for (let fold = 0; fold < FOLDS; fold++) {
    await nextTurn();
    const held = new Set(fresh.filter((_, at) => folds[at] === fold));
    const adapted = adaptedTo([...pages.keys()].filter((row) => !held.has(pages[row]!)));
    for (const page of held) outcomes.push({ before: isRight(inUse.scorer, page), after: isRight(adapted, page) });
  }
  const gained = outcomes.filter(({ before, after }) => after && !before).length;
  const lost = outcomes.filter(({ before, after }) => before && !after).length;
  const right = outcomes.filter(({ before }) => before).length;
  return {
    heldOut: fresh.length,
    before: right / fresh.length,
    after: (right + gained - lost) / fresh.length,
    gained,
    lost,
    verdict: verdictOf(gained, lost),
  };
}

/** By the two-sided sign test, which is McNemar's exact test. */
export function verdictOf(gained: number, lost: number): AdaptationScore["verdict"] {
  const changed = gained + lost;
  let chance = 0;
  for (let k = 0, term = 0.5 ** changed; k <= Math.min(gained, lost); k++, term *= (changed - k + 1) / k)
    chance += term;
  if (2 * chance >= SIGNIFICANCE) return "unclear";
  return gained > lost ? "better" : "worse";
}
