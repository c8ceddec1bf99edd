import { numberOption } from "../options.js";
import { addOuterProduct } from "./add-outer-product.js";
import { rowWeight, sumOf, weightedRows } from "./class-totals.js";
import type { FitContext, Learner, Scorer, TrainingSet } from "./learner.js";
import { addProducts, type LinearState, linearScorer } from "./linear-scorer.js";
import { linearState, type Precision, precisionOption } from "./linear-state.js";
import { Random } from "./random.js";
import { softmax } from "./softmax.js";
import { type SparseVector, scaled, squaredLength } from "./sparse-vector.js";

type MlpOptions = { hidden: number; epochs: number; rate: number; precision: Precision };
type MlpState = { readonly hidden: LinearState; readonly output: LinearState };

/** A small set is swept more often, as a network needs this many steps whatever it learns from. */
const MIN_STEPS = 4000;
/** Every row moves the output layer and the biases, but only a few move a given term. */
const DENSE_RATE = 0.02;
const MAX_STEP = 1;

/** One hidden layer of rectified units and a softmax, trained by back-propagation (Rumelhart et al., 1986). */
export const mlp: Learner<MlpOptions, MlpState> = {
  summary: "a feed-forward network with one hidden layer",
  weighting: () => "tf-idf",
  needsCounts: false,
  scores: "log-odds",
  options: {
    hidden: numberOption(64, { min: 1, max: 1024, whole: true }, "how many hidden units"),
    epochs: numberOption(10, { min: 1, max: 10_000, whole: true }, "sweeps over all rows; a small set gets more"),
    rate: numberOption(0.5, { above: 0, max: 2 }, "the first learning rate, which falls to 0"),
    precision: precisionOption,
  },
  fit: fitMlp,
  load(state: MlpState): Scorer {
    const hidden = linearScorer(state.hidden);
    const output = linearScorer(state.output);
    const indices = Int32Array.from(state.hidden.biases.keys());
    return {
      score: (vector: SparseVector): Float32Array =>
        output.score({ indices, values: hidden.score(vector).map((sum) => Math.max(0, sum)) }),
      // The sum over all paths, as if every unit were on.
      weightOf: (feature: number, classIndex: number): number =>
        indices.reduce((sum, unit) => sum + hidden.weightOf(feature, unit) * output.weightOf(unit, classIndex), 0),
    };
  },
};

class Layer {
  readonly weights: Float32Array;
  readonly biases: Float32Array;
  /** The units' sums going forward, and the loss's gradient by them going back. */
  readonly units: Float64Array;

  constructor(inputs: number, width: number) {
    this.weights = new Float32Array(inputs * width);
    this.biases = new Float32Array(width);
    this.units = new Float64Array(width);
  }

  forward(input: SparseVector): void {
    this.units.set(this.biases);
    addProducts(this.units, this.weights, input);
  }

  descend(input: SparseVector, rate: number, biasRate: number): void {
    addOuterProduct(this.weights, input, this.units, -rate);
    for (let unit = 0; unit < this.units.length; unit++) this.biases[unit]! -= biasRate * this.units[unit]!;
  }
}

function fitMlp(set: TrainingSet, options: MlpOptions, context: FitContext): MlpState {
  const random = new Random(context.seed);
  const hidden = new Layer(set.featureCount, options.hidden);
  const output = new Layer(options.hidden, set.classCount);
  // Input weights start at 0, so a term never seen says nothing; the random output weights tell the units apart.
  for (let unit = 0; unit < options.hidden; unit++) hidden.biases[unit] = 0.2 * random.next();
  const spread = Math.sqrt(12 / options.hidden);
  for (let at = 0; at < output.weights.length; at++) output.weights[at] = (random.next() - 0.5) * spread;

  const rows = weightedRows(set).filter((row) => set.classes[row]!.length > 0);
  const meanOf = (measure: (row: number) => number): number => sumOf(Array.from(rows, measure)) / rows.length || 1;
  const scale = 1 / meanOf((row) => Math.sqrt(squaredLength(set.vectors[row]!)));
  const meanWeight = meanOf((row) => rowWeight(set, row));
  const epochs = rows.length === 0 ? 0 : Math.max(options.epochs, Math.ceil(MIN_STEPS / rows.length));
  for (let epoch = 0; epoch < epochs; epoch++) {
    random.shuffle(rows);
    rows.forEach((row, position) => {
      const rate = options.rate * (1 - (epoch + position / rows.length) / epochs);
      const input = scaled(set.vectors[row]!, scale);
      learnRow(hidden, output, input, set.classes[row]!, (rate * rowWeight(set, row)) / meanWeight);
    });
    context.onProgress?.((epoch + 1) / epochs);
  }
  for (let at = 0; at < hidden.weights.length; at++) hidden.weights[at]! *= scale;
  return {
    hidden: linearState(hidden.weights, hidden.biases, options.precision),
    output: linearState(output.weights, output.biases),
  };
}

function learnRow(hidden: Layer, output: Layer, input: SparseVector, classes: readonly number[], rate: number): void {
  hidden.forward(input);
  const on: number[] = [];
  for (let unit = 0; unit < hidden.units.length; unit++) if (hidden.units[unit]! > 0) on.push(unit);
  const active = { indices: new Int32Array(on), values: new Float32Array(on.map((unit) => hidden.units[unit]!)) };
  output.forward(active);
  const errors = output.units;
  softmax(errors);
  for (const classIndex of classes) errors[classIndex]! -= 1 / classes.length;
  hidden.units.fill(0);
  let squared = 0;
  for (const unit of on) {
    for (let k = 0; k < errors.length; k++)
      hidden.units[unit]! += errors[k]! * output.weights[unit * errors.length + k]!;
    squared += hidden.units[unit]! ** 2;
  }
  // Clipping keeps one very long or very heavy row from throwing the network off.
  const clipped = Math.min(rate, MAX_STEP / Math.sqrt(squared * (squaredLength(input) + DENSE_RATE)));
  const outputRate = Math.min(clipped * DENSE_RATE, MAX_STEP / (squaredLength(active) + 1));
  output.descend(active, outputRate, outputRate);
  hidden.descend(input, clipped, clipped * DENSE_RATE);
}
