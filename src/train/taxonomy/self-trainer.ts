import { Random } from "../../core/learners/random.js";
import { softmax } from "../../core/learners/softmax.js";
import { CatchAll } from "./catch-all.js";
import { RidgeSolver } from "./ridge-solver.js";
import type { PageVectors } from "./teaching-pages.js";
import type { WrittenModel } from "./written-model.js";

// The figures were chosen on eight taxonomies over the training data, whole and in parts, with and without labels.
const ROUNDS = 4;
/** Passes over the labelled pages before the first round and after each. */
const LABEL_PASSES = 2;
const SOFTNESS = { labelled: 0.4, guessed: 5 };
/** What the written log-odds count beside the learnt scores, which span about 1: with no pages, and with many. */
const WRITTEN_SHARE = { most: 0.12, least: 0.02, halfwayPagesACategory: 3 };
/** And this much more with a catch-all, since only labels can teach where the other categories end. */
const CATCH_ALL_SHARE = { most: 0.025, halfwayLabels: 60 };
/** How freely it is learnt that some categories are commoner. Guesses alone would crowd out the rest. */
const BIAS = { least: 0.005, moreIfLabelled: 0.15 };
/** From scores to the log-odds of a guess. */
const SHARPNESS = 25;
/** Guesses are weighted as if every category had at least this share of the average one's. */
const RAREST = 0.1;
/** Added to the log-odds of a page's suggested category. */
const SUGGESTION = 8;

/** What is said of some pages, by the categories' places. */
export interface Known {
  readonly labels: ReadonlyMap<number, readonly number[]>;
  readonly suggested: ReadonlyMap<number, number>;
}

/**
 * Learns from all pages what to add to the scores of a written model. An unlabelled page's target is the current
 * guess without the page's own part in it, so that pages correct each other and none only confirms itself.
 */
export class SelfTrainer {
  /** The factor of the written model in the whole. */
  readonly writtenShare: number;
  /** Each page's written scores, times that factor. */
  readonly #written: readonly Float32Array[];
  readonly #catchAll: CatchAll | undefined;
  readonly #seed: number;
  readonly #solver: RidgeSolver;
  readonly #odds: readonly Float32Array[];
  readonly #targets: readonly Float32Array[];
  /** Of each category's score; 0 but for a catch-all. */
  readonly #offsets: Float32Array;

  constructor(pages: PageVectors, { scores, profiles }: WrittenModel, labelCount: number, seed: number) {
    const width = profiles.categories.length;
    const catchAll = profiles.categories.findIndex(({ isCatchAll }) => isCatchAll);
    const { most, least, halfwayPagesACategory } = WRITTEN_SHARE;
    const forFewPages = (most - least) / (1 + scores.length / width / halfwayPagesACategory);
    const forCatchAll = catchAll < 0 ? 0 : CATCH_ALL_SHARE.most / (1 + labelCount / CATCH_ALL_SHARE.halfwayLabels);
    this.writtenShare = least + forFewPages + forCatchAll;
    this.#written = scores.map((own) => own.map((score) => this.writtenShare * score));
    this.#odds = this.#written.map((own) => own.map((score) => SHARPNESS * score));
    this.#catchAll = catchAll < 0 ? undefined : new CatchAll(catchAll, this.#odds);
    this.#seed = seed;
    this.#solver = new RidgeSolver(pages, width, BIAS.least + (BIAS.moreIfLabelled * labelCount) / scores.length);
    this.#targets = scores.map(() => new Float32Array(width));
    this.#offsets = new Float32Array(width);
  }

  /** Forgets the last fit. */
  fit(known: Known, rounds: number = ROUNDS): void {
    const [solver, targets, random] = [this.#solver, this.#targets, new Random(this.#seed)];
    const labelled = [...known.labels.keys()];
    const guessed = [...targets.keys()].filter((page) => !known.labels.has(page));
    const sweep = (pages: number[], softness: number): void => {
      random.shuffle(pages);
      for (const page of pages) solver.step(page, targets[page]!, softness);
    };
    solver.reset();
    for (const [page, categories] of known.labels) this.#aimAtLabel(page, categories);
    for (let round = 0; round <= rounds; round++) {
      if (round > 0) {
        this.#aimAtGuesses(guessed, known);
        sweep(guessed, SOFTNESS.guessed);
      }
      for (let pass = 0; pass < LABEL_PASSES; pass++) sweep(labelled, SOFTNESS.labelled);
      if (this.#catchAll) this.#placeCatchAll(this.#catchAll, known);
      else if (round < rounds) this.#guess(guessed);
    }
  }

  scoresOf(page: number): Float32Array {
    const learnt = this.#solver.predict(page);
    return this.#written[page]!.map((score, at) => score + learnt[at]! + this.#offsets[at]!);
  }

  /** Adds what was learnt to a linear model's weights, which are feature-major, and to its biases. */
  addTo(weights: Float32Array, biases: Float32Array): void {
    this.#solver.addTo(weights, biases);
    for (const [at, offset] of this.#offsets.entries()) biases[at]! += offset;
  }

  /** The target is what the written model leaves to be desired. */
  #aimAtLabel(page: number, categories: readonly number[]): void {
    const [targets, written] = [this.#targets[page]!, this.#written[page]!];
    for (let at = 0; at < targets.length; at++) targets[at] = -written[at]!;
    for (const category of categories) targets[category]! += 1 / categories.length;
  }

  #guess(pages: Iterable<number>): void {
    for (const page of pages) {
      const [odds, written, learnt] = [this.#odds[page]!, this.#written[page]!, this.#solver.predictFromOthers(page)];
      for (let at = 0; at < odds.length; at++) odds[at] = SHARPNESS * (written[at]! + learnt[at]!);
    }
  }

  #placeCatchAll(catchAll: CatchAll, { labels }: Known): void {
    this.#guess(this.#odds.keys());
    this.#offsets[catchAll.category] = catchAll.offsetFor(this.#odds, labels) / SHARPNESS;
  }

  /** Guesses for a rare category count more, or the common ones would swallow it. */
  #aimAtGuesses(guessed: readonly number[], { suggested }: Known): void {
    const offsets = this.#offsets;
    const width = offsets.length;
    const shares = new Float64Array(width);
    for (const page of guessed) {
      const [targets, odds] = [this.#targets[page]!, this.#odds[page]!];
      for (let at = 0; at < width; at++) targets[at] = odds[at]! + SHARPNESS * offsets[at]!;
      if (suggested.has(page)) targets[suggested.get(page)!]! += SUGGESTION;
      softmax(targets);
      for (let at = 0; at < width; at++) shares[at]! += (targets[at]! * width) / guessed.length;
    }
    const factors = shares.map((share) => 1 / Math.sqrt(share + RAREST));
    for (const page of guessed) {
      const targets = this.#targets[page]!;
      for (let at = 0; at < width; at++) targets[at]! *= factors[at]!;
    }
  }
}
