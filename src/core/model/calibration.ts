import { softmax } from "../learners/softmax.js";

/** For one label a page: a softmax of the scores, scaled so that its probabilities come true. */
export type OneLabelCalibration = {
  readonly answers: "one";
  readonly scale: number;
  /** Scores are first divided by their spread to this power: those of naive Bayes grow with the page's length. */
  readonly damping: number;
  readonly biases: Float32Array;
};

/** For several labels a page: a logistic curve for each class, from its score and its lead over the others. */
export type SeveralLabelsCalibration = {
  readonly answers: "several";
  readonly scoreSlope: number;
  readonly leadSlope: number;
  readonly biases: Float32Array;
  readonly thresholds: Float32Array;
  /** The threshold of a parent none of whose children reach theirs. */
  readonly parentThreshold: number;
};

export type Calibration = OneLabelCalibration | SeveralLabelsCalibration;

/** Writes the probability of each class. */
export function calibrate(scores: Float32Array, calibration: Calibration, probabilities: Float32Array): void {
  const { biases } = calibration;
  if (calibration.answers === "one") {
    const scale = calibration.scale * dampingOf(scores, calibration.damping);
    for (let at = 0; at < scores.length; at++) probabilities[at] = scale * scores[at]! + biases[at]!;
    softmax(probabilities);
    return;
  }
  writeLeads(scores, probabilities);
  for (let at = 0; at < scores.length; at++) {
    const logit = calibration.scoreSlope * scores[at]! + calibration.leadSlope * probabilities[at]! + biases[at]!;
    probabilities[at] = sigmoid(logit);
  }
}

/**
 * A straight line in log-odds from a label's probability to its score. A softmax has labels exclude each other, so on
 * pages that may have two it is too modest where it wavers and too sure elsewhere.
 */
export type ScoreCurve = { readonly slope: number; readonly shift: number };

export function scoreOf(probability: number, curve: ScoreCurve | undefined): number {
  return curve ? sigmoid(curve.slope * Math.log(probability / (1 - probability)) + curve.shift) : probability;
}

export function sigmoid(logit: number): number {
  return 1 / (1 + Math.exp(-logit));
}

export function dampingOf(scores: Float32Array, damping: number): number {
  return damping === 0 ? 1 : (spreadOf(scores) || 1) ** -damping;
}

/** How far the best score lies above the mean. */
export function spreadOf(scores: Float32Array): number {
  let sum = 0;
  let best = Number.NEGATIVE_INFINITY;
  for (let at = 0; at < scores.length; at++) {
    sum += scores[at]!;
    best = Math.max(best, scores[at]!);
  }
  return Math.max(0, best - sum / scores.length);
}

/** Each score minus the best of the others. */
export function writeLeads(scores: Float32Array, leads: Float32Array): void {
  let first = Number.NEGATIVE_INFINITY;
  let second = Number.NEGATIVE_INFINITY;
  for (let at = 0; at < scores.length; at++) {
    const score = scores[at]!;
    if (score <= second) continue;
    second = Math.min(first, score);
    first = Math.max(first, score);
  }
  for (let at = 0; at < scores.length; at++) leads[at] = scores[at]! - (scores[at] === first ? second : first);
}
