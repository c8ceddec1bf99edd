import { WebtaxonError } from "../../core/errors.js";
import type { Document } from "../../core/features/document.js";
import { LINK_LIMITS } from "../../core/features/links/limits.js";
import { argmax } from "../../core/learners/softmax.js";
import type { Classifier } from "../../core/model/classifier.js";
import { type HeadState, loadHead } from "../../core/model/head.js";
import { LinkGraph } from "../../core/model/links/link-graph.js";
import { firstTopic, pageCard } from "../../core/model/links/page-card.js";
import { loadClassifier } from "../../core/model/load-model.js";
import type { Recipe } from "../../core/model/recipe.js";
import { profileOf } from "../corpus-profile.js";
import { classifierOfContent } from "../encode-model-file.js";
import { type AdmittedPage, type Example, ExampleBook } from "../example-book.js";
import { HeadTrainer } from "../head-trainer.js";
import { TRAINING_LIMITS } from "../limits.js";
import { planRecipes } from "../plan-recipes.js";
import { DEFAULT_NAME, type TrainingContext } from "../train-classifier.js";
import type { ModelOptions } from "../train-options.js";
import { isLinkBlock } from "./link-recipes.js";

/** Roughly the first pass's share of the fitting. */
const FIRST_SHARE = 0.5;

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
  const firstRecipe = withoutLinks(planned.at(-1)!);
  const first = await HeadTrainer.open([firstRecipe], { seed, resources });
  for (const [row, { document, site }] of pages.entries()) first.add(document, book.labels[row]!, { group: site });
  const onFirstPass = (share: number): void => onProgress?.(share * FIRST_SHARE);
  const { firstPass, heldOutTopics } = await fitFirstPass(first, firstRecipe, onFirstPass);

  const cards = pages.map(({ document }, row) => pageCard(document.page, heldOutTopics.get(row)));
  const firstHead = await loadHead(firstPass, resources);
  for (const document of unlabelled) cards.push(pageCard(document.page, firstTopic(firstHead, document)));
  const graph = new LinkGraph(cards.map((card) => [card]));

  const onFitting = (share: number): void => onProgress?.(FIRST_SHARE + share * (1 - FIRST_SHARE));
  const second = await HeadTrainer.open(planned, { seed, resources, onProgress: onFitting });
  for (const [row, { document, site }] of pages.entries()) {
    second.add({ ...document, ...graph.surroundingsOf(cards[row]!) }, book.labels[row]!, { group: site });
  }
  const topics = await second.train();
  const training = { ...book.summary(), seed, preset, pageKeys: book.pageKeys() };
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

/** Each row's topic comes from a learner that never saw its site: the model must learn how far to trust a prediction. */
async function fitFirstPass(
  trainer: HeadTrainer,
  recipe: Recipe,
  onProgress: (share: number) => void,
): Promise<{ firstPass: HeadState; heldOutTopics: Map<number, string> }> {
  const splits = trainer.splits(recipe, Number.POSITIVE_INFINITY);
  const scores = new Map<number, Float32Array>();
  for (const [done, { training, heldOut }] of splits.entries()) {
    onProgress(done / (splits.length + 1));
    const fit = await trainer.fit(recipe, training);
    for (const row of heldOut) scores.set(row, fit.scoresOf(row));
  }
  const trial = scores.size > 0 ? trainer.calibrate(recipe, scores) : await trainer.validate(recipe, splits);
  const { classes } = trainer.targets.tree;
  return {
    firstPass: trainer.stateOf(await trainer.fit(recipe), trial),
    heldOutTopics: new Map(Array.from(scores, ([row, own]) => [row, classes[argmax(own)]!])),
  };
}

function withoutLinks(recipe: Recipe): Recipe {
  return { ...recipe, tunings: undefined, blocks: recipe.blocks.filter((block) => !isLinkBlock(block)) };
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
