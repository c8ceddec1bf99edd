import { numberOption } from "../options.js";
import { classSums } from "./class-sums.js";
import { classTotals, sumOf } from "./class-totals.js";
import type { Learner, Scorer, TrainingSet } from "./learner.js";
import { type LinearState, linearScorer } from "./linear-scorer.js";
import { demoteEmptyClasses, linearState, type Precision, precisionOption } from "./linear-state.js";
import { type SparseVector, unitVector } from "./sparse-vector.js";

type RocchioOptions = { alpha: number; beta: number; precision: Precision };
type RocchioState = { readonly prototypes: LinearState };

/** Rocchio's (1971) relevance feedback as a classifier. A score is the cosine to the class's prototype. */
export const rocchio: Learner<RocchioOptions, RocchioState> = {
  summary: "the nearest class prototype, by cosine",
  weighting: () => "tf-idf",
  needsCounts: false,
  scores: "margins",
  options: {
    alpha: numberOption(16, { above: 0, max: 1e6 }, "the weight of a class's own mean"),
    beta: numberOption(4, { max: 1e6 }, "the weight of the mean of the other rows, which is subtracted"),
    precision: precisionOption,
  },
  fit: fitRocchio,
  load({ prototypes }: RocchioState): Scorer {
    const { score, weightOf } = linearScorer(prototypes);
    return { score: (vector: SparseVector): Float32Array => score(unitVector(vector)), weightOf };
  },
};

function fitRocchio(set: TrainingSet, { alpha, beta, precision }: RocchioOptions): RocchioState {
  const { classCount } = set;
  const sums = classSums(set, unitVector);
  const totals = classTotals(set);
  const all = sumOf(totals);
  const weights = new Float32Array(sums.length);
  const squares = new Float64Array(classCount);
  for (let start = 0; start < sums.length; start += classCount) {
    const everywhere = sumOf(sums.subarray(start, start + classCount));
    for (let k = 0; k < classCount; k++) {
      if (totals[k] === 0) continue;
      const own = sums[start + k]!;
      const others = all > totals[k]! ? (everywhere - own) / (all - totals[k]!) : 0;
      weights[start + k] = (alpha * own) / totals[k]! - beta * others;
      squares[k]! += weights[start + k]! ** 2;
    }
  }
  const lengths = squares.map((square) => Math.sqrt(square) || 1);
  for (let at = 0; at < weights.length; at++) weights[at]! /= lengths[at % classCount]!;
  const biases = new Float32Array(classCount);
  demoteEmptyClasses(weights, biases, totals, 1);
  return { prototypes: linearState(weights, biases, precision) };
}
