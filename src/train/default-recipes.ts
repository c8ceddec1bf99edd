import type { FeaturizerOptions } from "../core/features/featurizer-kind.js";
import type { FeaturizerRecipe } from "../core/features/featurizer-recipe.js";
import { chooseLearner } from "../core/learners/registry.js";
import type { ReadingLimits } from "../core/model/document-reader.js";
import type { Recipe } from "../core/model/recipe.js";
import type { CorpusProfile } from "./corpus-profile.js";
import { FEATURE_OPTIONS, type ModelOptions } from "./train-options.js";

/** The parts that `FeatureOptions` add to the terms by name. */
export const EXTRA_FEATURIZERS: Record<"characters" | "urlShape" | "shape" | "knowledge", FeaturizerRecipe[]> = {
  characters: [{ kind: "characters", weight: 0.7 }],
  urlShape: [{ kind: "url", weight: 0.5 }],
  shape: [{ kind: "shape", weight: 0.5 }],
  knowledge: wordTableFeaturizers(0.9, 0.4, 0.5),
};

export const SVM_OPTIONS = { c: 0.7, tolerance: 0.4 };

const HEADLINE = { title: 2, description: 1, keywords: 1, url: 1, heading: 0.5 };
/** What a page's title, description and first words mean, which a long body would drown. */
const OPENING_MEANING: FeaturizerRecipe = {
  kind: "pieces",
  prefix: "opening-pieces",
  options: { mostWords: 40 },
  weight: 0.35,
};

export function hasFeatureOptions(options: ModelOptions): boolean {
  return Object.keys(FEATURE_OPTIONS).some((name) => name in options && name !== "knowledge" && name !== "language");
}

/** A page has said what it is about long before these limits, and a few huge pages would take most of the time. */
const DEFAULT_READING: ReadingLimits = { enoughText: 5000, mainWords: 600, otherWords: 150 };

/** A learner, a preset, rules or features that the user named get the whole page. */
export function readingFor(options: ModelOptions): ReadingLimits {
  return namesRecipe(options) ? {} : DEFAULT_READING;
}

/** One rough sweep tells the default recipes apart, and calibrates them, as well as a finished fit does. */
export function trialOptionsFor(options: ModelOptions): Recipe["learnerOptions"] {
  return namesRecipe(options) || options.learnerOptions ? undefined : { epochs: 1, tolerance: 1 };
}

export function namesRecipe(options: ModelOptions): boolean {
  return (options.learner ?? options.preset ?? options.rules) !== undefined || hasFeatureOptions(options);
}

/** What is tried without a preset: one recipe for a learner or features that the user named, else the likeliest few. */
export function defaultRecipes(profile: CorpusProfile, options: ModelOptions): Recipe[] {
  const { name: learner, weighting } = chooseLearner(options.learner ?? "svm");
  const learnerOptions = learner === "svm" ? SVM_OPTIONS : {};
  const recipeOf = (...blocks: FeaturizerRecipe[]): Recipe => ({ blocks, learner, learnerOptions });
  const minPages = profile.isSmall ? 1 : 2;
  if (weighting !== "tf-idf") return [recipeOf({ kind: "terms", options: { minPages, weighting }, unitLength: false })];
  const { sections, select, perClass, clusters } = options;
  if (sections || select || perClass || clusters) return [recipeOf({ kind: "terms", options: { minPages } })];

  const topical = textFeaturizers({ minPages, boilerplate: 0.5 });
  if (options.learner || hasFeatureOptions(options)) return [recipeOf(...topical)];
  const recipes = [options.knowledge ? wordTableRecipe(profile, minPages) : recipeOf(...topical)];
  // "Not good" and "2 stars" are what an opinion is made of.
  if (profile.isShortText) {
    recipes.push(recipeOf(...textFeaturizers({ minPages, ngrams: 2, keepStopWords: true, keepNumbers: true })));
  }
  if (profile.isInnerPages)
    recipes.push(recipeOf(...topical, ...EXTRA_FEATURIZERS.urlShape, ...EXTRA_FEATURIZERS.shape));
  // The word table adds 37 MB to a model, so it comes last, and must do better than all the others to be chosen.
  if (options.knowledge === undefined) recipes.push(wordTableRecipe(profile, minPages));
  return recipes;
}

/** Chosen by cross-validation over the sites of the dmoz benchmark's training pages. */
function wordTableRecipe({ isSmall, isShortText }: CorpusProfile, minPages: number): Recipe {
  const text = textFeaturizers({ minPages, boilerplate: 0.5, weighting: "tfidf" });
  // Broad hints, such as fields and roots, help few pages along, and blur what many pages can teach.
  const forMany = [...wordTableFeaturizers(0.65, 0.1, 0.35), ...(isShortText ? [] : [OPENING_MEANING])];
  const blocks = [...text, ...(isSmall ? EXTRA_FEATURIZERS.knowledge : forMany)];
  return {
    blocks,
    learner: "svm",
    learnerOptions: { ...SVM_OPTIONS, c: 0.5, epochs: 2 },
    rootWeight: isSmall ? 0.4 : 0,
  };
}

function wordTableFeaturizers(conceptsWeight: number, fieldsWeight: number, piecesWeight: number): FeaturizerRecipe[] {
  return [
    { kind: "concepts", unitLength: false, weight: conceptsWeight },
    { kind: "fields", unitLength: false, weight: fieldsWeight },
    { kind: "pieces", weight: piecesWeight },
  ];
}

export function textFeaturizers(options: FeaturizerOptions): FeaturizerRecipe[] {
  return [{ kind: "terms", options }, headlineBlock(options)];
}

/** The headline words again, as a part of their own, which a long body then cannot drown. */
export function headlineBlock(options: FeaturizerOptions): FeaturizerRecipe {
  return { kind: "terms", prefix: "headline", options: { ...options, sections: HEADLINE }, weight: 0.5 };
}
