import type { Fitted } from "../learners/choose-learner.js";
import type { Scorer } from "../learners/learner.js";
import { loadScorer } from "../learners/load-scorer.js";
import type { LabelTree } from "./label-tree.js";

export type LearnerStates = {
  readonly ofClasses: Fitted;
  /** A second learner, which tells only the roots apart. */
  readonly ofRoots: Fitted | null;
  readonly rootWeight: number;
};

/** One scorer of the classes, in which a class also gains from its root's score. */
export async function loadClassScorer(states: LearnerStates, { rootOfClass }: LabelTree): Promise<Scorer> {
  const ofClasses = await loadScorer(states.ofClasses);
  if (!states.ofRoots) return ofClasses;
  const ofRoots = await loadScorer(states.ofRoots);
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
