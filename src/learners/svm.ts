import { balancingFactors, rowWeight, weightedRows } from "./class-totals.js";
import type { FitContext, Learner, TrainingSet } from "./learner.js";
import { type LinearState, linearScorer } from "./linear-scorer.js";
import { linearState, type Precision, precisionOption } from "./linear-state.js";
import { numberOption } from "./option-specs.js";
import { type PenaltyOptions, penaltyOptions } from "./penalty-options.js";
import { Random } from "./random.js";
import { squaredLength } from "./sparse-vector.js";
import { LANES, type SvmData, type SvmProblem, solveSvms } from "./svm-solver.js";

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
    featureCount,
    tolerance: options.tolerance,
    maxSweeps: options.epochs,
    random: new Random(context.seed),
  };
  const factors = options.balance ? balancingFactors(set) : undefined;
  const weights = new Float32Array(featureCount * classCount);
  const biases = new Float32Array(classCount);
  for (let first = 0; first < classCount; first += LANES) {
    const width = Math.min(LANES, classCount - first);
    const problems = Array.from({ length: width }, (_, lane) =>
      againstTheRest(set, first + lane, options.c, factors?.[first + lane] ?? 1),
    );
    const solved = solveSvms(data, problems);
    for (let feature = 0; feature < featureCount; feature++) {
      for (let lane = 0; lane < width; lane++) {
        weights[feature * classCount + first + lane] = solved[feature * LANES + lane]!;
      }
    }
    biases.set(solved.subarray(featureCount * LANES, featureCount * LANES + width), first);
    context.onProgress?.((first + width) / classCount);
  }
  return linearState(weights, biases, options.precision);
}

function againstTheRest(set: TrainingSet, classIndex: number, cost: number, ownFactor: number): SvmProblem {
  const signs = new Int8Array(set.vectors.length);
  const softness = new Float32Array(set.vectors.length);
  for (let row = 0; row < signs.length; row++) {
    const isOwn = set.classes[row]!.includes(classIndex);
    signs[row] = isOwn ? 1 : -1;
    softness[row] = Math.min(1e30, 0.5 / (cost * rowWeight(set, row) * (isOwn ? ownFactor : 1)));
  }
  return { signs, softness };
}
