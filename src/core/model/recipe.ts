import type { FeaturizerOptions } from "../features/featurizer-kind.js";
import type { FeaturizerRecipe } from "../features/featurizer-recipe.js";

/** Everything that decides how a head is trained. Plain data: a preset is one of these. */
export type Recipe = {
  readonly blocks: readonly FeaturizerRecipe[];
  readonly learner: string;
  readonly learnerOptions?: FeaturizerOptions;
  /** Replaces the learner's `members` option: each member of a vote sees one of `blocks`. */
  readonly voters?: readonly Voter[];
  /** Whether a page gets one label or every label that reaches its threshold. By default the rows decide. */
  readonly answers?: "one" | "several";
  /** Whether to answer with the best of the labels trained on, without regard to their parents. */
  readonly flat?: boolean;
  /** A child that holds less than this share of its parent's probability gives way to the parent. */
  readonly giveWay?: number;
  /** Whether accepted labels score 1 and all others 0. */
  readonly hard?: boolean;
  /** Above 0, a second learner is fitted to the roots, and a class gains this much of its root's score. */
  readonly rootWeight?: number;
  /** Whether calibration may shift each class, for training rows whose mix of classes is not that of real pages. */
  readonly classBiases?: boolean;
  /** Tried in turn once this recipe is chosen; each is kept if it does better on held-out rows. */
  readonly tunings?: readonly Tuning[];
};

/** Options to lay over the blocks of one kind. They must be among its `fitOptions`. */
type Tuning = { readonly kind: string; readonly options: FeaturizerOptions };

type Voter = {
  readonly learner: string;
  readonly block: number;
  readonly weight: number;
};

export function tuned(recipe: Recipe, { kind, options }: Tuning): Recipe {
  const blocks = recipe.blocks.map((block) =>
    block.kind === kind ? { ...block, options: { ...block.options, ...options } } : block,
  );
  return { ...recipe, blocks };
}

export const DEFAULT_GIVE_WAY = 0.3;
