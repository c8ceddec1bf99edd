import {
  type AnyLearner,
  type ChosenLearner,
  chooseFrom,
  type Fitted,
  type LearnerTable,
  learnerNamed,
} from "./choose-learner.js";
import type { Scorer } from "./learner.js";
import { singleLearners } from "./single-learners.js";
import { vote } from "./vote.js";

export const learners: LearnerTable = new Map<string, AnyLearner>([...singleLearners, ["vote", vote]]);

/** Throws a UsageError that lists what is valid for an unknown name, an unknown option or a bad value. */
export function chooseLearner(name: string, options: object = {}): ChosenLearner {
  return chooseFrom(learners, name, options);
}

export function scorerOf(fitted: Fitted): Scorer {
  return learnerNamed(learners, fitted.learner).load(fitted.state);
}
