import { choiceOption, numberOption } from "../options.js";
import { classSums } from "./class-sums.js";
import { classTotals, sumOf } from "./class-totals.js";
import type { FitContext, Learner, TrainingSet } from "./learner.js";
import { type LinearState, linearScorer } from "./linear-scorer.js";
import { demoteEmptyClasses, linearState, type Precision, precisionOption } from "./linear-state.js";
import { covarianceSolver } from "./pooled-covariance.js";

type MinDistanceOptions = { metric: "euclidean" | "mahalanobis"; shrinkage: number; precision: Precision };

export const minDistance: Learner<MinDistanceOptions, LinearState> = {
  summary: "the nearest class mean, by Euclidean or Mahalanobis distance",
  weighting: () => "tf-idf",
  needsCounts: false,
  scores: "margins",
  options: {
    metric: choiceOption(["euclidean", "mahalanobis"], "mahalanobis allows for terms that vary together"),
    shrinkage: numberOption(0.9, { min: 0.001, max: 1 }, "how far the covariance is drawn towards a sphere"),
    precision: precisionOption,
  },
  fit: fitMinDistance,
  load: linearScorer,
};

/** A score is half of how much nearer, in squared distance, a row is to a class's mean than to the mean of all rows. */
function fitMinDistance(set: TrainingSet, options: MinDistanceOptions, context: FitContext): LinearState {
  const { featureCount, classCount } = set;
  const totals = classTotals(set);
  const all = sumOf(totals) || 1;
  const means = classSums(set);
  const centre = new Float64Array(featureCount);
  for (let at = 0; at < means.length; at++) {
    centre[Math.floor(at / classCount)]! += means[at]! / all;
    means[at]! /= totals[at % classCount]! || 1;
  }
  const solve = options.metric === "mahalanobis" ? covarianceSolver(set, means, options.shrinkage) : undefined;
  const weights = new Float32Array(means.length);
  const biases = new Float32Array(classCount);
  for (let k = 0; k < classCount; k++) {
    if (totals[k] === 0) continue;
    const offset = centre.map((value, feature) => means[feature * classCount + k]! - value);
    const direction = solve?.(offset) ?? offset;
    let bias = 0;
    for (let feature = 0; feature < featureCount; feature++) {
      weights[feature * classCount + k] = direction[feature]!;
      bias -= direction[feature]! * (centre[feature]! + offset[feature]! / 2);
    }
    biases[k] = bias;
    context.onProgress?.((k + 1) / classCount);
  }
  demoteEmptyClasses(weights, biases, totals, 1);
  return linearState(weights, biases, options.precision);
}
