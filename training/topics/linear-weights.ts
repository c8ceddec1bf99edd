import type { LinearState } from "../../dist/learners/linear-scorer.js";
import { addProducts } from "../../dist/learners/linear-scorer.js";
import { chooseLearner } from "../../dist/learners/registry.js";
import type { SparseVector } from "../../dist/learners/sparse-vector.js";

export interface Example {
  readonly vector: SparseVector;
  readonly classes: readonly number[];
  readonly weight: number;
}

/** Linear models over the same features add up, so any number of them cost no more to run than one. */
export class LinearWeights {
  readonly weights: Float32Array;
  readonly biases: Float32Array;

  constructor(
    readonly featureCount: number,
    readonly classCount: number,
  ) {
    this.weights = new Float32Array(featureCount * classCount);
    this.biases = new Float32Array(classCount);
  }

  /** Adds a fitted learner. With `groupOf` it learns groups of classes, and each class gets its group's weights. */
  addFitted(
    factor: number,
    learner: "svm" | "logistic",
    options: object,
    examples: readonly Example[],
    groupOf: ArrayLike<number> = [...this.biases.keys()],
  ): this {
    const { featureCount, classCount } = this;
    const groupCount = Math.max(...Array.from(groupOf)) + 1;
    const set = {
      vectors: examples.map(({ vector }) => vector),
      classes: examples.map(({ classes }) => [...new Set(classes.map((classIndex) => groupOf[classIndex]!))]),
      weights: Float32Array.from(examples, ({ weight }) => weight),
      featureCount,
      classCount: groupCount,
    };
    const { weights, biases } = chooseLearner(learner, options).fit(set, { seed: 0 }).state as LinearState;
    for (let feature = 0; feature < featureCount; feature++) {
      for (let at = 0; at < classCount; at++) {
        this.weights[feature * classCount + at]! += factor * weights[feature * groupCount + groupOf[at]!]!;
      }
    }
    for (let at = 0; at < classCount; at++) this.biases[at]! += factor * biases[groupOf[at]!]!;
    return this;
  }

  add(factor: number, other: LinearWeights): this {
    for (let at = 0; at < this.weights.length; at++) this.weights[at]! += factor * other.weights[at]!;
    for (let at = 0; at < this.classCount; at++) this.biases[at]! += factor * other.biases[at]!;
    return this;
  }

  score(vector: SparseVector): Float32Array {
    const sums = Float64Array.from(this.biases);
    addProducts(sums, this.weights, vector);
    return Float32Array.from(sums);
  }
}
