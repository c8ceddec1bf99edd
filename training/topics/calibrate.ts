import { Decider, type DecisionRules } from "../../dist/model/decider.js";
import { fitOneLabelCalibration, type ScoredRow } from "../../dist/model/fit-one-label-calibration.js";
import type { LabelTree } from "../../dist/model/label-tree.js";

const GIVE_WAY = 0.3;
const SECOND_TOPIC = 0.2;
const SOFTENINGS = [1, 0.975, 0.95, 0.925, 0.9, 0.875, 0.85];

export interface Calibrated {
  readonly rules: DecisionRules;
  /** How often the first topic is exactly one of the page's. */
  readonly accuracy: number;
}

/**
 * Temperature scaling fits the probability of all of a page's labels together, which leaves the first topic's score
 * a little high on pages of two. So the scores are then softened until that one comes true on average.
 */
export function calibrate(heldOut: readonly ScoredRow[], tree: LabelTree): Calibrated {
  const fitted = fitOneLabelCalibration(heldOut, tree.classes.length);
  const trials = SOFTENINGS.map((softening) => {
    const calibration = { ...fitted, scale: fitted.scale * softening };
    const rules = { calibration, flat: false, giveWay: GIVE_WAY, secondTopic: SECOND_TOPIC };
    const decider = new Decider(tree, rules);
    let [excess, exact] = [0, 0];
    for (const { scores, classes } of heldOut) {
      const { accepted, probabilities } = decider.decide(scores);
      const labels = classes.map((at) => tree.labelOfClass[at]!);
      excess += probabilities[accepted[0]!]! - Number(labels.some((label) => tree.isWithin(label, accepted[0]!)));
      exact += Number(labels.includes(accepted[0]!));
    }
    return { rules, accuracy: exact / heldOut.length, error: Math.abs(excess) };
  });
  return trials.reduce((best, trial) => (trial.error < best.error ? trial : best));
}
