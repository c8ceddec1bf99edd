import { numberOption } from "../options.js";
import { type BayesOptions, type BayesState, bayes } from "./bayes.js";
import { dependentPairs } from "./dependent-pairs.js";
import type { FitContext, Learner, Scorer, TrainingSet } from "./learner.js";
import { positionOf, positivePart, type SparseVector } from "./sparse-vector.js";

type SemiNaiveOptions = BayesOptions & { pairs: number; candidates: number };
type SemiNaiveState = { readonly pairs: Int32Array; readonly featureCount: number; readonly bayes: BayesState };

/** After Kononenko (1991): two terms that travel together are one piece of evidence, not two. */
export const semiNaiveBayes: Learner<SemiNaiveOptions, SemiNaiveState> = {
  summary: "naive Bayes, after joining the pairs of terms that depend most on each other",
  weighting: bayes.weighting,
  needsCounts: true,
  scores: "log-odds",
  options: {
    ...bayes.options,
    pairs: numberOption(200, { max: 1500, whole: true }, "the most pairs to join"),
    candidates: numberOption(800, { min: 2, max: 3000, whole: true }, "how many of the commonest terms may pair up"),
  },
  fit(set: TrainingSet, options: SemiNaiveOptions, context: FitContext): SemiNaiveState {
    const { featureCount } = set;
    const pairs = dependentPairs(set, options.candidates, options.pairs);
    const vectors = set.vectors.map(pairJoiner(pairs, featureCount));
    const joined = { ...set, vectors, featureCount: featureCount + pairs.length / 2 };
    return { pairs, featureCount, bayes: bayes.fit(joined, options, context) };
  },
  load(state: SemiNaiveState): Scorer {
    const scorer = bayes.load(state.bayes);
    const join = pairJoiner(state.pairs, state.featureCount);
    return { ...scorer, score: (vector: SparseVector): Float32Array => scorer.score(join(vector)) };
  },
};

/** Pair p is feature `featureCount + p`. It takes the amount that its terms share, and each keeps what is left. */
function pairJoiner(pairs: Int32Array, featureCount: number): (vector: SparseVector) => SparseVector {
  return (vector: SparseVector): SparseVector => {
    const held = positivePart(vector);
    const indices = Array.from(held.indices);
    const values = Array.from(held.values);
    for (let at = 0; at < pairs.length; at += 2) {
      const first = positionOf(held.indices, pairs[at]!);
      if (held.indices[first] !== pairs[at]) continue;
      const second = positionOf(held.indices, pairs[at + 1]!);
      if (held.indices[second] !== pairs[at + 1]) continue;
      const shared = Math.min(values[first]!, values[second]!);
      values[first]! -= shared;
      values[second]! -= shared;
      indices.push(featureCount + at / 2);
      values.push(shared);
    }
    return { indices: new Int32Array(indices), values: new Float32Array(values) };
  };
}
