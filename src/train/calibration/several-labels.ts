import { calibrate, type SeveralLabelsCalibration, sigmoid, writeLeads } from "../../core/model/calibration.js";
import type { ScoredRow } from "./one-label.js";
import { fitThresholds } from "./thresholds.js";

const MAX_STEPS = 30;
const BIAS_ROUNDS = 5;
/** Holds a class's own bias near the shared one. */
const BIAS_PRIOR = 1;
/** Of a row's wrong classes only the best few count in full; the rest, which teach little, are sampled. */
const CLOSE_RIVALS = 4;
const SAMPLED_RIVALS = 6;

type Triple = [number, number, number];

/** One class of one row. The curve's three weights are for its score, its lead and a constant 1. */
interface Point {
  readonly score: number;
  readonly lead: number;
  readonly target: number;
  readonly weight: number;
}

/** Platt's method (1999), with slopes shared by all classes since most classes have few rows. */
export function fitSeveralLabelsCalibration(rows: readonly ScoredRow[], classCount: number): SeveralLabelsCalibration {
  const [scoreSlope, leadSlope, sharedBias] = fitLogistic(pointsOf(rows, classCount));
  const biases = new Float32Array(classCount).fill(sharedBias);
  const curve = { answers: "several", scoreSlope, leadSlope, biases, thresholds: biases, parentThreshold: 0 } as const;
  const calibrated = rows.map(({ classes }) => ({ scores: new Float32Array(classCount), classes }));
  for (const [row, { scores }] of rows.entries()) calibrate(scores, curve, calibrated[row]!.scores);
  for (let round = 0; round < BIAS_ROUNDS; round++)
    shiftOdds(calibrated, improveBiases(calibrated, biases, sharedBias));
  return { ...curve, ...fitThresholds(calibrated, classCount) };
}

function pointsOf(rows: readonly ScoredRow[], classCount: number): Point[] {
  const points: Point[] = [];
  const leads = new Float32Array(classCount);
  const doubt = 1 / (rows.length + 2);
  const stride = Math.max(1, Math.floor((classCount - CLOSE_RIVALS) / SAMPLED_RIVALS));
  for (const [row, { scores, classes }] of rows.entries()) {
    writeLeads(scores, leads);
    const cutoff = scores.toSorted().at(-Math.min(classCount, CLOSE_RIVALS + 1))!;
    for (let at = 0; at < classCount; at++) {
      const isRight = classes.includes(at);
      const weight = isRight || scores[at]! > cutoff ? 1 : (at + row) % stride === 0 ? stride : 0;
      const target = isRight ? 1 - doubt : doubt / classCount;
      if (weight > 0) points.push({ score: scores[at]!, lead: leads[at]!, target, weight });
    }
  }
  return points;
}

/** Newton's method, halving a step until it lowers the loss. */
function fitLogistic(points: readonly Point[]): Triple {
  let weights: Triple = [0, 0, 0];
  let loss = lossOf(points, weights);
  for (let step = 0; step < MAX_STEPS; step++) {
    const direction = newtonDirection(points, weights);
    const before = loss;
    for (let size = 1; size > 1e-3 && loss === before; size /= 2) {
      const tried = weights.map((weight, at) => weight - size * direction[at]!) as Triple;
      const triedLoss = lossOf(points, tried);
      if (triedLoss < loss) [weights, loss] = [tried, triedLoss];
    }
    if (before - loss < 1e-4 * loss) break;
  }
  return weights;
}

function newtonDirection(points: readonly Point[], weights: Triple): number[] {
  // Three equations: the Hessian's rows, each followed by its part of the gradient.
  const system = weights.map(() => new Float64Array(4));
  const [ofScore, ofLead, ofBias] = system as [Float64Array, Float64Array, Float64Array];
  for (const point of points) {
    const probability = sigmoid(logitOf(point, weights));
    addPoint(ofScore, point.score, point, probability);
    addPoint(ofLead, point.lead, point, probability);
    addPoint(ofBias, 1, point, probability);
  }
  // With two classes the lead is twice the score, and only this ridge keeps the system solvable.
  for (const [row, equation] of system.entries()) equation[row] = equation[row]! * (1 + 1e-6) + 1e-9;
  for (const [row, pivot] of system.entries()) {
    for (const other of system.filter((equation) => equation !== pivot)) {
      const factor = other[row]! / pivot[row]!;
      for (let at = 0; at < 4; at++) other[at]! -= factor * pivot[at]!;
    }
  }
  return system.map((equation, row) => equation[3]! / equation[row]!);
}

function addPoint(equation: Float64Array, input: number, point: Point, probability: number): void {
  const curvature = point.weight * input * probability * (1 - probability);
  equation[0]! += curvature * point.score;
  equation[1]! += curvature * point.lead;
  equation[2]! += curvature;
  equation[3]! += point.weight * input * (probability - point.target);
}

function lossOf(points: readonly Point[], weights: Triple): number {
  let loss = 0;
  for (const point of points) {
    const logit = logitOf(point, weights);
    loss += point.weight * (Math.max(logit, 0) + Math.log1p(Math.exp(-Math.abs(logit))) - point.target * logit);
  }
  return loss;
}

function logitOf({ score, lead }: Point, weights: Triple): number {
  return score * weights[0] + lead * weights[1] + weights[2];
}

/** One cautious Newton step for each bias. Returns the steps. */
function improveBiases(calibrated: readonly ScoredRow[], biases: Float32Array, sharedBias: number): Float64Array {
  const slopes = Float64Array.from(biases, (bias) => BIAS_PRIOR * (bias - sharedBias));
  const curvatures = new Float64Array(biases.length).fill(BIAS_PRIOR);
  for (const { scores: probabilities, classes } of calibrated) {
    for (let at = 0; at < biases.length; at++) {
      slopes[at]! += probabilities[at]!;
      curvatures[at]! += probabilities[at]! * (1 - probabilities[at]!);
    }
    for (const at of classes) slopes[at]!--;
  }
  const steps = slopes.map((slope, at) => Math.max(-1, Math.min(1, -slope / curvatures[at]!)));
  for (let at = 0; at < biases.length; at++) biases[at]! += steps[at]!;
  return steps;
}

/** Moves probabilities as a step in their class's bias does, without an exponential for each. */
function shiftOdds(calibrated: readonly ScoredRow[], steps: Float64Array): void {
  const factors = steps.map(Math.exp);
  for (const { scores: probabilities } of calibrated) {
    for (let at = 0; at < factors.length; at++) {
      const raised = probabilities[at]! * factors[at]!;
      probabilities[at] = raised / (raised + 1 - probabilities[at]!);
    }
  }
}
