import type { Document } from "../core/features/document.js";
import { FeatureCorpus, type FittedFeatures } from "../core/features/feature-corpus.js";
import type { Resources } from "../core/features/resources.js";
import type { Calibration } from "../core/model/calibration.js";
import { type LearnerStates, loadClassScorer } from "../core/model/class-scorer.js";
import { Decider, type DecisionRules } from "../core/model/decider.js";
import type { HeadState, Validation } from "../core/model/head.js";
import { DEFAULT_GIVE_WAY, type Recipe } from "../core/model/recipe.js";
import { fitOneLabelCalibration } from "./calibration/one-label.js";
import { fitSeveralLabelsCalibration } from "./calibration/several-labels.js";
import { fitLearners } from "./fit-learners.js";
import { planValidation, type Split, splitsHolding } from "./plan-validation.js";
import { type ContestPlan, RecipeContest } from "./recipe-contest.js";
import { Targets } from "./targets.js";
import { brierScore, type Trial } from "./trial.js";

/** Enough held-out rows to fit a temperature and to tell recipes apart; thresholds for each class need more. */
const WANTED_VALIDATION_ROWS = { one: 600, several: 3000 };
/** A gain of one point in a hundred hides in the chance of fewer rows. */
const CLOSE_COMPARISON_ROWS = 2000;
/** A fit to fewer rows is quick anyway. */
const MANY_ROWS = 800;

export interface HeadOptions {
  readonly seed?: number;
  readonly resources?: Resources;
  /** Folds, of five, are held out in turn until this many rows have been. */
  readonly validationRows?: number;
  /** Tells candidates that are about as accurate apart by their probabilities, on more rows if need be. */
  readonly comparesClosely?: boolean;
  /** Laid over the learner's options in fits to many rows that are only scored, so that those may stop early. */
  readonly trialOptions?: Recipe["learnerOptions"];
  /** Called now and then with the share of the fitting that is done. */
  readonly onProgress?: (share: number) => void;
}

export interface RowOptions {
  /** How much the row counts for the learner; 1 by default. */
  readonly weight?: number;
  /** Rows of one group, such as a site, stay on one side of every split. */
  readonly group?: string;
  /** False for a row that teaches but is unlike real pages, and so is never held out. */
  readonly validates?: boolean;
}

/** A recipe's features and learners, fitted to some rows. */
interface Fit {
  readonly features: FittedFeatures;
  readonly learners: LearnerStates;
  /** The score of each class, for any row that was added. */
  scoresOf(row: number): Float32Array;
}

/** Takes pages one at a time, keeping only their features, and then fits heads to them. `train` joins the steps. */
export class HeadTrainer {
  private readonly rowLabels: (readonly string[])[] = [];
  private readonly weights: number[] = [];
  private readonly groups: number[] = [];
  private readonly groupNumbers = new Map<string, number>();
  private readonly eligible: number[] = [];
  private readonly declared: string[] = [];
  private knownTargets: Targets | undefined;

  /** Any recipe can be fitted whose blocks read pages as some block of the candidates does. */
  static async open(candidates: readonly Recipe[], options: HeadOptions = {}): Promise<HeadTrainer> {
    const blocks = candidates.flatMap((recipe) => recipe.blocks);
    return new HeadTrainer(await FeatureCorpus.open(blocks, options.resources ?? {}), candidates, options);
  }

  private constructor(
    private readonly corpus: FeatureCorpus,
    private readonly candidates: readonly Recipe[],
    private readonly options: HeadOptions,
  ) {}

  /** Returns the row's number. By the time of fitting, a row needs at least one label. */
  add(document: Document, labels: readonly string[], { weight = 1, group, validates = true }: RowOptions = {}): number {
    const row = this.rowLabels.push(labels) - 1;
    this.corpus.add(document);
    this.weights.push(weight);
    if (group && !this.groupNumbers.has(group)) this.groupNumbers.set(group, row);
    this.groups.push(group ? this.groupNumbers.get(group)! : row);
    if (validates) this.eligible.push(row);
    this.knownTargets = undefined;
    return row;
  }

  /** Replaces the labels of a row that was added. */
  relabel(row: number, labels: readonly string[]): void {
    this.rowLabels[row] = labels;
    this.knownTargets = undefined;
  }

  /** Makes classes of labels that no row may have. */
  declare(labels: readonly string[]): void {
    this.declared.push(...labels);
    this.knownTargets = undefined;
  }

  get targets(): Targets {
    this.knownTargets ??= new Targets(this.rowLabels, this.declared);
    return this.knownTargets;
  }

  /** Fits the candidate that does best on held-out rows, the earliest among near equals, to all rows. */
  async train(candidates: readonly Recipe[] = this.candidates): Promise<HeadState> {
    const plan = this.planContest(candidates[0]!);
    const mostTunings = Math.max(...candidates.map(({ tunings = [] }) => tunings.length));
    const mostTrialFits = (candidates.length + mostTunings) * Math.max(plan.deciding.length, plan.calibrating.length);
    const report = (fits: number): void => this.options.onProgress?.(fits / (mostTrialFits + 1));
    report(0);
    const best = await new RecipeContest(this, report).run(candidates, plan);
    const { recipe } = best;
    const fit = await this.fit(recipe, undefined, (share) => report(mostTrialFits + share));
    return this.stateOf(fit, { ...best, recipe: recipe.tunings ? { ...recipe, tunings: undefined } : recipe });
  }

  splits(recipe: Recipe, validationRows: number | undefined = this.options.validationRows): Split[] {
    const { eligible, groups } = this;
    const wantedRows = validationRows ?? WANTED_VALIDATION_ROWS[this.answersOf(recipe)];
    return planValidation(this.targets, { eligible, groups, seed: this.options.seed ?? 0, wantedRows });
  }

  /**
   * Calibrates and scores a recipe on held-out rows, which are added to those in `scores`. With no splits it is
   * calibrated on its training rows.
   */
  async validate(
    recipe: Recipe,
    splits: readonly Split[],
    scores: Map<number, Float32Array> = new Map(),
    onProgress?: (fitsDone: number) => void,
  ): Promise<Trial> {
    const everything = [...this.rowLabels.keys()];
    const used = splits.length > 0 ? splits : [{ training: everything, heldOut: everything }];
    for (const [done, { training, heldOut }] of used.entries()) {
      const trialOptions = training.length >= MANY_ROWS && this.options.trialOptions;
      const tried = { ...recipe, learnerOptions: { ...recipe.learnerOptions, ...trialOptions } };
      const fit = await this.fit(tried, training, (share) => onProgress?.(Math.min(done + share, splits.length)));
      for (const row of heldOut) scores.set(row, fit.scoresOf(row));
    }
    const trial = this.calibrate(recipe, scores);
    return splits.length > 0 ? trial : { ...trial, validation: null };
  }

  /** Fits features and learners to the given rows, or to all. */
  async fit(
    recipe: Recipe,
    rows: readonly number[] = [...this.rowLabels.keys()],
    onProgress?: (share: number) => void,
  ): Promise<Fit> {
    // Fitting blocks the thread, so signals and timers get their turn between fits.
    await new Promise(setImmediate);
    const { targets, weights, groups } = this;
    const classes = rows.map((row) => targets.classes[row]!);
    const features = this.corpus.fit(recipe.blocks, { rows, classes, classCount: targets.tree.classes.length });
    const context = { seed: this.options.seed ?? 0, onProgress };
    const learners = fitLearners(recipe, { features, targets, rows, weights, groups }, context);
    const scorer = await loadClassScorer(learners, targets.tree);
    return { features, learners, scoresOf: (row) => scorer.score(features.vectorOf(row)).slice() };
  }

  /** Fits the calibration to the given scores of some rows, and measures its answers on them. */
  calibrate(recipe: Recipe, scoresByRow: ReadonlyMap<number, Float32Array>): Trial {
    const { targets } = this;
    const classCount = targets.tree.classes.length;
    const rows = [...scoresByRow].map(([row, scores]) => ({ scores, classes: targets.rightClasses(row) }));
    const calibration =
      this.answersOf(recipe) === "one"
        ? fitOneLabelCalibration(rows, classCount, recipe.classBiases)
        : fitSeveralLabelsCalibration(rows, classCount);
    const validation = this.measure(rulesOf(recipe, calibration), scoresByRow);
    return {
      recipe,
      calibration,
      validation,
      ...(this.options.comparesClosely && { brier: brierScore(rows, calibration) }),
    };
  }

  stateOf({ features, learners }: Fit, { recipe, calibration, validation }: Trial): HeadState {
    const { classes } = this.targets.tree;
    return { classes, features: features.state(), learners, ...rulesOf(recipe, calibration), recipe, validation };
  }

  private planContest(recipe: Recipe): ContestPlan {
    const all = this.splits(recipe, Number.POSITIVE_INFINITY);
    const calibrating = splitsHolding(
      all,
      this.options.validationRows ?? WANTED_VALIDATION_ROWS[this.answersOf(recipe)],
    );
    if (!this.options.comparesClosely) return { opening: calibrating, deciding: calibrating, calibrating };
    const [opening, deciding] = [
      splitsHolding(all, WANTED_VALIDATION_ROWS.one),
      splitsHolding(all, CLOSE_COMPARISON_ROWS),
    ];
    return { opening, deciding, calibrating };
  }

  private answersOf(recipe: Recipe): "one" | "several" {
    return recipe.answers ?? (this.targets.hasSeveralLabels ? "several" : "one");
  }

  private measure(rules: DecisionRules, scoresByRow: ReadonlyMap<number, Float32Array>): Validation {
    const { targets } = this;
    const { tree } = targets;
    const decider = new Decider(tree, rules);
    let [right, given, wanted] = [0, 0, 0];
    scoresByRow.forEach((scores, row) => {
      const { accepted } = decider.decide(scores);
      const rightLabels = targets.rightClasses(row).map((classIndex) => tree.labelOfClass[classIndex]!);
      right += accepted.filter((label) => rightLabels.includes(label) || targets.labels[row]!.includes(label)).length;
      given += accepted.length;
      wanted += targets.labels[row]!.length;
    });
    const rows = scoresByRow.size;
    return rules.calibration.answers === "one"
      ? { measure: "accuracy", score: right / rows, rows }
      : { measure: "micro-f1", score: (2 * right) / (given + wanted), rows };
  }
}

function rulesOf({ flat = false, giveWay = DEFAULT_GIVE_WAY, hard }: Recipe, calibration: Calibration): DecisionRules {
  return { calibration, flat, giveWay, hard };
}
