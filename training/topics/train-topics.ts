import type { BlockRecipe } from "../../dist/features/block-recipe.js";
import { FeatureCorpus } from "../../dist/features/feature-corpus.js";
import { FeatureSpace } from "../../dist/features/feature-space.js";
import type { Resources } from "../../dist/features/resources.js";
import { linearState } from "../../dist/learners/linear-state.js";
import type { SparseVector } from "../../dist/learners/sparse-vector.js";
import { assignFolds } from "../../dist/model/assign-folds.js";
import type { ScoredRow } from "../../dist/model/fit-one-label-calibration.js";
import type { HeadState } from "../../dist/model/head.js";
import { LabelTree } from "../../dist/model/label-tree.js";
import { calibrate } from "./calibrate.js";
import { type Example, LinearWeights } from "./linear-weights.js";
import { readTopicData, type TopicData, type TopicSources } from "./topic-data.js";

const FIELDS_WEIGHT = 0.55;
const BLOCKS: BlockRecipe[] = [
  { kind: "concepts", unitLength: false, prefix: "" },
  { kind: "fields", unitLength: false, weight: FIELDS_WEIGHT, prefix: "field" },
  { kind: "meaning", unitLength: false, weight: 0.8, options: { softness: 6 } },
];

/** The model is a sum of linear models. Their shares were chosen by cross-validation over the sites of pages/train. */
const SHARES = { children: 1, roots: 0.5, texts: 0.08, fields: 0.2 };
const SVM = { c: 0.6, tolerance: 0.3 };
/** Few real pages belong to a root and none of its children, though many of the short texts do. */
const BARE_ROOT_PENALTY = 0.25;
const FOLDS = 5;

/** Trains the head that tells a page's topics, and calibrates it on sites held out of the labelled pages. */
export async function trainTopics(sources: Omit<TopicSources, "features">, resources: Resources): Promise<HeadState> {
  const { classes } = sources;
  const corpus = await FeatureCorpus.open(BLOCKS, resources);
  const features = corpus.fit(BLOCKS, { rows: [], classes: [], classCount: 0 }).state();
  const space = await FeatureSpace.load(features, resources);
  const data = readTopicData({ ...sources, features: space });
  const tree = new LabelTree(classes);
  const { written } = data;
  const blank = (): LinearWeights => new LinearWeights(space.size, classes.length);

  const firstField = features[0]!.size;
  const ownFields = blank();
  for (const at of classes.keys()) ownFields.weights[(firstField + at) * classes.length + at] = 1 / FIELDS_WEIGHT;
  const guide = blank()
    .addFitted(1, "svm", SVM, written)
    .addFitted(1, "svm", SVM, written, tree.rootOfClass)
    .add(1, ownFields);
  const texts = labelTexts(data.texts, guide, firstField + classes.length);
  const general = blank()
    .addFitted(SHARES.texts, "logistic", { c: 6, epochs: 3 }, [...texts, ...written])
    .add(SHARES.fields, ownFields);
  for (const [at, name] of classes.entries()) if (!name.includes("/")) general.biases[at]! -= BARE_ROOT_PENALTY;
  const withPages = (pages: readonly Example[]): LinearWeights =>
    blank()
      .addFitted(SHARES.children, "svm", { ...SVM, balance: false }, [...pages, ...data.relabelled, ...written])
      .addFitted(SHARES.roots, "svm", SVM, [...pages, ...data.relabelled, ...written], tree.rootOfClass)
      .add(1, general);

  const heldOut = crossValidate(data.pages, withPages);
  const { rules, accuracy } = calibrate(heldOut, tree);
  const { weights, biases } = withPages(data.pages);
  return {
    classes,
    features,
    learners: {
      ofClasses: { learner: "svm", state: linearState(weights, biases, "int8") },
      ofRoots: null,
      rootWeight: 0,
      givesShares: false,
    },
    ...rules,
    recipe: { blocks: BLOCKS, learner: "svm", answers: "one", giveWay: rules.giveWay },
    validation: { measure: "accuracy", score: accuracy, rows: heldOut.length },
  };
}

/** Gives each text the likeliest of the topics that its own label allows. Without the dense part, they train faster. */
function labelTexts(texts: TopicData["texts"], guide: LinearWeights, sparseSize: number): Example[] {
  return texts.map(({ vector, allowed, weight }) => {
    const scores = guide.score(vector);
    const best = allowed.reduce((leader, at) => (scores[at]! > scores[leader]! ? at : leader));
    const isDoubtful = Math.max(...scores) - scores[best]! > 0.8;
    return { vector: firstFeatures(vector, sparseSize), classes: [best], weight: isDoubtful ? 0.4 * weight : weight };
  });
}

function firstFeatures({ indices, values }: SparseVector, count: number): SparseVector {
  const end = indices.findLastIndex((feature) => feature < count) + 1;
  return { indices: indices.subarray(0, end), values: values.subarray(0, end) };
}

function crossValidate(pages: TopicData["pages"], trainOn: (pages: readonly Example[]) => LinearWeights): ScoredRow[] {
  const sites = pages.map(({ site }) => site);
  const folds = assignFolds(
    pages.map(({ site, classes }) => ({ group: sites.indexOf(site), stratum: classes[0]! })),
    FOLDS,
    0,
  );
  return Array.from({ length: FOLDS }, (_, fold) => {
    const model = trainOn(pages.filter((_page, at) => folds[at] !== fold));
    return pages
      .filter((_page, at) => folds[at] === fold)
      .map(({ vector, classes }) => ({ scores: model.score(vector), classes }));
  }).flat();
}
