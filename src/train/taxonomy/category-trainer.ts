import type { FittedFeatures } from "../../core/features/feature-corpus.js";
import { type LinearState, linearScorer } from "../../core/learners/linear-scorer.js";
import { linearState } from "../../core/learners/linear-state.js";
import type { OneLabelCalibration } from "../../core/model/calibration.js";
import type { HeadState } from "../../core/model/head.js";
import type { Recipe } from "../../core/model/recipe.js";
import type { HeadTrainer } from "../head-trainer.js";
import { pickExamples } from "./pick-examples.js";

/** In each round of self-training, the share of a category's pages that is taken, the surest first. */
const PICKED_SHARES = [0.4, 0.6, 0.8];
/** With this many examples of each category, what they teach counts half as much as it can. */
const HALF_TRUST_EXAMPLES = 5;
/** The SVM's cost is 1 with this many examples a category, and falls as they grow. */
const CLOSE_FIT_EXAMPLES = 10;
const LOOSEST_FIT = 0.3;
/** With fewer held-out pages, chance would move the calibration more than their evidence does. */
const LEAST_CALIBRATION_ROWS = 50;

interface CategoryFit {
  readonly features: FittedFeatures;
  readonly state: LinearState;
  /** How much the learner counts beside the taxonomy, from 0 to 1. */
  readonly trust: number;
  readonly picked: number;
  scoresOf(row: number): Float32Array;
}

/** Adds to the weights that a taxonomy gives what its pages teach, labelled or not. */
export class CategoryTrainer {
  private readonly labelled: number[] = [];
  private readonly unlabelled: number[] = [];

  /** `trainer` holds the pages, and `prior` weighs the first features of `recipe`. */
  constructor(
    private readonly trainer: HeadTrainer,
    private readonly recipe: Recipe,
    private readonly prior: LinearState,
  ) {
    for (const [row, classes] of trainer.targets.classes.entries()) {
      (classes.length > 0 ? this.labelled : this.unlabelled).push(row);
    }
  }

  async train(onProgress?: (share: number) => void): Promise<{ topics: HeadState; picked: number }> {
    const { trainer, recipe, labelled } = this;
    const splits = labelled.length > 0 ? trainer.splits(recipe) : [];
    const isLabelled = new Set(labelled);
    const scores = new Map<number, Float32Array>();
    for (const [done, { training, heldOut }] of splits.entries()) {
      onProgress?.(done / (splits.length + 1));
      const fit = await this.fit(training.filter((row) => isLabelled.has(row)));
      for (const row of heldOut) scores.set(row, fit.scoresOf(row));
    }
    onProgress?.(splits.length / (splits.length + 1));
    const { features, state, trust, picked, scoresOf } = await this.fit(labelled);
    const trial = scores.size > 0 ? trainer.calibrate(recipe, scores) : undefined;
    const isEnough = trial !== undefined && scores.size >= LEAST_CALIBRATION_ROWS;
    const calibration = isEnough ? trial.calibration : presetCalibration(trust, state.biases.length);
    const ofClasses = { learner: "svm", state: linearState(state.weights as Float32Array, state.biases, "int8") };
    const learners = { ofClasses, ofRoots: null, rootWeight: 0, givesShares: false };
    const validation = trial?.validation ?? null;
    return { topics: trainer.stateOf({ features, learners, scoresOf }, { recipe, calibration, validation }), picked };
  }

  private async fit(examples: readonly number[]): Promise<CategoryFit> {
    const { trainer, unlabelled } = this;
    const { classes } = trainer.targets.tree;
    let fit = await this.fitRows(examples, 0);
    for (const share of unlabelled.length > 0 ? PICKED_SHARES : []) {
      const picks = pickExamples(unlabelled, fit.scoresOf, share);
      for (const { row, category } of picks) trainer.relabel(row, [classes[category]!]);
      fit = await this.fitRows([...examples, ...picks.map(({ row }) => row)], picks.length);
    }
    return fit;
  }

  private async fitRows(rows: readonly number[], picked: number): Promise<CategoryFit> {
    const { trainer, prior } = this;
    const width = prior.biases.length;
    const counts = new Array<number>(width).fill(0);
    for (const row of rows) for (const category of trainer.targets.classes[row]!) counts[category]!++;
    const trust = counts.reduce((sum, count) => sum + count / (count + HALF_TRUST_EXAMPLES), 0) / width;
    // A few examples are fitted closely; of many, which are mostly picked, some are wrong.
    const c = Math.max(LOOSEST_FIT, (CLOSE_FIT_EXAMPLES * width) / Math.max(width, rows.length));
    const learnerOptions = { ...this.recipe.learnerOptions, c };
    const { features, learners } = await trainer.fit({ ...this.recipe, learnerOptions }, rows);
    const state = learners.ofClasses.state as LinearState;
    blend(state.weights as Float32Array, prior.weights, counts, trust);
    blend(state.biases, prior.biases, counts, trust);
    const scorer = linearScorer(state);
    return { features, state, trust, picked, scoresOf: (row) => scorer.score(features.vectorOf(row)) };
  }
}

/** Examples only tell apart the categories that have some; else those that have none would never be answered. */
function blend(learnt: Float32Array, prior: ArrayLike<number>, counts: readonly number[], trust: number): void {
  const taught = counts.filter((count) => count > 0).length;
  for (let start = 0; start < learnt.length; start += counts.length) {
    let mean = 0;
    for (let at = 0; at < counts.length; at++) if (counts[at]! > 0) mean += learnt[start + at]! / taught;
    for (let at = 0; at < counts.length; at++) {
      const written = start < prior.length ? prior[start + at]! : 0;
      learnt[start + at] = written + (counts[at]! > 0 ? trust * (learnt[start + at]! - mean) : 0);
    }
  }
}

/** The scale that made probabilities come true on the dmoz benchmark's training pages. A learner widens the scores. */
function presetCalibration(trust: number, classCount: number): OneLabelCalibration {
  return { answers: "one", scale: 14 / (1 + 3.6 * trust ** 3), damping: 0, biases: new Float32Array(classCount) };
}
