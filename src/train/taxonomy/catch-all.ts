import { sigmoid } from "../../core/model/calibration.js";

/** The size that the written model gives it counts as much as the labels of this many pages, or of all there are. */
const SIZE_TRUST = 30;
/** Settles the offset at 0 where nothing speaks for another. */
const FIRMNESS = 0.002;
const MOST_OFFSET = 64;
const SEARCH_STEPS = 14;

/**
 * A category such as Other. A regression draws every page towards the commonest category, and guesses for rare ones
 * count more, so round by round it would take all pages or lose them. This holds it to its size, as far as the labels
 * agree.
 */
export class CatchAll {
  readonly #writtenShares: readonly number[];

  /** `written` has each page's log-odds before anything is learnt. */
  constructor(
    readonly category: number,
    written: readonly Float32Array[],
  ) {
    this.#writtenShares = written.map((odds) => sigmoid(this.#leadOf(odds)));
  }

  /** What to add to its log-odds, given those of each page. */
  offsetFor(odds: readonly Float32Array[], labels: ReadonlyMap<number, readonly number[]>): number {
    const guessWeight = Math.min(1, SIZE_TRUST / (odds.length - labels.size));
    const pages = odds.map((own, page) => {
      const label = labels.get(page);
      const wanted = label ? Number(label.includes(this.category)) / label.length : this.#writtenShares[page]!;
      return { lead: this.#leadOf(own), wanted, weight: label ? 1 : guessWeight };
    });
    let offset = 0;
    for (let step = 1; step <= SEARCH_STEPS; step++) {
      let excess = FIRMNESS * offset;
      for (const { lead, wanted, weight } of pages) excess += weight * (sigmoid(lead + offset) - wanted);
      offset -= (Math.sign(excess) * MOST_OFFSET) / 2 ** step;
    }
    return offset;
  }

  /** Over the best of the others. */
  #leadOf(odds: Float32Array): number {
    let best = Number.NEGATIVE_INFINITY;
    for (let at = 0; at < odds.length; at++) if (at !== this.category) best = Math.max(best, odds[at]!);
    return odds[this.category]! - best;
  }
}
