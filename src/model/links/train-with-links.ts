import { WebtaxonError } from "../../errors.js";
import type { Document } from "../../features/document.js";
import { LINK_LIMITS } from "../../features/links/limits.js";
import { argmax } from "../../learners/softmax.js";
import type { Classifier } from "../classifier.js";
import { classifierOfContent } from "../classifier-of-content.js";
import { profileOf } from "../corpus-profile.js";
import { type AdmittedPage, type Example, ExampleBook } from "../example-book.js";
import { loadHead } from "../head.js";
import { HeadTrainer } from "../head-trainer.js";
import { loadClassifier } from "../load-model.js";
import { planRecipes } from "../plan-recipes.js";
import type { Recipe } from "../recipe.js";
import { DEFAULT_NAME, type TrainingContext } from "../train-classifier.js";
import type { ModelOptions } from "../train-options.js";
import { TRAINING_LIMITS } from "../training-limits.js";
import { firstTopic } from "./first-topic.js";
import { LinkGraph } from "./link-graph.js";
import { isLinkBlock } from "./link-recipes.js";
import { pageCard } from "./page-card.js";

/** Roughly how much of the fitting is done when the first pass has been trained, and when it has named every page. */
const SHARES = { firstPass: 0.5, topics: 0.7 };

/** Trains a first pass on each page alone, and then the model on each page among its neighbours. */
export async function trainWithLinks(
  examples: AsyncIterable<Example>,
  options: ModelOptions,
  { languages, reading, onProgress }: TrainingContext,
): Promise<Classifier> {
  const { seed = 0, preset = null, name = DEFAULT_NAME } = options;
  const book = new ExampleBook();
  const { pages, unlabelled } = await holdPages(examples, book);
  const profile = profileOf(pages.slice(0, TRAINING_LIMITS.profiledPages).map(({ document }) => document));
  const planned = await planRecipes(profile, options);
  const resources = options.knowledge ? (await loadClassifier()).parts.resources : {};
  const open = (recipes: readonly Recipe[], from: number, to: number): Promise<HeadTrainer> =>
    HeadTrainer.open(recipes, { seed, resources, onProgress: (share) => onProgress?.(from + share * (to - from)) });

  const first = await open(distinct(planned.map(withoutLinks)), 0, SHARES.firstPass);
  for (const [row, { document, site }] of pages.entries()) first.add(document, book.labels[row]!, { group: site });
  const firstPass = await first.train();
  const heldOutTopics = await predictOutOfFold(first, firstPass.recipe, () => onProgress?.(SHARES.firstPass));
  const cards = pages.map(({ document }, row) => pageCard(document.page, heldOutTopics.get(row)));
  const firstHead = await loadHead(firstPass, resources);
  for (const document of unlabelled) cards.push(pageCard(document.page, firstTopic(firstHead, document)));
  const graph = new LinkGraph(cards.map((card) => [card]));

  // The page's own blocks stay as the first pass has tuned them.
  const recipes = distinct(
    planned.map(({ blocks }) => ({
      ...firstPass.recipe,
      blocks: [...firstPass.recipe.blocks, ...blocks.filter(isLinkBlock)],
    })),
  );
  const second = await open(recipes, SHARES.topics, 1);
  for (const [row, { document, site }] of pages.entries()) {
    second.add({ ...document, ...graph.surroundingsOf(cards[row]!) }, book.labels[row]!, { group: site });
  }
  const topics = await second.train();
  const training = { ...book.summary(), seed, preset };
  const knowledge = resources.knowledge?.state;
  return classifierOfContent({ name, reading, languages, topics, firstPass, knowledge, training });
}

/** Pages without a label teach nothing, but are neighbours all the same. */
async function holdPages(
  examples: AsyncIterable<Example>,
  book: ExampleBook,
): Promise<{ pages: AdmittedPage[]; unlabelled: Document[] }> {
  const pages: AdmittedPage[] = [];
  const unlabelled: Document[] = [];
  let bytes = 0;
  for await (const example of examples) {
    const page = book.admit(example);
    if (!("document" in example)) continue;
    if (page) pages.push(page);
    else if (example.labels.length === 0) unlabelled.push(example.document);
    const { markup, text } = example.document.page;
    bytes += markup.bytes.length + text.length;
    if (bytes > LINK_LIMITS.trainingBytes) throw tooLarge();
  }
  book.checkEnough();
  return { pages, unlabelled };
}

/** Each row's topic by a learner that never saw its site: the model must learn how far to trust a prediction. */
async function predictOutOfFold(
  trainer: HeadTrainer,
  recipe: Recipe,
  onFold: () => void,
): Promise<Map<number, string>> {
  const topics = new Map<number, string>();
  for (const { training, heldOut } of trainer.splits(recipe, Number.POSITIVE_INFINITY)) {
    const fit = await trainer.fit(recipe, training);
    for (const row of heldOut) topics.set(row, trainer.targets.tree.classes[argmax(fit.scoresOf(row))]!);
    onFold();
  }
  return topics;
}

function withoutLinks(recipe: Recipe): Recipe {
  return { ...recipe, blocks: recipe.blocks.filter((block) => !isLinkBlock(block)) };
}

function distinct(recipes: readonly Recipe[]): Recipe[] {
  return [...new Map(recipes.map((recipe) => [JSON.stringify(recipe), recipe])).values()];
}

function tooLarge(): WebtaxonError {
  const limit = LINK_LIMITS.trainingBytes;
  return new WebtaxonError(
    "too-much-data",
    `Link features hold the pages in memory, and these pass ${limit / 2 ** 30} GB.`,
    {
      value: limit,
      remedy: "Train on some whole sites, or with --preset two-phase, which reads any amount.",
    },
  );
}
