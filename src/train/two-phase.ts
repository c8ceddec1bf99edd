import type { FeaturizerOptions } from "../core/features/featurizer-kind.js";
import type { Recipe } from "../core/model/recipe.js";
import type { CorpusProfile } from "./corpus-profile.js";
import { headlineBlock, SVM_OPTIONS } from "./default-recipes.js";

/** Tried one at a time, starting from the defaults of the features; each stays if held-out pages bear it out. */
const IMPORTANCES_TO_TRY: readonly FeaturizerOptions[] = [
  { main: 2 },
  { links: 1 },
  { links: 0.25 },
  { menu: 1 },
  { menu: 0 },
  { header: 2 },
  { header: 0.5 },
  { footer: 1 },
  { footer: 0 },
  { advertisement: 0.5 },
];

/** Phase one gives each block a class; phase two weighs each stem by the importance of the blocks that it stands in. */
export function twoPhaseRecipe({ isSmall }: CorpusProfile): Recipe {
  const kind = "block-terms";
  const termOptions = { stemmer: "snowball", minPages: isSmall ? 1 : 2 };
  return {
    blocks: [{ kind, prefix: "", options: termOptions }, headlineBlock(termOptions)],
    learner: "svm",
    learnerOptions: SVM_OPTIONS,
    tunings: IMPORTANCES_TO_TRY.map((options) => ({ kind, options })),
  };
}
