import { type SparseVector, unitVector } from "../core/learners/sparse-vector.js";
import { type Adjustment, likenessTo, scoreUnit } from "../core/model/adjustment.js";
import { type Calibration, calibrate } from "../core/model/calibration.js";
import type { Head } from "../core/model/head.js";

export interface CorrectedPage {
  readonly vector: SparseVector;
  /** Places in the head's labels. */
  readonly labels: readonly number[];
}

export interface AdjustmentOptions {
  readonly sharpness: number;
  /** How hard the scores are held to those of the unadjusted model. */
  readonly restraint: number;
}

const ROUNDS = 30;
/** A smaller move of the log-odds is not worth storing. */
const LEAST_SHIFT = 0.02;
/** The steepest that a softmax probability can follow its log-odds, both classes of a pair moving. */
const CURVATURE = 0.5;

/** Kernel logistic regression on the corrected pages, with the head's own scores as its offset. */
export class AdjustmentFitter {
  private readonly vectors: SparseVector[];
  private readonly scores: Float32Array[];
  private readonly likeness: Float32Array[];

  /** The head must have no adjustment. */
  constructor(
    private readonly head: Head,
    private readonly calibration: Calibration,
    private readonly pages: readonly CorrectedPage[],
    private readonly options: AdjustmentOptions,
  ) {
    this.vectors = pages.map(({ vector }) => unitVector(vector));
    this.scores = pages.map(({ vector }) => head.scorer.score(vector).slice());
    this.likeness = this.vectors.map(likenessTo(this.vectors, head.features.size, options.sharpness));
  }

  /** Learns from some of the pages. */
  fit(rows: readonly number[]): Adjustment {
    const { calibration, options } = this;
    const classCount = this.head.tree.classes.length;
    const shifts = rows.map(() => new Float32Array(classCount));
    const scores = rows.map((row) => this.scores[row]!.slice());
    const units = scores.map((own) => scoreUnit(own, calibration));
    const probabilities = new Float32Array(classCount);
    for (let round = 0; round < ROUNDS; round++) {
      for (const [at, row] of rows.entries()) {
        calibrate(scores[at]!, calibration, probabilities);
        const wanted = this.wanted(row, probabilities);
        const likeness = this.likeness[row]!;
        for (let k = 0; k < classCount; k++) {
          const gradient = wanted[k]! - probabilities[k]! - options.restraint * shifts[at]![k]!;
          const step = gradient / (CURVATURE + options.restraint);
          if (Math.abs(step) < LEAST_SHIFT) continue;
          shifts[at]![k]! += step;
          for (let other = 0; other < rows.length; other++) {
            scores[other]![k]! += units[other]! * likeness[rows[other]!]! * step;
          }
        }
      }
    }
    const exemplars = rows.map((row, at) => {
      const classes = Int32Array.from(shifts[at]!.keys()).filter((k) => Math.abs(shifts[at]![k]!) >= LEAST_SHIFT);
      return { ...this.vectors[row]!, classes, shifts: Float32Array.from(classes, (k) => shifts[at]![k]!) };
    });
    return { exemplars: exemplars.filter(({ classes }) => classes.length > 0), sharpness: options.sharpness };
  }

  /** A label with children is met by any of them, in the proportions that the model already gives them. */
  private wanted(row: number, probabilities: Float32Array): Float32Array {
    const { labels } = this.pages[row]!;
    const wanted = new Float32Array(probabilities.length);
    const share = this.calibration.answers === "one" ? 1 / labels.length : 1;
    for (const label of labels) {
      const classes = this.head.tree.classesWithin(label);
      const total = classes.reduce((sum, k) => sum + probabilities[k]!, 0);
      for (const k of classes) wanted[k]! += share * (total > 0 ? probabilities[k]! / total : 1 / classes.length);
    }
    return wanted;
  }
}
