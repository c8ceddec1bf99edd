import { choiceOption, flagOption, numberOption } from "../options.js";
import { classSums, columnTotals } from "./class-sums.js";
import { classTotals, sumOf } from "./class-totals.js";
import type { Learner, Scorer, TrainingSet } from "./learner.js";
import { type LinearState, linearScorer } from "./linear-scorer.js";
import { demoteEmptyClasses, linearState } from "./linear-state.js";
import { positivePart, type SparseVector } from "./sparse-vector.js";

export type BayesOptions = {
  smoothing: "laplace" | "m-estimate";
  alpha: number;
  m: number;
  prior: "rows" | "words" | "uniform";
  complement: boolean;
};
export type BayesState = {
  readonly logLikelihoods: LinearState;
  /** What was counted, at `feature * classCount + class`, for people to read. Files of 0.1.0 lack it. */
  readonly counts?: { readonly indices: Int32Array; readonly values: Float32Array };
};

/** In log-odds: about two chances in a billion. */
const EMPTY_CLASS_GAP = 20;

export const bayes: Learner<BayesOptions, BayesState> = {
  summary: "multinomial naive Bayes",
  weighting: ({ complement }: BayesOptions) => (complement ? "tf-idf" : "counts"),
  needsCounts: true,
  scores: "log-odds",
  options: {
    smoothing: choiceOption(["laplace", "m-estimate"], "how a term unseen in a class gets a probability"),
    alpha: numberOption(0.2, { above: 0, max: 1e6 }, "what laplace adds to every count; 1 in the textbook"),
    m: numberOption(1000, { above: 0, max: 1e9 }, "how many imagined terms the m-estimate adds to a class"),
    prior: choiceOption(["rows", "words", "uniform"], "a class's prior: its share of rows, of words, or equal"),
    complement: flagOption(false, "learn each class from the rows outside it, which suits uneven classes"),
  },
  fit: fitBayes,
  load({ logLikelihoods }: BayesState): Scorer {
    const { score, weightOf } = linearScorer(logLikelihoods);
    return { score: (vector: SparseVector): Float32Array => score(positivePart(vector)), weightOf };
  },
};

/** The complement variant is that of Rennie et al. (2003), and has no prior. */
function fitBayes(set: TrainingSet, options: BayesOptions): BayesState {
  const { featureCount, classCount } = set;
  const counts = classSums(set, positivePart);
  const words = columnTotals(counts, classCount);
  const allWords = sumOf(words);
  const rows = classTotals(set);
  const filled = [...rows.keys()].filter((classIndex) => rows[classIndex]! > 0);
  const weights = new Float32Array(counts.length);
  const logs = new Float64Array(classCount);
  const isLaplace = options.smoothing === "laplace";
  // Laplace smoothing is the m-estimate with equal term probabilities and m = alpha · vocabulary.
  const m = isLaplace ? options.alpha * featureCount : options.m;
  for (let start = 0; start < counts.length; start += classCount) {
    const everywhere = sumOf(counts.subarray(start, start + classCount));
    // A term that no row holds would otherwise speak for the class with the fewest words.
    if (everywhere === 0) continue;
    const imagined = isLaplace ? options.alpha : (m * everywhere) / allWords;
    let mean = 0;
    for (const k of filled) {
      logs[k] = options.complement
        ? Math.log(allWords - words[k]! + m) - Math.log(everywhere - counts[start + k]! + imagined)
        : Math.log(counts[start + k]! + imagined) - Math.log(words[k]! + m);
      mean += logs[k]! / filled.length;
    }
    // Centring leaves the probabilities alone, keeps long pages precise and makes a weight readable as evidence.
    for (const k of filled) weights[start + k] = logs[k]! - mean;
  }
  const biases = new Float32Array(classCount);
  if (!options.complement && options.prior !== "uniform") {
    const sizes = options.prior === "words" && allWords > 0 ? words : rows;
    const all = sumOf(sizes);
    for (const k of filled) biases[k] = Math.max(-EMPTY_CLASS_GAP, Math.log(sizes[k]! / all));
  }
  demoteEmptyClasses(weights, biases, rows, EMPTY_CLASS_GAP);
  return { logLikelihoods: linearState(weights, biases), counts: withoutZeros(counts) };
}

function withoutZeros(table: Float64Array): SparseVector {
  const indices: number[] = [];
  for (let at = 0; at < table.length; at++) if (table[at] !== 0) indices.push(at);
  return { indices: Int32Array.from(indices), values: Float32Array.from(indices, (at) => table[at]!) };
}
