import { numberOption } from "../options.js";
import { classSums, columnTotals } from "./class-sums.js";
import { faintPriors, sumOf } from "./class-totals.js";
import type { Learner, Scorer, TrainingSet } from "./learner.js";
import { argmax } from "./softmax.js";
import { positivePart, type SparseVector } from "./sparse-vector.js";

type TermMajorityOptions = { terms: number };
/** `owners` holds the class of each feature, or −1 where it was not selected. */
type TermMajorityState = { readonly owners: Int32Array; readonly priors: Float32Array };

/** How much a class's other terms count: enough to settle a tie, and no more. */
const TIE_BREAK = 1e-3;

export const termMajority: Learner<TermMajorityOptions, TermMajorityState> = {
  summary: "the class that owns the page's most repeated selected term",
  weighting: () => "counts",
  needsCounts: true,
  scores: "shares",
  options: { terms: numberOption(100, { min: 1, max: 1e6, whole: true }, "the most terms that a class owns") },
  fit: fitTermMajority,
  load: termMajorityScorer,
};

/** A term belongs to the class where it is the largest share of the words. Common and exclusive terms are selected. */
function fitTermMajority(set: TrainingSet, options: TermMajorityOptions): TermMajorityState {
  const { featureCount, classCount } = set;
  // Roots keep a word that one page repeats endlessly from passing for a word of its class.
  const counts = classSums(set, (vector) => {
    const { indices, values } = positivePart(vector);
    return { indices, values: values.map(Math.sqrt) };
  });
  const words = columnTotals(counts, classCount);
  const merits = new Float64Array(featureCount);
  const owned = Array.from({ length: classCount }, (): number[] => []);
  const shares = new Float64Array(classCount);
  for (let feature = 0; feature < featureCount; feature++) {
    for (let k = 0; k < classCount; k++) shares[k] = counts[feature * classCount + k]! / (words[k]! || 1);
    const owner = argmax(shares);
    if (!(shares[owner]! > 0)) continue;
    merits[feature] = shares[owner]! * (shares[owner]! / sumOf(shares)) ** 3;
    owned[owner]!.push(feature);
  }
  const owners = new Int32Array(featureCount).fill(-1);
  owned.forEach((features, owner) => {
    for (const feature of features.sort((a, b) => merits[b]! - merits[a]!).slice(0, options.terms))
      owners[feature] = owner;
  });
  return { owners, priors: faintPriors(set) };
}

function termMajorityScorer({ owners, priors }: TermMajorityState): Scorer {
  return {
    score({ indices, values }: SparseVector): Float32Array {
      const peaks = new Float64Array(priors.length);
      const sums = new Float64Array(priors.length);
      for (let at = 0; at < indices.length; at++) {
        const owner = owners[indices[at]!]!;
        if (owner < 0 || values[at]! <= 0) continue;
        peaks[owner] = Math.max(peaks[owner]!, values[at]!);
        sums[owner]! += values[at]!;
      }
      const allPeaks = sumOf(peaks) || 1;
      const allSums = sumOf(sums) || 1;
      return priors.map((prior, k) => prior + (peaks[k]! / allPeaks) * (1 + TIE_BREAK * (sums[k]! / allSums - 1)));
    },
    weightOf: (feature: number, classIndex: number): number => (owners[feature] === classIndex ? 1 : 0),
  };
}
