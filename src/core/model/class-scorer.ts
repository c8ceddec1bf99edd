import { explainUnloaded } from "../errors.js";
import type { Fitted } from "../learners/choose-learner.js";
import type { Scorer } from "../learners/learner.js";
import { type LinearState, linearScorer } from "../learners/linear-scorer.js";
import type { LabelTree } from "./label-tree.js";

export type LearnerStates = {
  readonly ofClasses: Fitted;
  /** A second learner, which tells only the roots apart. */
  readonly ofRoots: Fitted | null;
  readonly rootWeight: number;
  /** Whether the scores are shares, as of votes, whose logarithms are what a softmax expects. */
  readonly givesShares: boolean;
};

/** Keeps a share of 0 from being impossible. */
const LEAST_SHARE = 0.01;

/** One scorer of the classes, in which a class also gains from its root's score. */
export async function loadClassScorer(states: LearnerStates, { rootOfClass }: LabelTree): Promise<Scorer> {
  const load = states.givesShares ? loadLogScorer : loadScorer;
  const ofClasses = await load(states.ofClasses);
  if (!states.ofRoots) return ofClasses;
  const ofRoots = await load(states.ofRoots);
  const { rootWeight } = states;
  const scorer: Scorer = {
    score(vector): Float32Array {
      const scores = ofClasses.score(vector);
      const rootScores = ofRoots.score(vector);
      for (let at = 0; at < scores.length; at++) scores[at]! += rootWeight * rootScores[rootOfClass[at]!]!;
      return scores;
    },
  };
  if (ofClasses.weightOf) {
    scorer.weightOf = (feature, classIndex): number =>
      ofClasses.weightOf!(feature, classIndex) + rootWeight * ofRoots.weightOf!(feature, rootOfClass[classIndex]!);
  }
  return scorer;
}

async function loadLogScorer(fitted: Fitted): Promise<Scorer> {
  const scorer = await loadScorer(fitted);
  return {
    weightOf: scorer.weightOf?.bind(scorer),
    printRules: scorer.printRules?.bind(scorer),
    score(vector): Float32Array {
      const scores = scorer.score(vector);
      for (let at = 0; at < scores.length; at++) scores[at] = Math.log(Math.max(0, scores[at]!) + LEAST_SHARE);
      return scores;
    },
  };
}

/** As `scorerOf`, but a linear model starts without loading the code of any learner. */
export async function loadScorer(fitted: Fitted): Promise<Scorer> {
  const state = fitted.state as Partial<LinearState> | null;
  if (state?.kind === "linear") return linearScorer(state as LinearState);
  const { scorerOf } = await import("../learners/registry.js").catch(explainUnloaded);
  return scorerOf(fitted);
}
