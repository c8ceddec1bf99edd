import { type Recipe, tuned } from "../core/model/recipe.js";
import type { Split } from "./plan-validation.js";
import { bestTrial, hasClearWinner, type Trial } from "./trial.js";

/** The part of `HeadTrainer` that scores a recipe. */
interface Validator {
  validate(
    recipe: Recipe,
    splits: readonly Split[],
    scores: Map<number, Float32Array>,
    onProgress: (fits: number) => void,
  ): Promise<Trial>;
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

  /** The best candidate, with those of its tunings that help. `moreSplits` extend `splits`, and settle a close call. */
  async run(candidates: readonly Recipe[], splits: readonly Split[], moreSplits: readonly Split[]): Promise<Trial> {
    const trials: Trial[] = [];
    for (const recipe of candidates) trials.push(await this.trialOf(recipe, splits));
    if (moreSplits.length > splits.length && !hasClearWinner(trials)) return this.run(candidates, moreSplits, []);
    let best = bestTrial(trials);
    const tunings = splits.length > 0 ? (best.recipe.tunings ?? []) : [];
    for (const tuning of tunings) best = bestTrial([best, await this.trialOf(tuned(best.recipe, tuning), splits)]);
    return best;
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
