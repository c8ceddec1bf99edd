import { numberOption } from "../options.js";
import { balancingFactors, rowWeight, weightedRows } from "./class-totals.js";
import type { FitContext, Learner, TrainingSet } from "./learner.js";
import { type LinearState, linearScorer } from "./linear-scorer.js";
import { linearState, type PenaltyOptions, type Precision, penaltyOptions, precisionOption } from "./linear-state.js";
import { Random } from "./random.js";
import { LANES, SvmSolver } from "./svm-solver.js";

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
  const { vectors, featureCount, classCount } = set;
  const { tolerance, epochs: maxSweeps } = options;
  const random = new Random(context.seed);
  const solver = new SvmSolver({ vectors, featureCount, rows: weightedRows(set), tolerance, maxSweeps, random });
  const factors = options.balance ? balancingFactors(set) : undefined;
  const weights = new Float32Array(featureCount * classCount);
  const biases = new Float32Array(classCount);
  for (let first = 0; first < classCount; first += LANES) {
    const count = Math.min(LANES, classCount - first);
    poseAgainstTheRest(solver, set, first, options.c, factors);
    solver.solve();
    biases.set(solver.biases.subarray(0, count), first);
    copyLanes(solver.weights, count, weights.subarray(first), classCount);
    context.onProgress?.((first + count) / classCount);
  }
  return linearState(weights, biases, options.precision);
}

/** Gives the solver the problems of the classes from `first` on. `factors` weigh each class's own rows. */
function poseAgainstTheRest(
  { signs, softness }: SvmSolver,
  set: TrainingSet,
  first: number,
  cost: number,
  factors?: Float64Array,
): void {
  for (let row = 0, at = 0; row < set.classes.length; row++) {
    const classes = set.classes[row]!;
    const rowCost = cost * rowWeight(set, row);
    for (let own = first; own < first + LANES; own++, at++) {
      const isOwn = classes.includes(own);
      signs[at] = isOwn ? 1 : own < set.classCount ? -1 : 0;
      softness[at] = Math.min(1e30, 0.5 / (isOwn && factors ? rowCost * factors[own]! : rowCost));
    }
  }
}

function copyLanes(source: Float32Array, count: number, target: Float32Array, targetWidth: number): void {
  for (let from = 0, to = 0; from < source.length; from += LANES, to += targetWidth) {
    for (let lane = 0; lane < count; lane++) target[to + lane] = source[from + lane]!;
  }
}
