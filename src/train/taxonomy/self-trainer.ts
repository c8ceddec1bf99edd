import { LANES, LaneTable } from "../../core/learners/lane-table.js";
import { Random } from "../../core/learners/random.js";
import { softmax } from "../../core/learners/softmax.js";
import { addScaled, dot, type SparseVector, squaredLength } from "../../core/learners/sparse-vector.js";
import type { PageVectors } from "./teaching-pages.js";

/** Chosen on eight taxonomies over the training data, with and without labels. */
export const SETTINGS = {
  rounds: 3,
  sweeps: 1,
  firstShare: 0.05,
  resid: 1,
  height: 1,
  /** Passes over the labelled pages before the first sweep and after each. */
  labelPasses: 2,
  /** The ridge penalty, as it acts on a page: the higher, the less one page can move the model. */
  labelledSoftness: 0.7,
  guessedSoftness: 5,
  /** What the written model's log-odds count beside the learnt scores, which lie between about 0 and 1. */
  writtenShare: 0.02,
  /** From scores to the log-odds of a guess. */
  sharpness: 20,
  /** At 1, guesses are tilted until all categories are equally common; at 0 the large ones swallow the small. */
  balance: 0.5,
  rarest: 0.1,
  /** Added to the log-odds of a page's suggested category. */
  suggestion: 4,
  /** The square of the constant feature that carries the biases. */
  bias: 0.1,
  echo: 1,
};

/** What is said of some pages, by the categories' places. */
export interface Known {
  readonly labels: ReadonlyMap<number, readonly number[]>;
  readonly suggested: ReadonlyMap<number, number>;
}

/**
 * Learns from all pages what to add to the scores of a written model: a ridge regression, by coordinate descent on
 * its dual. An unlabelled page's target is the model's current guess without the page's own part in it, so that
 * pages correct each other and none only confirms itself.
 */
export class SelfTrainer {
  readonly #vectors: readonly SparseVector[];
  readonly #written: readonly Float32Array[];
  readonly #width: number;
  readonly #seed: number;
  readonly #tables: LaneTable[];
  /** Vectors are centred, which spares them losing their sparseness if it is done through these. */
  readonly #mean: Float32Array;
  readonly #meanSquare: number;
  readonly #meanProducts: Float64Array;
  readonly #squaredLengths: Float64Array;
  /** The dual variables, page-major; and for each category their sum, plain and weighted by `meanProducts`. */
  readonly #duals: Float32Array;
  readonly #dualSums: Float64Array;
  readonly #weightedSums: Float64Array;
  readonly #learnt: Float64Array;
  readonly #targets: Float32Array[];

  /** `written` has each page's scores for the `width` categories. */
  constructor({ vectors, featureCount }: PageVectors, written: readonly Float32Array[], width: number, seed: number) {
    this.#vectors = vectors;
    this.#written = written;
    this.#width = width;
    this.#seed = seed;
    this.#tables = Array.from({ length: Math.ceil(width / LANES) }, () => new LaneTable(featureCount));
    this.#mean = new Float32Array(featureCount);
    for (const vector of vectors) addScaled(this.#mean, vector, 1 / vectors.length);
    this.#meanSquare = this.#mean.reduce((sum, value) => sum + value * value, 0);
    this.#meanProducts = Float64Array.from(vectors, (vector) => dot(this.#mean, vector));
    this.#squaredLengths = Float64Array.from(
      vectors,
      (vector, page) => squaredLength(vector) - 2 * this.#meanProducts[page]! + this.#meanSquare + SETTINGS.bias,
    );
    this.#duals = new Float32Array(vectors.length * width);
    this.#dualSums = new Float64Array(width);
    this.#weightedSums = new Float64Array(width);
    this.#learnt = new Float64Array(width);
    this.#targets = vectors.map(() => new Float32Array(width));
  }

  /** Forgets the last fit. */
  fit({ labels, suggested }: Known): void {
    for (const { weights } of this.#tables) weights.fill(0);
    for (const numbers of [this.#duals, this.#dualSums, this.#weightedSums]) numbers.fill(0);
    const random = new Random(this.#seed);
    const labelled = [...labels.keys()].sort((a, b) => a - b);
    const guessed = [...this.#vectors.keys()].filter((page) => !labels.has(page));
    const learnLabels = (): void => {
      for (let pass = 0; pass < SETTINGS.labelPasses; pass++) {
        random.shuffle(labelled);
        for (const page of labelled) this.#moveTowards(this.#targets[page]!, page, SETTINGS.labelledSoftness);
      }
    };
    for (const [page, categories] of labels) this.#aimAtLabel(page, categories);
    learnLabels();
    for (let round = 0; round < SETTINGS.rounds; round++) {
      const writtenShare = round === 0 ? SETTINGS.firstShare : SETTINGS.writtenShare;
      for (const page of guessed) this.#guess(page, writtenShare, suggested.get(page));
      this.#balance(guessed);
      for (let sweep = 0; sweep < SETTINGS.sweeps; sweep++) {
        random.shuffle(guessed);
        for (const page of guessed) this.#moveTowards(this.#targets[page]!, page, SETTINGS.guessedSoftness);
        learnLabels();
      }
    }
  }

  scoresOf(page: number): Float32Array {
    const learnt = this.#score(page);
    return this.#written[page]!.map((score, at) => SETTINGS.writtenShare * score + learnt[at]!);
  }

  /** Adds what was learnt to a linear model's weights, which are feature-major, and to its biases. */
  addTo(weights: Float32Array, biases: Float32Array): void {
    const width = this.#width;
    for (let at = 0; at < width; at++) {
      const [learnt, lane, sum] = [this.#tables[Math.floor(at / LANES)]!.weights, at % LANES, this.#dualSums[at]!];
      for (let feature = 0; feature < this.#mean.length; feature++) {
        weights[feature * width + at]! += learnt[feature * LANES + lane]! - sum * this.#mean[feature]!;
      }
      biases[at]! += sum * (this.#meanSquare + SETTINGS.bias) - this.#weightedSums[at]!;
    }
  }

  /** The target is what the written model leaves to be desired. */
  #aimAtLabel(page: number, categories: readonly number[]): void {
    const [target, written] = [this.#targets[page]!, this.#written[page]!];
    for (let at = 0; at < target.length; at++) target[at] = -SETTINGS.resid * SETTINGS.writtenShare * written[at]!;
    for (const category of categories) target[category]! += SETTINGS.height / categories.length;
  }

  #guess(page: number, writtenShare: number, suggested: number | undefined): void {
    const [target, written, learnt, width] = [
      this.#targets[page]!,
      this.#written[page]!,
      this.#score(page),
      this.#width,
    ];
    const squaredLength = SETTINGS.echo * this.#squaredLengths[page]!;
    for (let at = 0; at < width; at++) {
      const fromOthers = learnt[at]! - this.#duals[page * width + at]! * squaredLength;
      target[at] = SETTINGS.sharpness * (writtenShare * written[at]! + fromOthers);
    }
    if (suggested !== undefined) target[suggested]! += SETTINGS.suggestion;
    softmax(target);
  }

  /** Guesses for a rare category count more, or the common ones would swallow it. */
  #balance(guessed: readonly number[]): void {
    const width = this.#width;
    const shares = new Float64Array(width);
    for (const page of guessed) {
      for (let at = 0; at < width; at++) shares[at]! += (this.#targets[page]![at]! * width) / guessed.length;
    }
    const factors = shares.map((share) => (share + SETTINGS.rarest) ** -SETTINGS.balance);
    for (const page of guessed) for (let at = 0; at < width; at++) this.#targets[page]![at]! *= factors[at]!;
  }

  #score(page: number): Float64Array {
    const [learnt, tables] = [this.#learnt, this.#tables];
    const offset = this.#meanSquare + SETTINGS.bias - this.#meanProducts[page]!;
    for (const table of tables) table.multiply(this.#vectors[page]!);
    for (let at = 0; at < learnt.length; at++) {
      const product = tables[Math.floor(at / LANES)]!.lanes[at % LANES]!;
      learnt[at] = product + this.#dualSums[at]! * offset - this.#weightedSums[at]!;
    }
    return learnt;
  }

  /** One exact step. Only the differences between the targets matter. */
  #moveTowards(target: Float32Array, page: number, softness: number): void {
    const [learnt, duals, tables, width] = [this.#score(page), this.#duals, this.#tables, this.#width];
    let mean = 0;
    for (let at = 0; at < width; at++) mean += target[at]! / width;
    const stiffness = this.#squaredLengths[page]! + softness;
    for (let at = 0; at < width; at++) {
      const step = (target[at]! - mean - learnt[at]! - softness * duals[page * width + at]!) / stiffness;
      duals[page * width + at]! += step;
      this.#dualSums[at]! += step;
      this.#weightedSums[at]! += step * this.#meanProducts[page]!;
      tables[Math.floor(at / LANES)]!.lanes[at % LANES] = step;
    }
    for (const table of tables) table.addScaled();
  }
}
