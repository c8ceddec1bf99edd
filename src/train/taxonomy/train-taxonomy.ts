import { UsageError } from "../../core/errors.js";
import { FeatureCorpus } from "../../core/features/feature-corpus.js";
import { FeatureSpace } from "../../core/features/feature-space.js";
import { wordTableIn } from "../../core/features/resources.js";
import type { Classifier } from "../../core/model/classifier.js";
import { DocumentReader } from "../../core/model/document-reader.js";
import { LabelTree } from "../../core/model/label-tree.js";
import { loadClassifier } from "../../core/model/load-model.js";
import type { Recipe } from "../../core/model/recipe.js";
import { textFeaturizers } from "../default-recipes.js";
import { classifierOfContent } from "../encode-model-file.js";
import { type Example, ExampleBook } from "../example-book.js";
import { HeadTrainer } from "../head-trainer.js";
import { DEFAULT_NAME, type TrainingContext } from "../train-classifier.js";
import type { ModelOptions } from "../train-options.js";
import type { TrainingSummary } from "../training-summary.js";
import { categoryProfiles } from "./category-profiles.js";
import { CategoryTrainer } from "./category-trainer.js";
import { categoryFeaturizers, categoryWeights } from "./category-weights.js";
import { readCategories } from "./read-categories.js";

const OPTIONS = ["taxonomy", "seed", "name", "language", "flat", "giveWay", "hard"];

/** From a taxonomy and any number of pages, labelled or not, to a model. */
export async function trainTaxonomy(
  examples: Iterable<Example> | AsyncIterable<Example>,
  options: ModelOptions,
  { languages, reading, onProgress }: TrainingContext,
): Promise<Classifier> {
  checkOptions(options);
  const { seed = 0, name = DEFAULT_NAME, language, giveWay, hard } = options;
  // Choosing the parent first favours the parents with many children while the model is unsure.
  const { flat = giveWay === undefined } = options;
  const written = readCategories(options.taxonomy);
  const { resources, topics: bundled } = (await loadClassifier()).parts;
  const knowledge = wordTableIn(resources);
  const profiles = categoryProfiles(written, new DocumentReader(languages, reading), knowledge);
  const labels = profiles.categories.map(({ label }) => label);

  const fixedFeaturizers = categoryFeaturizers(profiles.keywords);
  const fixed = (await FeatureCorpus.open(fixedFeaturizers, resources)).fit(fixedFeaturizers, NO_PAGES);
  const prior = categoryWeights(profiles, await FeatureSpace.load(fixed.state(), resources), bundled);
  const recipe: Recipe = {
    blocks: [...fixedFeaturizers, ...textFeaturizers({ minPages: 1, boilerplate: 0.5, language })],
    learner: "svm",
    learnerOptions: { tolerance: 0.4 },
    ...{ answers: "one", flat, giveWay, hard },
  };
  const trainer = await HeadTrainer.open([recipe], { seed, resources });
  trainer.declare(labels);
  const book = await addPages(examples, trainer, labels);
  const unlabelled = book.labels.filter((own) => own.length === 0).length;

  const { topics, picked } = await new CategoryTrainer(trainer, recipe, prior).train(onProgress);
  const keywords = written.reduce((sum, category) => sum + category.keywords.length, 0);
  const taxonomy = { keywords, unlabelled, picked, unknownWords: profiles.unknownWords };
  const training: TrainingSummary = {
    ...book.summary(),
    lostLabels: [],
    seed,
    preset: null,
    pageKeys: book.pageKeys(),
    taxonomy,
  };
  return classifierOfContent({ name, reading, languages, topics, knowledge: knowledge.state, training });
}

const NO_PAGES = { rows: [], classes: [], classCount: 0 };

/** A page that is labelled only with a parent is as good as unlabelled. */
async function addPages(
  examples: Iterable<Example> | AsyncIterable<Example>,
  trainer: HeadTrainer,
  categories: readonly string[],
): Promise<ExampleBook> {
  const book = new ExampleBook(true);
  const tree = new LabelTree(book.spell(categories));
  for await (const example of examples) {
    const labels = book.spell(example.labels).filter((label) => isCategory(label, tree));
    const page = book.admit({ ...example, labels });
    if (page) trainer.add(page.document, [], { group: page.site, validates: labels.length > 0 });
  }
  for (const [row, labels] of book.labels.entries()) trainer.relabel(row, labels);
  return book;
}

function isCategory(label: string, tree: LabelTree): boolean {
  if (tree.indexOf(label) >= 0) return tree.children[tree.indexOf(label)]!.length === 0;
  throw new UsageError("unknown-label", `A page has the label "${label}", which the taxonomy lacks.`, {
    value: label,
    remedy: `Add it there, or write it as there, such as "${tree.classes[0]}". A folder's subfolders are labels too.`,
  });
}

function checkOptions(options: ModelOptions): void {
  const misplaced = Object.keys(options).find((name) => !OPTIONS.includes(name));
  if (misplaced === undefined) return;
  throw new UsageError("invalid-option", `The option ${misplaced} does not go with a taxonomy.`, {
    value: misplaced,
    remedy: "A taxonomy brings its own features and learner. Leave out one or the other.",
  });
}
