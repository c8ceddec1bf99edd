import { WebtaxonError } from "../core/errors.js";
import { assignFolds } from "../train/assign-folds.js";
import type { Split } from "../train/plan-validation.js";
import { numberSites } from "./intervals.js";

export interface LabelledPage {
  readonly site: string | undefined;
  readonly labels: readonly string[];
}

/** Three of ten folds, spread out because the largest sites go to the first ones. */
const HOLDOUT = { folds: 10, heldOut: [2, 5, 8] };

/**
 * Folds, or without `folds` one split of 70 to 30, with each site on one side and each class spread evenly.
 * Where that would leave most classes untaught, as with the sections of a single site, pages are dealt out singly.
 */
export function splitBySite(pages: readonly LabelledPage[], folds: number | undefined, seed: number): Split[] {
  for (const groups of [numberSites(pages).unitOf, [...pages.keys()]]) {
    const splits = splitsOf(pages, groups, folds, seed);
    if (areUsable(splits, pages)) return splits;
  }
  const wanted = folds === undefined ? "to hold some out" : `for ${folds} folds`;
  throw new WebtaxonError("too-few-pages", `${pages.length} pages are too few ${wanted}.`, {
    value: pages.length,
    remedy: "Give at least two labels several pages each, ask for fewer --folds, or name a --test file.",
  });
}

function splitsOf(
  pages: readonly LabelledPage[],
  groups: readonly number[],
  folds: number | undefined,
  seed: number,
): Split[] {
  const strata = new Map([...new Set(pages.map(({ labels }) => labels[0]))].map((label, at) => [label, at]));
  const rows = pages.map(({ labels }, at) => ({ group: groups[at]!, stratum: strata.get(labels[0])! }));
  const foldOf = assignFolds(rows, folds ?? HOLDOUT.folds, seed);
  const heldOutFolds = folds === undefined ? [HOLDOUT.heldOut] : Array.from({ length: folds }, (_, fold) => [fold]);
  const all = [...pages.keys()];
  return heldOutFolds.map((held) => ({
    training: all.filter((row) => !held.includes(foldOf[row]!)),
    heldOut: all.filter((row) => held.includes(foldOf[row]!)),
  }));
}

function areUsable(splits: readonly Split[], pages: readonly LabelledPage[]): boolean {
  const labelsOf = (rows: readonly number[]): Set<string> => new Set(rows.flatMap((row) => pages[row]!.labels));
  let [tested, taught] = [0, 0];
  for (const { training, heldOut } of splits) {
    const known = labelsOf(training);
    if (known.size < 2 || heldOut.length === 0) return false;
    tested += heldOut.length;
    taught += heldOut.filter((row) => pages[row]!.labels.some((label) => known.has(label))).length;
  }
  return taught > tested / 2;
}
