import { explainUnloaded } from "../errors.js";
import type { Document } from "../features/document.js";
import { FeatureSpace } from "../features/feature-space.js";
import type { FeatureState } from "../features/featurizer-recipe.js";
import type { Resources } from "../features/resources.js";
import type { Scorer } from "../learners/learner.js";
import type { Adjustment } from "./adjustment.js";
import { type LearnerStates, loadClassScorer } from "./class-scorer.js";
import { Decider, type DecisionRules, type Leaning, type Prediction } from "./decider.js";
import { LabelTree } from "./label-tree.js";
import type { Recipe } from "./recipe.js";

/** How a recipe fared on rows that it was not trained on. */
export type Validation = {
  readonly measure: "accuracy" | "micro-f1";
  readonly score: number;
  readonly rows: number;
};

export type HeadState = DecisionRules & {
  readonly classes: readonly string[];
  readonly features: FeatureState;
  readonly learners: LearnerStates;
  /** What it has learned from corrections since it was trained. */
  readonly adjustment?: Adjustment;
  /** For people to read; loading needs neither. */
  readonly recipe: Recipe;
  readonly validation: Validation | null;
};

export async function loadHead(state: HeadState, resources: Resources): Promise<Head> {
  const tree = new LabelTree(state.classes);
  const [features, scorer] = await Promise.all([
    FeatureSpace.load(state.features, resources),
    loadClassScorer(state.learners, tree),
  ]);
  const { adjustment, calibration } = state;
  const adjusted =
    adjustment &&
    (await import("./adjustment.js").catch(explainUnloaded)).adjustedScorer(
      scorer,
      adjustment,
      calibration,
      features.size,
    );
  const head = new Head(tree, features, adjusted ?? scorer, new Decider(tree, state));
  checkParts(head);
  return head;
}

/** A checksum shows that a file is as it was written, not that its parts belong together. */
function checkParts(head: Head): void {
  const { classes } = head.tree;
  const scores = head.scorer.score({ indices: new Int32Array(0), values: new Float32Array(0) });
  if (scores.length !== classes.length || classes.some((name) => typeof name !== "string" || name === "")) {
    throw new Error("the classes do not match the learner");
  }
  head.decide(scores);
}

/** Features, a learner and calibration: all that answers one question about a page, such as its topic. */
export class Head {
  /** Each feature's weight for the average class, once it has been asked for. */
  #averages: Float64Array | undefined;

  constructor(
    readonly tree: LabelTree,
    readonly features: FeatureSpace,
    /** Scores `tree.classes`. */
    readonly scorer: Scorer,
    private readonly decider: Decider,
  ) {}

  /** The classes and their ancestors. Predictions refer to labels by their place here. */
  get labels(): readonly string[] {
    return this.tree.labels;
  }

  predict(document: Document): Prediction {
    return this.decide(this.scorer.score(this.features.vectorOf(document)));
  }

  /** The second half of `predict`, for a caller who has adjusted the scores. */
  decide(scores: Float32Array, leanings?: readonly Leaning[]): Prediction {
    return this.decider.decide(scores, leanings);
  }

  /** The next best labels after those that the latest prediction accepted. */
  runnersUp(prediction: Prediction, count: number): number[] {
    return this.decider.runnersUp(prediction.accepted, count);
  }

  /** How much a feature speaks for a label more than for the average class; undefined if the learner cannot say. */
  weightsFor(label: number): ((feature: number) => number) | undefined {
    const { scorer, tree } = this;
    if (!scorer.weightOf) return undefined;
    const within = tree.classesWithin(label);
    const mean = (feature: number, classes: Iterable<number>, count: number): number => {
      let sum = 0;
      for (const classIndex of classes) sum += scorer.weightOf!(feature, classIndex);
      return sum / count;
    };
    this.#averages ??= new Float64Array(this.features.size).fill(Number.NaN);
    const averages = this.#averages;
    return (feature) => {
      if (Number.isNaN(averages[feature])) averages[feature] = mean(feature, tree.classes.keys(), tree.classes.length);
      return mean(feature, within, within.length) - averages[feature]!;
    };
  }

  /** How much each of the document's words spoke for a label; undefined if the learner cannot say. */
  explain(document: Document, label: number): Float32Array | undefined {
    const weightOf = this.weightsFor(label);
    return weightOf && this.features.attribute(document, weightOf);
  }
}
