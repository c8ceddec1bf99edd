import { sumOf } from "./class-totals.js";
import type { Cuts, TreeRow } from "./tree-rows.js";

export type Criterion = "gini" | "gain" | "gain-ratio";

/** Rows pass a split when their value lies beyond its cut, seen from 0. */
interface Split {
  readonly feature: number;
  readonly cut: number;
  /** The weight of each class among the rows that pass. */
  readonly passing: Float64Array;
}

/** Sums of 32-bit counts are only this exact, relative to their node. */
const NOISE = 1e-6;

/**
 * A node's weight by feature, cut and class: the AVC-set of RainForest (Gehrke et al., 1998). Only features and
 * classes that reach the node take room, and zeros are never counted, being what is left of the node's totals.
 */
export class CountTable {
  readonly #cuts: Cuts;
  readonly #totals: Float64Array;
  /** The classes at the node, and the column of each. */
  readonly #classes: number[];
  readonly #columns: Int32Array;
  /** One more than where each feature's counts start; 0 until the feature is met. */
  readonly #offsets: Int32Array;
  #counts = new Float32Array(1024);
  #used = 0;

  constructor(cuts: Cuts, totals: Float64Array) {
    this.#cuts = cuts;
    this.#totals = totals;
    this.#classes = [...totals.keys()].filter((classIndex) => totals[classIndex]! > 0);
    this.#columns = new Int32Array(totals.length).fill(-1);
    this.#classes.forEach((classIndex, column) => {
      this.#columns[classIndex] = column;
    });
    this.#offsets = new Int32Array(cuts.starts.length - 1);
  }

  add({ vector: { indices, values }, classes }: TreeRow, weight: number): void {
    const { starts, values: cuts } = this.#cuts;
    const width = this.#classes.length;
    for (const classIndex of classes) {
      const column = this.#columns[classIndex]!;
      if (column < 0) continue;
      for (let at = 0; at < indices.length; at++) {
        const feature = indices[at]!;
        const value = values[at]!;
        const first = starts[feature]!;
        const end = starts[feature + 1]!;
        let cut = first;
        while (cut < end && cuts[cut]! < value) cut++;
        // A value is counted at the furthest cut from 0 that it passes, if there is one.
        if (value > 0) cut--;
        if (value === 0 || cut < first || cut === end || cuts[cut]! < 0 !== value < 0) continue;
        const offset = this.#offsets[feature]! || this.#allocate(feature, (end - first) * width);
        this.#counts[offset - 1 + (cut - first) * width + column]! += weight / classes.length;
      }
    }
  }

  #allocate(feature: number, size: number): number {
    if (this.#used + size > this.#counts.length) {
      const larger = new Float32Array(2 * (this.#used + size));
      larger.set(this.#counts);
      this.#counts = larger;
    }
    this.#offsets[feature] = this.#used + 1;
    this.#used += size;
    return this.#offsets[feature]!;
  }

  /** Uses the table up. */
  bestSplit(criterion: Criterion, minLeaf: number): Split | undefined {
    const { starts, values: cuts } = this.#cuts;
    const totals = Float64Array.from(this.#classes, (classIndex) => this.#totals[classIndex]!);
    const merit = splitMerit(criterion, totals, minLeaf);
    const width = totals.length;
    const counts = this.#counts;
    let best = { merit: 0, feature: -1, cut: 0, start: 0 };
    this.#offsets.forEach((offset, feature) => {
      if (offset === 0) return;
      const first = starts[feature]!;
      const end = starts[feature + 1]!;
      // Inwards from either end, each cut is also passed by the rows of the cut before.
      const visit = (cut: number, outer: number): void => {
        const start = offset - 1 + (cut - first) * width;
        if (outer >= first && outer < end) {
          for (let k = 0; k < width; k++) counts[start + k]! += counts[start + (outer - cut) * width + k]!;
        }
        const value = merit(counts, start);
        if (value > best.merit || (value === best.merit && value > 0 && cuts[cut] === 0 && best.cut !== 0)) {
          best = { merit: value, feature, cut: cuts[cut]!, start };
        }
      };
      for (let cut = end - 1; cut >= first && cuts[cut]! >= 0; cut--) visit(cut, cut + 1);
      for (let cut = first; cut < end && cuts[cut]! < 0; cut++) visit(cut, cut - 1);
    });
    if (best.feature < 0) return undefined;
    const passing = this.#totals.map((total, classIndex) => {
      const count = total > 0 ? counts[best.start + this.#columns[classIndex]!]! : 0;
      return count > total * (1 - 10 * NOISE) ? total : count;
    });
    return { feature: best.feature, cut: best.cut, passing };
  }
}

/** Gives the merit of a split from the counts of the rows that pass it; 0 for one that is of no use. */
function splitMerit(
  criterion: Criterion,
  totals: Float64Array,
  minLeaf: number,
): (counts: Float32Array, start: number) => number {
  const isGini = criterion === "gini";
  const term = (count: number): number => (isGini ? count * count : count > 0 ? count * Math.log(count) : 0);
  // Impurity times weight, from the sum of the classes' terms.
  const impurity = (weight: number, terms: number): number => (isGini ? weight - terms / weight : term(weight) - terms);
  const total = sumOf(totals);
  const ownTerms = totals.map(term);
  const allTerms = sumOf(ownTerms);
  const before = impurity(total, allTerms);
  const least = minLeaf * (1 - 10 * NOISE);
  return (counts: Float32Array, start: number): number => {
    let passing = 0;
    let passingTerms = 0;
    let otherTerms = allTerms;
    for (let k = 0; k < totals.length; k++) {
      const count = counts[start + k]!;
      if (count === 0) continue;
      passing += count;
      passingTerms += term(count);
      otherTerms += term(totals[k]! - count) - ownTerms[k]!;
    }
    if (passing < least || total - passing < least) return 0;
    const gain = before - impurity(passing, passingTerms) - impurity(total - passing, otherTerms);
    if (gain <= total * NOISE) return 0;
    if (criterion !== "gain-ratio") return gain;
    // The bare ratio favours terms of a page or two. Padding the divisor does the job of C4.5's floor on the gain.
    return gain / (impurity(total, term(passing) + term(total - passing)) + 0.02 * total);
  };
}
