import { printTable } from "../../bench/support/print-table.js";
import { addOuterProduct } from "../../dist/core/learners/add-outer-product.js";
import { addProducts, type LinearState, linearScorer } from "../../dist/core/learners/linear-scorer.js";
import { linearState } from "../../dist/core/learners/linear-state.js";
import { Random } from "../../dist/core/learners/random.js";
import { argmax, softmax } from "../../dist/core/learners/softmax.js";
import type { SparseVector } from "../../dist/core/learners/sparse-vector.js";
import type { Classifier } from "../../dist/core/model/classifier.js";
import type { FrontState } from "../../dist/core/model/front-judge.js";
import type { Head } from "../../dist/core/model/head.js";
import { FOLDS, foldOf, narrowed, weightiest } from "../fit-examples.js";
import { type FrontLesson, frontLessons } from "./front-lessons.js";

interface ReadLesson {
  readonly source: FrontLesson["source"];
  readonly fold: number;
  /** Places among the tree's roots, as in the arrays below. */
  readonly roots: readonly number[];
  readonly vector: SparseVector;
  /** The logarithms of the roots' probabilities by the topic head. */
  readonly before: Float32Array;
  readonly target: Float32Array;
}

/** Chosen by cross-validation, like the figures below. */
const WEIGHTS: Record<FrontLesson["source"], number> = {
  real: 1,
  flattened: 0.5,
  written: 0.4,
  industry: 0.2,
  kept: 0.1,
};
/** Nothing else holds the shifts back, so these two are the penalty too. */
const EPOCHS = 10;
const FIRST_RATE = 0.15;
/** A concept is in few pages, so its weights are held back less than those of the fields and the meaning. */
const CONCEPT_GAIN = 3;
/** As many as the model file has room for. */
const FEATURE_COUNT = 1200;
/** A feature is worth its place by its weights, and by this power of how much the front pages use it. */
const USE_POWER = 0.3;
const FIRST_OF_TWO = 0.6;

/** Trains how the roots of a model's topic head shift on a front page. */
export function trainFronts(dataFolder: string, model: Classifier): FrontState {
  const lessons = readLessons(dataFolder, model);
  crossValidate(lessons, model.parts.topics);
  return fitFronts(lessons, model.parts.topics);
}

function readLessons(dataFolder: string, { reader, parts: { topics: head } }: Classifier): ReadLesson[] {
  const rootIds = head.tree.roots.map((root) => head.labels[root]!);
  const lessons: ReadLesson[] = [];
  for (const { source, row, roots: ids, group } of frontLessons(dataFolder)) {
    const { document, status } = reader.read(row);
    if (status !== "ok") continue;
    const unknown = ids.find((id) => !rootIds.includes(id));
    if (unknown !== undefined) throw new Error(`A front page has the unknown root ${unknown}`);
    const roots = ids.map((id) => rootIds.indexOf(id));
    const { indices, values } = head.features.vectorOf(document);
    const vector = { indices: indices.slice(), values: values.slice() };
    const { probabilities } = head.decide(head.scorer.score(vector));
    const own = Float32Array.from(head.tree.roots, (root) => probabilities[root]!);
    const target = source === "kept" ? own : targetOf(roots, own.length);
    lessons.push({ source, fold: foldOf(group), roots, vector, before: own.map(Math.log), target });
  }
  return lessons;
}

function targetOf([first, second]: readonly number[], rootCount: number): Float32Array {
  const target = new Float32Array(rootCount);
  target[first!]! += FIRST_OF_TWO;
  target[second ?? first!]! += 1 - FIRST_OF_TWO;
  return target;
}

/** Fits once to find the features that count, and again to those alone. */
function fitFronts(plain: readonly ReadLesson[], { features: { blocks, size } }: Head): FrontState {
  const gainOf = (feature: number): number => (feature < blocks[0]!.size ? CONCEPT_GAIN : 1);
  const lessons = plain.map(({ vector: { indices, values }, ...labels }) => {
    return { ...labels, vector: { indices, values: values.map((value, at) => value * gainOf(indices[at]!)) } };
  });
  const uses = new Float32Array(size);
  for (const { vector } of lessons.filter(({ source }) => source !== "kept")) {
    for (const [at, feature] of vector.indices.entries()) uses[feature]! += vector.values[at]! ** 2;
  }
  const worths = uses.map((use) => use ** USE_POWER);
  const features = weightiest([fitShifts(lessons, size)], worths, FEATURE_COUNT);
  const { weights, biases } = fitShifts(narrowed(lessons, features), features.length);
  const gained = Float32Array.from(weights, (weight, at) => weight * gainOf(features[Math.floor(at / biases.length)]!));
  return { features, shifts: linearState(gained, biases, "int8") };
}

/** A logistic regression that starts from the head's own scores, which the learners cannot, by stochastic descent. */
function fitShifts(lessons: readonly ReadLesson[], featureCount: number): LinearState {
  const biases = new Float32Array(lessons[0]!.target.length);
  const weights = new Float32Array(featureCount * biases.length);
  const [order, random] = [[...lessons.keys()], new Random(1)];
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    random.shuffle(order);
    for (const [done, at] of order.entries()) {
      const { source, vector, before, target } = lessons[at]!;
      const scores = new Float64Array(before);
      addProducts(scores, weights, vector);
      softmax(scores);
      const errors = scores.map((probability, root) => probability - target[root]!);
      const rate = FIRST_RATE * (1 - (epoch + done / order.length) / EPOCHS);
      addOuterProduct(weights, vector, errors, -rate * WEIGHTS[source]);
    }
  }
  return linearState(weights, biases);
}

/** The head has learnt from the kept texts, so for them only the change means anything. */
function crossValidate(lessons: readonly ReadLesson[], head: Head): void {
  const outcomes = FOLDS.flatMap((heldOut) => {
    const others = lessons.filter(({ fold }) => fold !== heldOut);
    const { features, shifts } = fitFronts(others, head);
    const scorer = linearScorer(shifts);
    const labelled = lessons.filter(({ fold, roots }) => fold === heldOut && roots.length > 0);
    return narrowed(labelled, features).map(({ source, roots, vector, before }) => {
      const after = scorer.score(vector).map((shift, root) => shift + before[root]!);
      return { source, before: roots.includes(argmax(before)), after: roots.includes(argmax(after)) };
    });
  });
  printTable(
    ["held out", "texts", "root before", "root after"],
    Object.keys(WEIGHTS).map((name) => {
      const some = outcomes.filter(({ source }) => source === name);
      const shares = (["before", "after"] as const).map((key) => some.filter((one) => one[key]).length / some.length);
      return [name, some.length, ...shares];
    }),
  );
}
