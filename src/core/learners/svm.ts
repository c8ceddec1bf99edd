import { numberOption } from "../options.js";
import { balancingFactors, rowWeight, weightedRows } from "./class-totals.js";
import { LANES, LaneTable } from "./lane-table.js";
import type { FitContext, Learner, TrainingSet } from "./learner.js";
import { type LinearState, linearScorer } from "./linear-scorer.js";
import { linearState, type PenaltyOptions, type Precision, penaltyOptions, precisionOption } from "./linear-state.js";
import { Random } from "./random.js";
import { squaredLength } from "./sparse-vector.js";
import { type SvmData, type SvmProblems, SvmSolver } from "./svm-solver.js";

type SvmOptions = PenaltyOptions & { tolerance: number; epochs: number; precision: Precision };

export const svm: Learner<SvmOptions, LinearState> = {
  summary: "linear support vector machine, each class against the rest",
  weighting: () => "tf-idf",
  needsCounts: false,
  scores: "margins",
  options: {
    ...penaltyOptions(1),
    tolerance: numberOption(0.1, { above: 0, max: 1 }, "stop once no row is further than this from its optimum"),
    epochs: numberOption(20, { min: 1, max: 10_000, whole: true }, "the most sweeps over all rows"),
    precision: precisionOption,
  },
  fit: fitSvm,
  load: linearScorer,
};

function fitSvm(set: TrainingSet, options: SvmOptions, context: FitContext): LinearState {
  const { featureCount, classCount } = set;
  const data: SvmData = {
    vectors: set.vectors,
    rows: weightedRows(set),
    squaredLengths: Float64Array.from(set.vectors, (vector) => squaredLength(vector) + 1),
    tolerance: options.tolerance,
    maxSweeps: options.epochs,
    random: new Random(context.seed),
  };
  const factors = options.balance ? balancingFactors(set) : undefined;
  const weights = new Float32Array(featureCount * classCount);
  const biases = new Float32Array(classCount);
  const table = new LaneTable(featureCount);
  for (let first = 0; first < classCount; first += LANES) {
    const problems = againstTheRest(set, first, options.c, factors);
    biases.set(new SvmSolver(data, problems, table).solve().subarray(0, problems.count), first);
    copyLanes(table.weights, problems.count, weights.subarray(first), classCount);
    context.onProgress?.((first + problems.count) / classCount);
  }
  return linearState(weights, biases, options.precision);
}

/** The problems of the classes from `first` on. `factors` weigh each class's own rows. */
function againstTheRest(set: TrainingSet, first: number, cost: number, factors?: ArrayLike<number>): SvmProblems {
  const count = Math.min(LANES, set.classCount - first);
  const signs = new Int8Array(set.vectors.length * LANES).fill(-1);
  const softness = new Float32Array(signs.length);
  for (const [row, classes] of set.classes.entries()) {
    const softnessAt = (factor: number): number => Math.min(1e30, 0.5 / (cost * rowWeight(set, row) * factor));
    softness.fill(softnessAt(1), row * LANES, (row + 1) * LANES);
    for (const own of classes) {
      if (own < first || own >= first + count) continue;
      signs[row * LANES + own - first] = 1;
      softness[row * LANES + own - first] = softnessAt(factors?.[own] ?? 1);
    }
  }
  return { count, signs, softness };
}

function copyLanes(source: Float32Array, count: number, target: Float32Array, targetWidth: number): void {
  for (let from = 0, to = 0; from < source.length; from += LANES, to += targetWidth) {
    for (let lane = 0; lane < count; lane++) target[to + lane] = source[from + lane]!;
  }
}
