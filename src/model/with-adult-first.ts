import type { Prediction } from "./decider.js";
import type { LabelTree } from "./label-tree.js";

export const ADULT = "adult";
/** A site gains nothing by a false adult label, but a template may carry one by mistake. */
const DECLARED_PROBABILITY = 0.95;

/** The prediction for a page that declares itself adult, whatever its words say. */
export function withAdultFirst({ probabilities, accepted }: Prediction, tree: LabelTree): Prediction {
  const adult = tree.indexOf(ADULT);
  if (tree.isWithin(accepted[0]!, adult) && probabilities[accepted[0]!]! >= DECLARED_PROBABILITY) {
    return { probabilities, accepted };
  }
  const raised = probabilities.slice();
  raised[adult] = Math.max(raised[adult]!, DECLARED_PROBABILITY);
  return { probabilities: raised, accepted: [adult] };
}
