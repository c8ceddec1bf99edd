import { numberOption } from "../options.js";
import { faintPriors, rowWeight, weightedRows } from "./class-totals.js";
import { type InvertedIndex, invertedIndex } from "./inverted-index.js";
import type { Learner, Scorer, TrainingSet } from "./learner.js";
import { type SparseVector, unitScale } from "./sparse-vector.js";

type KnnOptions = { k: number };
export type KnnState = {
  readonly k: number;
  /** Of the rows at unit length. */
  readonly index: InvertedIndex;
  readonly rowWeights: Float32Array;
  /** The classes of row r lie in `classes` from `classStarts[r]` up to `classStarts[r + 1]`. */
  readonly classStarts: Int32Array;
  readonly classes: Int32Array;
  readonly priors: Float32Array;
};

/** After Yang (1999). A score is the share of the neighbours' similarity that comes from rows of the class. */
export const knn: Learner<KnnOptions, KnnState> = {
  summary: "a vote of the most similar training rows, weighted by cosine",
  weighting: () => "tf-idf",
  needsCounts: false,
  scores: "shares",
  options: { k: numberOption(40, { min: 1, max: 1000, whole: true }, "how many neighbours vote") },
  fit: fitKnn,
  load: knnScorer,
};

function fitKnn(set: TrainingSet, { k }: KnnOptions): KnnState {
  const rows = Array.from(weightedRows(set));
  const vectors = rows.map((row) => set.vectors[row]!);
  const index = invertedIndex(vectors, set.featureCount);
  const scales = Float64Array.from(vectors, unitScale);
  for (let at = 0; at < index.values.length; at++) index.values[at]! *= scales[index.rows[at]!]!;
  const classStarts = new Int32Array(rows.length + 1);
  rows.forEach((row, at) => {
    classStarts[at + 1] = classStarts[at]! + set.classes[row]!.length;
  });
  return {
    k,
    index,
    rowWeights: Float32Array.from(rows, (row) => rowWeight(set, row)),
    classStarts,
    classes: Int32Array.from(rows.flatMap((row) => set.classes[row]!)),
    priors: faintPriors(set),
  };
}

function knnScorer({ k, index, rowWeights, classStarts, classes, priors }: KnnState): Scorer {
  const { starts, rows, values } = index;
  // Offsets from a forged file would otherwise make each page a loop of billions.
  if (!areOffsets(starts, rows.length) || !areOffsets(classStarts, classes.length)) throw new Error("bad offsets");
  const similarities = new Float64Array(rowWeights.length);
  return {
    score(vector: SparseVector): Float32Array {
      // The query's own length is left in: it changes neither the order nor the shares.
      similarities.fill(0);
      for (let at = 0; at < vector.indices.length; at++) {
        const value = vector.values[at]!;
        const end = starts[vector.indices[at]! + 1]!;
        for (let entry = starts[vector.indices[at]!]!; entry < end; entry++) {
          similarities[rows[entry]!]! += value * values[entry]!;
        }
      }
      const neighbours = mostSimilar(similarities, k);
      const votes = neighbours.map((row) => similarities[row]! * rowWeights[row]!);
      const total = votes.reduce((sum, vote) => sum + vote, 0);
      const scores = priors.slice();
      neighbours.forEach((row, rank) => {
        for (let at = classStarts[row]!; at < classStarts[row + 1]!; at++)
          scores[classes[at]!]! += votes[rank]! / total;
      });
      return scores;
    },
  };
}

function areOffsets(starts: Int32Array, length: number): boolean {
  return starts.at(-1) === length && starts.every((start, at) => start >= (starts[at - 1] ?? 0));
}

function mostSimilar(similarities: Float64Array, k: number): number[] {
  const best: number[] = [];
  let floor = 0;
  for (let row = 0; row < similarities.length; row++) {
    const similarity = similarities[row]!;
    if (similarity <= floor) continue;
    let at = Math.min(best.length, k - 1);
    for (; at > 0 && similarities[best[at - 1]!]! < similarity; at--) best[at] = best[at - 1]!;
    best[at] = row;
    if (best.length === k) floor = similarities[best[k - 1]!]!;
  }
  return best;
}
