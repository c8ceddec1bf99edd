import { ruleVocabulary } from "../learners/parse-rules.js";
import type { CorpusProfile } from "./corpus-profile.js";
import { defaultRecipes, hasFeatureOptions } from "./default-recipes.js";
import type { Recipe } from "./recipe.js";
import type { ModelOptions } from "./train-options.js";

/**
 * A rule's terms are words and phrases as they stand on a page. With feature options they are instead the names of
 * the features that those options make of the training pages, as in the rules of a tree that was trained with them.
 */
export function rulesRecipe(text: string, profile: CorpusProfile, options: ModelOptions): Recipe {
  const blocks = hasFeatureOptions(options)
    ? defaultRecipes(profile, { ...options, learner: "tree" })[0]!.blocks
    : [{ kind: "listed-terms", prefix: "", options: { terms: ruleVocabulary(text).terms }, unitLength: false }];
  return { blocks, learner: "rules", learnerOptions: { text } };
}
