import { numberOption } from "../options.js";
import { balancingFactors, rowsByClass, rowWeight, weightedRows } from "./class-totals.js";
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
  const pose = againstTheRest(solver, set, options);
  const weights = new Float32Array(featureCount * classCount);
  const biases = new Float32Array(classCount);
  for (let first = 0; first < classCount; first += LANES) {
    const count = Math.min(LANES, classCount - first);
    pose(first, count);
    solver.solve();
    biases.set(solver.biases.subarray(0, count), first);
    copyLanes(solver.weights, count, weights.subarray(first), classCount);
    context.onProgress?.((first + count) / classCount);
  }
  return linearState(weights, biases, options.precision);
}

/** The function gives the solver the problems of `count` classes, from `first` on. */
function againstTheRest(
  { signs, softness }: SvmSolver,
  set: TrainingSet,
  { c: cost, balance }: PenaltyOptions,
): (first: number, count: number) => void {
  const factors = balance ? balancingFactors(set) : undefined;
  const members = rowsByClass(set);
  const softnessOf = (row: number, factor: number): number =>
    Math.min(1e30, 0.5 / (cost * rowWeight(set, row) * factor));
  const ofTheRest = new Float32Array(softness.length);
  set.classes.forEach((_, row) => void ofTheRest.fill(softnessOf(row, 1), row * LANES, (row + 1) * LANES));
  return (first, count) => {
    signs.fill(-1);
    softness.set(ofTheRest);
    for (let lane = 0; lane < count; lane++) {
      members[first + lane]!.forEach((row) => {
        signs[row * LANES + lane] = 1;
        softness[row * LANES + lane] = softnessOf(row, factors?.[first + lane] ?? 1);
      });
    }
    for (let lane = count; lane < LANES; lane++) for (let at = lane; at < signs.length; at += LANES) signs[at] = 0;
  };
}

function copyLanes(source: Float32Array, count: number, target: Float32Array, targetWidth: number): void {
  for (let from = 0, to = 0; from < source.length; from += LANES, to += targetWidth) {
    target[to] = source[from]!;
    if (count > 1) target[to + 1] = source[from + 1]!;
    if (count > 2) target[to + 2] = source[from + 2]!;
    if (count > 3) target[to + 3] = source[from + 3]!;
  }
}
