import { numberOption } from "../options.js";
import { addOuterProduct } from "./add-outer-product.js";
import { balancingFactors, rowWeight, weightedRows } from "./class-totals.js";
import type { FitContext, Learner, TrainingSet } from "./learner.js";
import { addProducts, type LinearState, linearScorer } from "./linear-scorer.js";
import { linearState, type PenaltyOptions, type Precision, penaltyOptions, precisionOption } from "./linear-state.js";
import { Random } from "./random.js";
import { softmax } from "./softmax.js";
import { addScaled, type SparseVector, squaredLength } from "./sparse-vector.js";

type LogisticOptions = PenaltyOptions & { tolerance: number; epochs: number; precision: Precision };

export const logistic: Learner<LogisticOptions, LinearState> = {
  summary: "multinomial logistic regression",
  weighting: () => "tf-idf",
  needsCounts: false,
  scores: "log-odds",
  options: {
    ...penaltyOptions(10),
    tolerance: numberOption(0.002, { above: 0, max: 1 }, "stop once the loss a row is within this of its optimum"),
    epochs: numberOption(30, { min: 1, max: 10_000, whole: true }, "the most sweeps over all rows"),
    precision: precisionOption,
  },
  fit: fitLogistic,
  load: linearScorer,
};

const TINY = 1e-30;

/**
 * Stochastic dual coordinate ascent (Shalev-Shwartz and Zhang, 2013). Each row keeps a belief about its class, and
 * the weights are always Σ cost · (truth − belief) · row. There is no learning rate, and the duality gap, which is
 * the divergence of the beliefs from the predictions, says when to stop.
 */
function fitLogistic(set: TrainingSet, options: LogisticOptions, context: FitContext): LinearState {
  const { classCount } = set;
  const weights = new Float32Array(set.featureCount * classCount);
  const biases = new Float32Array(classCount);
  const rows = weightedRows(set).filter((row) => set.classes[row]!.length > 0);
  const { beliefs, costs } = startingPoint(set, options);
  const random = new Random(context.seed);
  const predicted = new Float64Array(classCount);
  const changes = new Float64Array(classCount);
  for (let epoch = 0; epoch < options.epochs; epoch++) {
    random.shuffle(rows);
    let excessGap = 0;
    for (const row of rows) {
      const vector = set.vectors[row]!;
      const belief = beliefs.subarray(row * classCount, (row + 1) * classCount);
      predicted.set(biases);
      addProducts(predicted, weights, vector);
      softmax(predicted);
      excessGap += costs[row]! * (divergence(belief, predicted) - options.tolerance);
      const stiffness = costs[row]! * (squaredLength(vector) + 1);
      const step = bestStep(belief, predicted, stiffness);
      changes.fill(0);
      for (let k = 0; k < classCount; k++) {
        const shift = step * (predicted[k]! - belief[k]!);
        // Most classes hardly move for a given row, and leaving them saves most of the update.
        if (Math.abs(shift) * stiffness < options.tolerance / 2) continue;
        belief[k]! += shift;
        biases[k]! -= costs[row]! * shift;
        changes[k] = -costs[row]! * shift;
      }
      addChanges(weights, vector, changes);
    }
    if (excessGap <= 0) break;
    context.onProgress?.((epoch + 1) / options.epochs);
  }
  return linearState(weights, biases, options.precision);
}

/** Beliefs start at the truth, which makes every weight 0. Several labels share a row equally. */
function startingPoint(set: TrainingSet, options: LogisticOptions): { beliefs: Float32Array; costs: Float64Array } {
  const factors = options.balance ? balancingFactors(set) : undefined;
  const beliefs = new Float32Array(set.vectors.length * set.classCount);
  const costs = new Float64Array(set.vectors.length);
  set.classes.forEach((classes, row) => {
    for (const classIndex of classes) {
      beliefs[row * set.classCount + classIndex] = 1 / classes.length;
      costs[row]! += (options.c * rowWeight(set, row) * (factors?.[classIndex] ?? 1)) / classes.length;
    }
  });
  return { beliefs, costs };
}

/** The generalised Kullback-Leibler divergence, since skipped moves leave a belief's sum slightly off 1. */
function divergence(belief: Float32Array, predicted: Float64Array): number {
  let sum = 0;
  for (let k = 0; k < belief.length; k++) {
    const held = belief[k]!;
    sum += predicted[k]! - held + (held > 0 ? held * Math.log(held / (predicted[k]! + TINY)) : 0);
  }
  return sum;
}

/** How far to move a belief towards the prediction: Newton's method on the dual, kept inside a bracket. */
function bestStep(belief: Float32Array, predicted: Float64Array, stiffness: number): number {
  let resistance = 0;
  for (let k = 0; k < belief.length; k++) resistance += stiffness * (predicted[k]! - belief[k]!) ** 2;
  let low = 0;
  let high = 1;
  let step = 1 / (1.5 + resistance);
  for (let attempt = 0; attempt < 30; attempt++) {
    let slope = -step * resistance;
    let curvature = resistance + TINY;
    for (let k = 0; k < belief.length; k++) {
      const direction = predicted[k]! - belief[k]!;
      const mixed = Math.max(TINY, belief[k]! + step * direction);
      slope += direction * Math.log((predicted[k]! + TINY) / mixed);
      curvature += (direction * direction) / mixed;
    }
    if (slope > 0) low = step;
    else high = step;
    const next = step + slope / curvature;
    if (Math.abs(next - step) < 0.05 * step) return Math.min(1, next);
    step = next > low && next < high ? next : low === 0 ? high / 4 : (low + high) / 2;
  }
  return low;
}

function addChanges(weights: Float32Array, vector: SparseVector, changes: Float64Array): void {
  const moved: number[] = [];
  for (let k = 0; k < changes.length; k++) if (changes[k] !== 0) moved.push(k);
  // A sweep along every class beats picking classes out, unless few have moved.
  if (moved.length * 5 > changes.length) addOuterProduct(weights, vector, changes, 1);
  else for (const k of moved) addScaled(weights, vector, changes[k]!, changes.length, k);
}
