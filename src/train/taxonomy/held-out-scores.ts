import { assignFolds } from "../assign-folds.js";
import type { Known, SelfTrainer } from "./self-trainer.js";
import type { KeptPage } from "./teaching-pages.js";

const FOLDS = 5;
/** Half those of the final fit. The later rounds change few answers, and here would take most of the time. */
const ROUNDS = 2;

/** Each labelled page's scores from a fit in which it, and the rest of its site, had no label. */
export async function heldOutScores(
  trainer: SelfTrainer,
  known: Known,
  pages: readonly KeptPage[],
  seed: number,
  onProgress?: (share: number) => void,
): Promise<Map<number, Float32Array>> {
  const labelled = [...known.labels.keys()];
  const groups = groupsOf(labelled.map((page) => pages[page]!.site));
  const rows = labelled.map((page, at) => ({ group: groups[at]!, stratum: known.labels.get(page)![0]! }));
  const folds = assignFolds(rows, FOLDS, seed);
  const scores = new Map<number, Float32Array>();
  for (let fold = 0; fold < FOLDS; fold++) {
    const heldOut = new Set(labelled.filter((_, at) => folds[at] === fold));
    if (heldOut.size === 0) continue;
    onProgress?.(fold / (FOLDS + 1));
    // Fitting blocks the thread, so signals and timers get their turn between fits.
    await new Promise(setImmediate);
    trainer.fit({ ...known, labels: new Map([...known.labels].filter(([page]) => !heldOut.has(page))) }, ROUNDS);
    for (const page of heldOut) scores.set(page, trainer.scoresOf(page));
  }
  onProgress?.(FOLDS / (FOLDS + 1));
  return scores;
}

/** A site with more pages than a fold holds is the very thing being classified, and is held out page by page. */
function groupsOf(sites: readonly (string | undefined)[]): number[] {
  const members = new Map<string | undefined, number[]>();
  for (const [at, site] of sites.entries()) if (!members.get(site)?.push(at)) members.set(site, [at]);
  return sites.map((site, at) => {
    const own = members.get(site)!;
    return site === undefined || own.length > sites.length / FOLDS ? at : own[0]!;
  });
}
