import type { FeaturizerOptions } from "../core/features/featurizer-kind.js";
import { loadFeaturizerKind } from "../core/features/featurizer-kinds.js";
import type { FeaturizerRecipe } from "../core/features/featurizer-recipe.js";
import { ruleVocabulary } from "../core/learners/parse-rules.js";
import { chooseLearner } from "../core/learners/registry.js";
import type { Recipe } from "../core/model/recipe.js";
import type { CorpusProfile } from "./corpus-profile.js";
import { defaultRecipes, EXTRA_FEATURIZERS, hasFeatureOptions } from "./default-recipes.js";
import { presetNamed } from "./presets.js";
import { FEATURE_OPTIONS, type ModelOptions } from "./train-options.js";

/** The numbers of terms a class among which validation chooses, when `select` comes without `perClass`. */
const SELECTION_SIZES = [10, 30, 100, 300, 1000, 3000];
/** Their printed rules say what they answer, so no parent is put in its place. */
const RULE_LEARNERS = ["tree", "association", "rules"];

/** The candidates for some pages: a preset's or the default ones, with the user's options laid over them. */
export async function planRecipes(profile: CorpusProfile, options: ModelOptions): Promise<Recipe[]> {
  const recipes: Recipe[] = [];
  for (const recipe of baseRecipes(profile, options)) {
    const fitsSize = options.select && !options.perClass && !recipe.blocks[0]!.options?.perClass;
    for (const perClass of fitsSize ? SELECTION_SIZES : [options.perClass]) {
      recipes.push(await withOptions(recipe, { language: profile.language, ...options, perClass }));
    }
  }
  return recipes;
}

function baseRecipes(profile: CorpusProfile, options: ModelOptions): Recipe[] {
  if (options.rules !== undefined) return [rulesRecipe(options.rules, profile, options)];
  if (options.preset !== undefined) return presetNamed(options.preset).recipes(profile, options);
  return defaultRecipes(profile, options);
}

async function withOptions(base: Recipe, options: ModelOptions): Promise<Recipe> {
  const { name: learner } = chooseLearner(options.learner ?? base.learner);
  const { answers = base.answers, giveWay = base.giveWay, hard = base.hard } = options;
  const { flat = base.flat ?? (RULE_LEARNERS.includes(learner) && giveWay === undefined) } = options;
  const isKept = learner === base.learner;
  // Checked and filled in now, so that a bad option is refused before the pages are read.
  const chosen = chooseLearner(options.learner ?? learner, {
    ...(isKept && base.learnerOptions),
    ...options.learnerOptions,
  });
  const voters = isKept && !options.learnerOptions?.members ? base.voters : undefined;
  const learnerOptions = voters ? { ...chosen.options, members: undefined } : chosen.options;
  const blocks = await Promise.all(base.blocks.map((block) => blockWithOptions(block, learner, options)));
  for (const [name, extras] of Object.entries(EXTRA_FEATURIZERS)) {
    if (!options[name as keyof typeof EXTRA_FEATURIZERS]) continue;
    blocks.push(...extras.filter((extra) => !blocks.some((block) => block.kind === extra.kind)));
  }
  return { ...base, blocks, learner, learnerOptions, voters, answers, flat, giveWay, hard };
}

/** The options concern the blocks that read words, which are those that know a language. */
async function blockWithOptions(
  block: FeaturizerRecipe,
  learner: string,
  options: ModelOptions,
): Promise<FeaturizerRecipe> {
  const { defaults } = await loadFeaturizerKind(block.kind);
  if (!("language" in defaults)) return block;
  const given = Object.entries(options).filter(
    ([name, value]) => name in FEATURE_OPTIONS && name in defaults && value !== undefined,
  );
  const merged: FeaturizerOptions = {
    ...(options.perClass && { select: "chi-square" }),
    ...block.options,
    // A block with a prefix stands for certain sections, and keeps them.
    ...Object.fromEntries(given.filter(([name]) => name !== "sections" || !block.prefix)),
  };
  return { ...block, options: merged, unitLength: options.unitLength ?? unitLengthFor(block, learner, options) };
}

/** Counts stay counts for a learner that reads them as such. */
function unitLengthFor(block: FeaturizerRecipe, learnerName: string, options: ModelOptions): boolean | undefined {
  const weighting = options.weighting ?? (options.learner && block.options?.weighting);
  if (!weighting) return block.unitLength;
  const learner = chooseLearner(learnerName);
  const readsCounts = learner.needsCounts || learner.weighting !== "tf-idf" || learnerName === "vote";
  return !(readsCounts && (weighting === "counts" || weighting === "binary"));
}

/**
 * A rule's terms are words and phrases as they stand on a page. With feature options they are instead the names of
 * the features that those options make of the training pages, as in the rules of a tree that was trained with them.
 */
function rulesRecipe(text: string, profile: CorpusProfile, options: ModelOptions): Recipe {
  const blocks = hasFeatureOptions(options)
    ? defaultRecipes(profile, { ...options, learner: "tree" })[0]!.blocks
    : [{ kind: "listed-terms", prefix: "", options: { terms: ruleVocabulary(text).terms }, unitLength: false }];
  return { blocks, learner: "rules", learnerOptions: { text } };
}
