import { UsageError } from "../../core/errors.js";
import type { Classifier } from "../../core/model/classifier.js";
import { LabelTree } from "../../core/model/label-tree.js";
import type { Example } from "../example-book.js";
import type { TrainingContext } from "../train-classifier.js";
import type { ModelOptions } from "../train-options.js";
import { answeredLabels } from "./category-profiles.js";
import { unknownLabel } from "./lesson.js";
import { readCategories } from "./read-categories.js";
import { teach } from "./teach.js";
import { TeachingPages } from "./teaching-pages.js";

const OPTIONS = ["taxonomy", "seed", "name", "language", "flat", "giveWay", "hard"];

/** From a taxonomy and any number of pages, labelled or not, to a model. */
export async function trainTaxonomy(
  examples: Iterable<Example> | AsyncIterable<Example>,
  options: ModelOptions,
  { onProgress }: TrainingContext,
): Promise<Classifier> {
  checkOptions(options);
  const { seed, name, language, flat, giveWay, hard } = options;
  const categories = readCategories(options.taxonomy);
  const pages = await TeachingPages.open({ language });
  const { book } = pages;
  const tree = new LabelTree(book.spell(answeredLabels(categories)));
  for await (const example of examples) {
    pages.admit({ ...example, labels: book.spell(example.labels).filter((label) => isAnswered(label, tree)) });
  }
  const lesson = { categories, labels: new Map(book.labels.entries()), scoresAllLabels: true, seed };
  return (await teach(pages, lesson, { flat, giveWay, hard, onProgress })).toModel(name);
}

/** A page that is labelled only with a parent is as good as unlabelled. */
function isAnswered(label: string, tree: LabelTree): boolean {
  if (tree.indexOf(label) < 0) throw unknownLabel(label, tree.classes);
  return tree.children[tree.indexOf(label)]!.length === 0;
}

function checkOptions(options: ModelOptions): void {
  const misplaced = Object.keys(options).find((name) => !OPTIONS.includes(name));
  if (misplaced === undefined) return;
  throw new UsageError("invalid-option", `The option ${misplaced} does not go with a taxonomy.`, {
    value: misplaced,
    remedy: "A taxonomy brings its own features and learner. Leave out one or the other.",
  });
}
