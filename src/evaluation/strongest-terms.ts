import type { Scorer } from "../core/learners/learner.js";
import type { Head } from "../core/model/head.js";

export interface WeightedTerm {
  term: string;
  /** How much more it speaks for the class than for the average one. Null where the model holds no such figure. */
  weight: number | null;
}

/** Blocks whose features are directions or scores, and no words. */
const WORDLESS_KINDS = ["meaning", "pieces", "fields"];

/** For each of the head's classes, the `count` terms that speak for it most. */
export function strongestTerms({ features, scorer, tree }: Head, count: number): WeightedTerm[][] {
  const best = tree.classes.map((): { term: string; weight: number }[] => []);
  const weightsOf = weightReader(scorer, best.length);
  let end = 0;
  for (const block of features.blocks) {
    const start = end;
    end += block.size;
    if (WORDLESS_KINDS.includes(block.kind)) continue;
    // The same word in the title and in the body is one term to a reader.
    const skipped = block.kind === "terms" && block.prefix ? block.prefix.length + 1 : 0;
    for (let feature = start; feature < end; feature++) {
      const weights = weightsOf(feature);
      const mean = weights.reduce((sum, weight) => sum + weight, 0) / weights.length;
      for (let at = 0; at < best.length; at++) {
        const weight = (weights[at]! - mean) * block.weight;
        const terms = best[at]!;
        if (weight <= (terms[count - 1]?.weight ?? 1e-6)) continue;
        const term = features.nameOf(feature).slice(skipped);
        const twin = terms.find((other) => other.term === term);
        if (twin) twin.weight = Math.max(twin.weight, weight);
        else terms.push({ term, weight });
        terms.sort((a, b) => b.weight - a.weight).splice(count);
      }
    }
  }
  return best;
}

/** A learner without weights is asked what it makes of a page with that one term, beside a page with none. */
function weightReader(scorer: Scorer, classCount: number): (feature: number) => Float32Array {
  const weights = new Float32Array(classCount);
  const ofNothing = scorer.score({ indices: new Int32Array(0), values: new Float32Array(0) }).slice();
  const probe = { indices: new Int32Array(1), values: Float32Array.of(1) };
  return (feature) => {
    probe.indices[0] = feature;
    const scores = scorer.weightOf ? undefined : scorer.score(probe);
    for (let at = 0; at < classCount; at++) {
      weights[at] = scores ? scores[at]! - ofNothing[at]! : scorer.weightOf!(feature, at);
    }
    return weights;
  };
}
