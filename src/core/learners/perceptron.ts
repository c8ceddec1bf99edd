import { numberOption } from "../options.js";
import { classTotals, rowWeight, weightedRows } from "./class-totals.js";
import type { FitContext, Learner, TrainingSet } from "./learner.js";
import { addProducts, type LinearState, linearScorer } from "./linear-scorer.js";
import { demoteEmptyClasses, linearState, type Precision, precisionOption } from "./linear-state.js";
import { Random } from "./random.js";
import { addScaled, squaredLength } from "./sparse-vector.js";

type PerceptronOptions = { epochs: number; margin: number; precision: Precision };

/** The square of the constant feature that carries the bias. At 1 it would drown rows of unit length. */
const BIAS_RATE = 0.01;

export const perceptron: Learner<PerceptronOptions, LinearState> = {
  summary: "the averaged perceptron, which learns from its mistakes",
  weighting: () => "tf-idf",
  needsCounts: false,
  scores: "margins",
  options: {
    epochs: numberOption(10, { min: 1, max: 10_000, whole: true }, "the most sweeps over all rows"),
    margin: numberOption(1, { max: 1000 }, "a win by less than this, times the row's squared length, is a mistake"),
    precision: precisionOption,
  },
  fit: fitPerceptron,
  load: linearScorer,
};

/** The average over all steps (Freund and Schapire, 1999) is kept by weighing each update by the steps left. */
function fitPerceptron(set: TrainingSet, options: PerceptronOptions, context: FitContext): LinearState {
  const { classCount } = set;
  const current = { weights: new Float32Array(set.featureCount * classCount), biases: new Float32Array(classCount) };
  const average = { weights: current.weights.slice(), biases: current.biases.slice() };
  const totals = classTotals(set);
  const rows = weightedRows(set);
  const random = new Random(context.seed);
  const scores = new Float64Array(classCount);
  const steps = options.epochs * rows.length;
  let stepsLeft = steps;

  const update = (row: number, classIndex: number, sign: number): void => {
    const amount = sign * rowWeight(set, row);
    addScaled(current.weights, set.vectors[row]!, amount, classCount, classIndex);
    addScaled(average.weights, set.vectors[row]!, (amount * stepsLeft) / steps, classCount, classIndex);
    current.biases[classIndex]! += BIAS_RATE * amount;
    average.biases[classIndex]! += (BIAS_RATE * amount * stepsLeft) / steps;
  };

  for (let mistakes = 1; mistakes > 0 && stepsLeft > 0; ) {
    mistakes = 0;
    random.shuffle(rows);
    for (const row of rows) {
      const own = set.classes[row]!;
      scores.set(current.biases);
      addProducts(scores, current.weights, set.vectors[row]!);
      const rival = strongestRival(scores, own, totals);
      const margin = options.margin * squaredLength(set.vectors[row]!);
      for (const classIndex of own) {
        if (rival < 0 || scores[classIndex]! > scores[rival]! + margin) continue;
        update(row, classIndex, 1);
        update(row, rival, -1);
        mistakes++;
      }
      stepsLeft--;
    }
    context.onProgress?.(1 - stepsLeft / steps);
  }
  demoteEmptyClasses(average.weights, average.biases, totals, 1);
  return linearState(average.weights, average.biases, options.precision);
}

function strongestRival(scores: Float64Array, own: readonly number[], totals: Float64Array): number {
  let rival = -1;
  for (let k = 0; k < scores.length; k++) {
    if ((rival < 0 || scores[k]! > scores[rival]!) && totals[k]! > 0 && !own.includes(k)) rival = k;
  }
  return rival;
}
