import type { Scorer } from "../learners/learner.js";
import { type LinearState, linearScorer } from "../learners/linear-scorer.js";
import { softmax } from "../learners/softmax.js";
import type { SparseVector } from "../learners/sparse-vector.js";
import { ChosenFeatures } from "./chosen-features.js";
import type { Leaning } from "./decider.js";

export type FrontState = {
  /** Those of the topic head's features that count, in ascending order. */
  readonly features: Int32Array;
  /** Its classes are the topics' roots, and its scores are added to their log-odds. */
  readonly shifts: LinearState;
};

/** The topic head learns mostly from prose, and takes a front page's menus, notices and wares too much at their word. */
export class FrontJudge {
  readonly #features: ChosenFeatures;
  readonly #shifts: Scorer;

  constructor(state: FrontState) {
    this.#features = new ChosenFeatures(state.features);
    this.#shifts = linearScorer(state.shifts);
  }

  /** For a front page, with its vector from the topic head. The choice among a root's children stays. */
  judge(vector: SparseVector): Leaning {
    const gains = this.#shifts.score(this.#features.of(vector));
    softmax(gains);
    return (ofClasses, { rootOfClass }) => {
      let total = 0;
      for (let at = 0; at < ofClasses.length; at++) {
        ofClasses[at]! *= gains[rootOfClass[at]!]!;
        total += ofClasses[at]!;
      }
      for (let at = 0; at < ofClasses.length; at++) ofClasses[at]! /= total;
    };
  }
}
