import { type Recipe, tuned } from "../core/model/recipe.js";
import type { Split } from "./plan-validation.js";
import { bestTrial, contendersOf, type Trial } from "./trial.js";

/** The part of `HeadTrainer` that scores a recipe. */
interface Validator {
  validate(
    recipe: Recipe,
    splits: readonly Split[],
    scores: Map<number, Float32Array>,
    onProgress: (fits: number) => void,
  ): Promise<Trial>;
}

/** All three are the first so many of the same splits. */
export interface ContestPlan {
  /** Every candidate is tried on these. */
  readonly opening: readonly Split[];
  /** These settle a close call. */
  readonly deciding: readonly Split[];
  /** The winner is calibrated on these at least. */
  readonly calibrating: readonly Split[];
}

/** Chooses among recipes by their answers for held-out rows. No recipe is fitted twice to one split. */
export class RecipeContest {
  private readonly scores = new Map<Recipe, Map<number, Float32Array>>();
  private fitsDone = 0;

  /** `onProgress` is given the number of fits done, with the share of the current one. */
  constructor(
    private readonly trainer: Validator,
    private readonly onProgress: (fits: number) => void,
  ) {}

  /** The best candidate, with those of its tunings that help. */
  async run(candidates: readonly Recipe[], plan: ContestPlan): Promise<Trial> {
    let splits = plan.opening;
    let trials: Trial[] = [];
    for (const recipe of candidates) trials.push(await this.trialOf(recipe, splits));
    const contenders = contendersOf(trials);
    if (contenders.length > 1 && plan.deciding.length > splits.length) {
      [splits, trials] = [plan.deciding, []];
      for (const { recipe } of contenders) trials.push(await this.trialOf(recipe, splits));
    }
    let best = bestTrial(trials);
    const tunings = splits.length > 0 ? (best.recipe.tunings ?? []) : [];
    for (const tuning of tunings) best = bestTrial([best, await this.trialOf(tuned(best.recipe, tuning), splits)]);
    return plan.calibrating.length > splits.length ? this.trialOf(best.recipe, plan.calibrating) : best;
  }

  private async trialOf(recipe: Recipe, splits: readonly Split[]): Promise<Trial> {
    const scores = this.scores.get(recipe) ?? new Map<number, Float32Array>();
    this.scores.set(recipe, scores);
    const untried = splits.filter(({ heldOut }) => !scores.has(heldOut[0]!));
    const trial = await this.trainer.validate(recipe, untried, scores, (fits) => this.onProgress(this.fitsDone + fits));
    this.fitsDone += untried.length;
    return trial;
  }
}
