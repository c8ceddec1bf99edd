import type { Names, Scorer, TrainingSet } from "../../src/core/learners/learner.js";
import { Random } from "../../src/core/learners/random.js";
import { chooseLearner, scorerOf } from "../../src/core/learners/registry.js";
import { argmax } from "../../src/core/learners/softmax.js";
import type { SparseVector } from "../../src/core/learners/sparse-vector.js";

export function sparse(dense: readonly number[]): SparseVector {
  const indices = Int32Array.from(dense.keys()).filter((index) => dense[index] !== 0);
  return { indices, values: Float32Array.from(indices, (index) => dense[index]!) };
}

/** Each row is its values, then its classes. */
export function setOf(rows: readonly (readonly [readonly number[], ...number[]])[]): TrainingSet {
  const classes = rows.map(([, ...own]) => own);
  return {
    vectors: rows.map(([values]) => sparse(values)),
    classes,
    featureCount: rows[0]![0].length,
    classCount: Math.max(...classes.flat()) + 1,
  };
}

export function namesOf({ featureCount, classCount }: TrainingSet): Names {
  return {
    features: Array.from({ length: featureCount }, (_, feature) => `term${feature}`),
    classes: Array.from({ length: classCount }, (_, classIndex) => `class${classIndex}`),
  };
}

export function trained(name: string, set: TrainingSet, options: object = {}, names = namesOf(set)): Scorer {
  return scorerOf(chooseLearner(name, options).fit(set, { seed: 1, names }));
}

export function accuracy(scorer: Scorer, set: TrainingSet): number {
  const right = set.vectors.filter((vector, row) => set.classes[row]!.includes(argmax(scorer.score(vector))));
  return right.length / set.vectors.length;
}

export const TOPIC_TERMS = 4;

/** Counts of 40 terms: class c always holds term 4c and often the next three; terms 30 to 38 are noise, 39 is never used. */
export function topicRows(classes: readonly (readonly number[])[], copies: number, seed = 1): TrainingSet {
  const random = new Random(seed);
  const rows = Array.from({ length: copies * classes.length }, (_, row): [number[], ...number[]] => {
    const own = classes[row % classes.length]!;
    const values = Array.from({ length: 40 }, (_, term): number => {
      if (term >= 30) return term < 39 ? random.below(2) : 0;
      if (!own.includes(Math.floor(term / TOPIC_TERMS))) return 0;
      return term % TOPIC_TERMS === 0 ? 3 + random.below(2) : random.below(3);
    });
    return [values, ...own];
  });
  return setOf(rows);
}

/** Real values of either sign, with classes that overlap. */
export function noisyRows(count: number, classCount: number, seed = 1): TrainingSet {
  const random = new Random(seed);
  return setOf(
    Array.from({ length: count }, (_, row): [number[], number] => {
      const value = (term: number): number => random.next() - 0.5 + (term % classCount === row % classCount ? 0.35 : 0);
      return [
        Array.from({ length: 2 * classCount }, (_, term) => (random.below(5) > 0 ? value(term) : 0)),
        row % classCount,
      ];
    }),
  );
}
