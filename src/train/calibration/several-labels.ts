import { type SeveralLabelsCalibration, writeLeads } from "../../core/model/calibration.js";
import { improveBiases } from "./improve-biases.js";
import { calibrated, type ScoredRow } from "./scored-row.js";
import { fitThresholds } from "./thresholds.js";

const MAX_STEPS = 30;
const BIAS_ROUNDS = 5;
/** Of a row's wrong classes only the best few count in full; the rest, which teach little, are sampled. */
const CLOSE_RIVALS = 4;
const SAMPLED_RIVALS = 6;

type Triple = [number, number, number];

/** Some classes of some rows. The curve's three weights are for a point's score, its lead and a constant 1. */
interface Points {
  readonly scores: number[];
  readonly leads: number[];
  readonly targets: number[];
  readonly weights: number[];
}

/** The loss at some weights, with three equations: the Hessian's rows, each followed by its part of the gradient. */
interface Place {
  readonly weights: Triple;
  readonly loss: number;
  readonly system: number[][];
}

/** Platt's method (1999), with slopes shared by all classes since most classes have few rows. */
export function fitSeveralLabelsCalibration(rows: readonly ScoredRow[], classCount: number): SeveralLabelsCalibration {
  const [scoreSlope, leadSlope, sharedBias] = fitLogistic(pointsOf(rows, classCount));
  const biases = new Float32Array(classCount).fill(sharedBias);
  const withThresholds = (thresholds: Float32Array, parentThreshold: number): SeveralLabelsCalibration => ({
    answers: "several",
    scoreSlope,
    leadSlope,
    biases,
    thresholds,
    parentThreshold,
  });
  const curve = withThresholds(biases, 0);
  const probable = calibrated(rows, curve);
  for (let round = 0; round < BIAS_ROUNDS; round++) {
    const factors = improveBiases(probable, curve, { centre: sharedBias, rows: 1 }).map(Math.exp);
    probable.forEach(({ scores }) => void shiftOdds(scores, factors));
  }
  const { thresholds, parentThreshold } = fitThresholds(probable, classCount);
  return withThresholds(thresholds, parentThreshold);
}

function pointsOf(rows: readonly ScoredRow[], classCount: number): Points {
  const points: Points = { scores: [], leads: [], targets: [], weights: [] };
  const leads = new Float32Array(classCount);
  const best = new Float32Array(Math.min(classCount, CLOSE_RIVALS + 1));
  const doubt = 1 / (rows.length + 2);
  const stride = Math.max(1, Math.floor((classCount - CLOSE_RIVALS) / SAMPLED_RIVALS));
  rows.forEach(({ scores, classes }, row) => {
    writeLeads(scores, leads);
    const cutoff = writeBest(scores, best);
    for (let at = 0; at < classCount; at++) {
      const isRight = classes.includes(at);
      const weight = isRight || scores[at]! > cutoff ? 1 : (at + row) % stride === 0 ? stride : 0;
      if (weight === 0) continue;
      points.scores.push(scores[at]!);
      points.leads.push(leads[at]!);
      points.targets.push(isRight ? 1 - doubt : doubt / classCount);
      points.weights.push(weight);
    }
  });
  return points;
}

/** Fills `best` with the highest scores, in rising order, and returns the first. */
function writeBest(scores: Float32Array, best: Float32Array): number {
  best.fill(Number.NEGATIVE_INFINITY);
  for (let at = 0; at < scores.length; at++) {
    const score = scores[at]!;
    if (score <= best[0]!) continue;
    let place = 0;
    for (; place + 1 < best.length && best[place + 1]! < score; place++) best[place] = best[place + 1]!;
    best[place] = score;
  }
  return best[0]!;
}

/** Newton's method, halving a step until it lowers the loss. */
function fitLogistic(points: Points): Triple {
  let place = placeOf(points, [0, 0, 0]);
  for (let step = 0; step < MAX_STEPS; step++) {
    const before = place;
    const direction = solve(before.system);
    for (let size = 1; size > 1e-3 && place === before; size /= 2) {
      const tried = placeOf(points, before.weights.map((weight, at) => weight - size * direction[at]!) as Triple);
      if (tried.loss < place.loss) place = tried;
    }
    if (before.loss - place.loss < 1e-4 * place.loss) break;
  }
  return place.weights;
}

/** In one pass, since the exponential of each point is most of the work. */
function placeOf(points: Points, weights: Triple): Place {
  const sums = new Float64Array(10);
  addPoints(points, Float64Array.from(weights), sums);
  const system = [
    [0, 1, 2, 6],
    [1, 3, 4, 7],
    [2, 4, 5, 8],
  ].map((equation) => equation.map((at) => sums[at]!));
  return { weights, loss: sums[9]!, system };
}

/** `sums` are the upper half of the Hessian, the gradient and the loss. */
function addPoints({ scores, leads, targets, weights }: Points, curve: Float64Array, sums: Float64Array): void {
  for (let at = 0; at < scores.length; at++) {
    const score = scores[at]!;
    const lead = leads[at]!;
    const logit = score * curve[0]! + lead * curve[1]! + curve[2]!;
    const lesserOdds = Math.exp(-Math.abs(logit));
    const probability = (logit > 0 ? 1 : lesserOdds) / (1 + lesserOdds);
    const curvature = weights[at]! * probability * (1 - probability);
    const slope = weights[at]! * (probability - targets[at]!);
    sums[0]! += curvature * score * score;
    sums[1]! += curvature * score * lead;
    sums[2]! += curvature * score;
    sums[3]! += curvature * lead * lead;
    sums[4]! += curvature * lead;
    sums[5]! += curvature;
    sums[6]! += slope * score;
    sums[7]! += slope * lead;
    sums[8]! += slope;
    sums[9]! += weights[at]! * (Math.max(logit, 0) + Math.log(1 + lesserOdds) - targets[at]! * logit);
  }
}

/** Gauss-Jordan elimination, in place. */
function solve(system: number[][]): number[] {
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

/** Moves probabilities as a step in their class's bias does, without an exponential for each. */
function shiftOdds(probabilities: Float32Array, factors: Float64Array): void {
  for (let at = 0; at < factors.length; at++) {
    const raised = probabilities[at]! * factors[at]!;
    probabilities[at] = raised / (raised + 1 - probabilities[at]!);
  }
}
