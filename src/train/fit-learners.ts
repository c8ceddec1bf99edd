import { WebtaxonError } from "../core/errors.js";
import type { FittedFeatures } from "../core/features/feature-corpus.js";
import type { FitContext, Names, TrainingSet } from "../core/learners/learner.js";
import { chooseLearner } from "../core/learners/registry.js";
import type { LearnerStates } from "../core/model/class-scorer.js";
import type { Recipe } from "../core/model/recipe.js";
import { TRAINING_LIMITS } from "./limits.js";
import type { Targets } from "./targets.js";

interface LearnerInput {
  readonly features: FittedFeatures;
  readonly targets: Targets;
  readonly rows: readonly number[];
  /** These two have an entry for every row of the corpus. */
  readonly weights: readonly number[];
  readonly groups: readonly number[];
}

/** Fits the recipe's learner to the classes and, if the recipe asks and there is a hierarchy, to the roots. */
export function fitLearners(recipe: Recipe, input: LearnerInput, context: FitContext): LearnerStates {
  const { features, targets, rows } = input;
  const { tree } = targets;
  checkSize(features.size, tree.classes.length);
  const learner = chooseLearner(recipe.learner, learnerOptionsOf(recipe, features));
  const vectors = new Map(rows.map((row) => [row, features.vectorOf(row)]));
  const setOf = (
    chosen: readonly number[],
    classesOf: (row: number) => readonly number[],
    classCount: number,
  ): TrainingSet => ({
    vectors: chosen.map((row) => vectors.get(row)!),
    classes: chosen.map(classesOf),
    weights: Float32Array.from(chosen, (row) => input.weights[row]!),
    groups: Int32Array.from(chosen, (row) => input.groups[row]!),
    featureCount: features.size,
    classCount,
  });

  const teaching = rows.filter((row) => targets.classes[row]!.length > 0);
  const classSet = setOf(teaching, (row) => targets.classes[row]!, tree.classes.length);
  const ofClasses = learner.fit(classSet, { ...context, names: namesOf(features, tree.classes) });
  const { rootWeight = 0 } = recipe;
  const givesShares = learner.scores === "shares";
  if (rootWeight === 0 || tree.roots.length < 2 || tree.roots.length === tree.classes.length) {
    return { ofClasses, ofRoots: null, rootWeight: 0, givesShares };
  }
  const rootSet = setOf(rows, (row) => targets.roots(row), tree.roots.length);
  return { ofClasses, ofRoots: learner.fit(rootSet, { seed: context.seed }), rootWeight, givesShares };
}

function checkSize(featureCount: number, classCount: number): void {
  if (featureCount * classCount <= TRAINING_LIMITS.weights) return;
  throw new WebtaxonError("model-too-large", `${featureCount} features for ${classCount} classes are too many.`, {
    value: featureCount,
    remedy: "Raise --min-pages, lower --ngrams, or keep fewer terms with --select.",
  });
}

function learnerOptionsOf({ learnerOptions = {}, voters }: Recipe, { blocks }: FittedFeatures): object {
  if (!voters) return learnerOptions;
  const startOf = (block: number): number => blocks.slice(0, block).reduce((sum, { size }) => sum + size, 0);
  const members = voters.map(({ learner, block, weight }) => ({
    learner,
    weight,
    from: startOf(block),
    to: startOf(block + 1),
  }));
  return { ...learnerOptions, members };
}

/** Spelt out only if the learner asks. */
function namesOf(features: FittedFeatures, classes: readonly string[]): Names {
  let names: string[] | undefined;
  return {
    classes,
    get features(): string[] {
      names ??= Array.from({ length: features.size }, (_, feature) => features.nameOf(feature));
      return names;
    },
  };
}
