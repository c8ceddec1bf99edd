import { LANES, LaneTable } from "../../core/learners/lane-table.js";
import { addScaled, type SparseVector } from "../../core/learners/sparse-vector.js";
import { Centre } from "./ridge-solver.js";
import type { PageVectors } from "./teaching-pages.js";

/** Of the most doubtful pages, this many are compared with each other, and with at most so many labelled ones. */
const MOST_CANDIDATES = 500;
const MOST_LABELLED = 100;
/** The variance of a label about the page's true score. */
const NOISE = 0.5;

export interface DoubtfulPage {
  readonly page: number;
  /** From 0 to 1. */
  readonly doubt: number;
}

/**
 * The pages whose labels would teach most, best first: doubtful ones that are like many other doubtful ones, and unlike
 * those that are labelled or were chosen before. Each takes the most variance from a Gaussian process over the
 * doubtful pages, as in Cohn, Ghahramani and Jordan, "Active Learning with Statistical Models" (1996).
 */
export function choosePages(
  pages: PageVectors,
  unlabelled: readonly DoubtfulPage[],
  labelled: readonly number[],
  count: number,
): number[] {
  const byDoubt = unlabelled.toSorted((a, b) => b.doubt - a.doubt);
  const candidates = byDoubt.slice(0, MOST_CANDIDATES);
  const known = labelled.slice(0, MOST_LABELLED);
  const covariance = new Covariance(pages, [...candidates.map(({ page }) => page), ...known]);
  for (const at of known.keys()) covariance.observe(candidates.length + at);
  const doubts = Float32Array.from(candidates, ({ doubt }) => doubt);
  const left = new Set(candidates.keys());
  const chosen: number[] = [];
  while (chosen.length < count && left.size > 0) {
    let [best, bestGain] = [0, -1];
    for (const at of left) {
      const gain = doubts[at]! * covariance.gainOf(at, doubts);
      if (gain > bestGain) [best, bestGain] = [at, gain];
    }
    left.delete(best);
    covariance.observe(best);
    chosen.push(candidates[best]!.page);
  }
  return [...chosen, ...byDoubt.slice(candidates.length).map(({ page }) => page)].slice(0, count);
}

/** How the scores of some pages vary together, given the labels that have been observed. */
class Covariance {
  readonly #rows: Float32Array[];

  constructor(all: PageVectors, pages: readonly number[]) {
    const { vectors, featureCount } = all;
    const chosen = pages.map((page) => vectors[page]!);
    this.#rows = productsOf(chosen, featureCount);
    const centre = new Centre(all);
    const offsets = chosen.map((vector) => centre.offsetOf(vector));
    for (const [a, row] of this.#rows.entries()) {
      for (let b = 0; b < row.length; b++) row[b]! -= offsets[a]! + offsets[b]!;
    }
  }

  /** The variance that a page's label would take from the first pages, each by its weight. */
  gainOf(at: number, weights: Float32Array): number {
    const row = this.#rows[at]!;
    let sum = 0;
    for (let other = 0; other < weights.length; other++) sum += weights[other]! * row[other]! * row[other]!;
    return sum / (row[at]! + NOISE);
  }

  observe(at: number): void {
    const seen = this.#rows[at]!.slice();
    for (const [a, row] of this.#rows.entries()) {
      const factor = seen[a]! / (seen[at]! + NOISE);
      for (let b = 0; b < row.length; b++) row[b]! -= factor * seen[b]!;
    }
  }
}

/** The dot product of each vector with each. */
function productsOf(vectors: readonly SparseVector[], featureCount: number): Float32Array[] {
  const rows = vectors.map(() => new Float32Array(vectors.length));
  const table = new LaneTable(featureCount);
  for (let first = 0; first < vectors.length; first += LANES) {
    const held = vectors.slice(first, first + LANES);
    for (const [lane, vector] of held.entries()) addScaled(table.weights, vector, 1, LANES, lane);
    for (let other = first; other < vectors.length; other++) {
      table.multiply(vectors[other]!);
      for (const lane of held.keys()) rows[first + lane]![other] = rows[other]![first + lane] = table.lanes[lane]!;
    }
    for (const [lane, vector] of held.entries()) addScaled(table.weights, vector, -1, LANES, lane);
  }
  return rows;
}
