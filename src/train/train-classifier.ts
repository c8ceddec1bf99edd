import { UsageError } from "../core/errors.js";
import { type Resources, WORD_TABLE_FEATURIZERS } from "../core/features/resources.js";
import { ruleVocabulary } from "../core/learners/parse-rules.js";
import type { Calibration } from "../core/model/calibration.js";
import type { Classifier } from "../core/model/classifier.js";
import type { ReadingLimits } from "../core/model/document-reader.js";
import type { HeadState } from "../core/model/head.js";
import { loadClassifier } from "../core/model/load-model.js";
import type { Recipe } from "../core/model/recipe.js";
import type { LanguageProfile } from "../core/text/language-profile.js";
import { type CorpusProfile, profileOf } from "./corpus-profile.js";
import { hasFeatureOptions, namesRecipe, trialOptionsFor } from "./default-recipes.js";
import { classifierOfContent } from "./encode-model-file.js";
import { type AdmittedPage, type Example, ExampleBook } from "./example-book.js";
import { type HeadOptions, HeadTrainer } from "./head-trainer.js";
import { TRAINING_LIMITS } from "./limits.js";
import { planRecipes } from "./plan-recipes.js";
import { screenRecipes } from "./screen-recipes.js";
import type { ModelOptions } from "./train-options.js";
import type { TrainingSummary } from "./training-summary.js";

export const DEFAULT_NAME = "custom";

/** How the examples' documents were read; the model will read pages the same way. */
export interface TrainingContext {
  readonly languages: LanguageProfile;
  readonly reading: ReadingLimits;
  /** Called with the share of the fitting that is done, once the last example has been read. */
  readonly onProgress?: (share: number) => void;
}

/** From examples, which are read once and not kept for long, to a model. `options` come from `checkModelOptions`. */
export async function trainClassifier(
  examples: Iterable<Example> | AsyncIterable<Example>,
  options: ModelOptions,
  context: TrainingContext,
): Promise<Classifier> {
  const book = new ExampleBook();
  const ruleLabels = options.rules === undefined ? undefined : book.spell(ruleVocabulary(options.rules).classes);
  const { trainer, recipes, resources } = await collect(examples, book, options, context);
  const topics = ruleLabels
    ? await bindRules(trainer, recipes[0]!, ruleLabels, book, options)
    : await learn(trainer, book);
  const { seed = 0, preset = null, name = DEFAULT_NAME } = options;
  const training: TrainingSummary = {
    ...book.summary(),
    seed,
    preset,
    ...(ruleLabels ? { lostLabels: [] } : { pageKeys: book.pageKeys() }),
  };
  const { languages, reading } = context;
  const knowledge = usesWordTable(topics.recipe) ? resources.knowledge?.state : undefined;
  return classifierOfContent({ name, reading, languages, topics, knowledge, training });
}

interface Collection {
  readonly trainer: HeadTrainer;
  readonly recipes: readonly Recipe[];
  readonly resources: Resources;
}

/** The first pages wait until they have shown which recipes are worth trying; short texts, while memory allows. */
async function collect(
  examples: Iterable<Example> | AsyncIterable<Example>,
  book: ExampleBook,
  options: ModelOptions,
  { onProgress }: TrainingContext,
): Promise<Collection> {
  const waiting: AdmittedPage[] = [];
  const headOptions = { seed: options.seed, onProgress, trialOptions: trialOptionsFor(options) };
  let profile: CorpusProfile | undefined;
  const knownProfile = (): CorpusProfile => (profile ??= profileOf(waiting.map(({ document }) => document)));
  const isScreened = (): boolean => knownProfile().isShortText && !namesRecipe(options) && !options.knowledge;
  const open = async (areAll: boolean): Promise<Collection> => {
    const planned = await planRecipes(knownProfile(), options);
    const held = { pages: waiting, labels: book.labels, areAll };
    return openCollection(isScreened() ? await screenRecipes(planned, held, headOptions) : planned, headOptions);
  };
  // Labels are set at the end, since a later duplicate of a page may add its own.
  const addWaiting = ({ trainer }: Collection): void => {
    for (const { document, site } of waiting.splice(0)) trainer.add(document, [], { group: site });
  };
  let collection: Collection | undefined;
  let bytes = 0;
  for await (const example of examples) {
    const page = book.admit(example);
    if (!page) continue;
    waiting.push(page);
    bytes += memoryOf(page);
    if (waiting.length >= TRAINING_LIMITS.profiledPages && (!isScreened() || bytes > TRAINING_LIMITS.heldBytes)) {
      collection ??= await open(false);
    }
    if (collection) addWaiting(collection);
  }
  collection ??= await open(true);
  addWaiting(collection);
  for (const [row, labels] of book.labels.entries()) collection.trainer.relabel(row, labels);
  return collection;
}

async function openCollection(recipes: readonly Recipe[], options: HeadOptions): Promise<Collection> {
  const triesWordTable = recipes.some(usesWordTable);
  const resources = triesWordTable ? (await loadClassifier()).parts.resources : {};
  const comparesClosely = triesWordTable && !recipes.every(usesWordTable);
  return { recipes, resources, trainer: await HeadTrainer.open(recipes, { ...options, resources, comparesClosely }) };
}

/** Roughly, in bytes: its objects, the six numbers of each word, and its text twice. */
function memoryOf({ document: { page, words } }: AdmittedPage): number {
  return 2000 + 18 * words.count + 4 * page.text.length + page.markup.bytes.length;
}

function learn(trainer: HeadTrainer, book: ExampleBook): Promise<HeadState> {
  book.checkEnough();
  return trainer.train();
}

/** Rules learn nothing, so every page can test them; with no pages, their written scores stand as they are. */
async function bindRules(
  trainer: HeadTrainer,
  recipe: Recipe,
  labels: readonly string[],
  book: ExampleBook,
  options: ModelOptions,
): Promise<HeadState> {
  const rows = [...book.labels.keys()];
  if (rows.length === 0 && hasFeatureOptions(options)) {
    throw new UsageError("invalid-option", "Feature options make features of training pages, and there are none.", {
      remedy: "Give the pages that the rules were learnt from, or leave the feature options out.",
    });
  }
  if (new Set([...labels, ...book.labels.flat()]).size < 2) {
    throw new UsageError("too-few-classes", "The rules name fewer than two labels.", {
      value: labels,
      remedy: 'Add a last line such as "otherwise Other", for the pages that no rule matches.',
    });
  }
  trainer.declare(labels);
  const fit = await trainer.fit(recipe);
  if (rows.length > 0) {
    return trainer.stateOf(fit, trainer.calibrate(recipe, new Map(rows.map((row) => [row, fit.scoresOf(row)]))));
  }
  return trainer.stateOf(fit, { recipe, calibration: writtenScores(labels.length, recipe), validation: null });
}

/** Scores reach calibration as logarithms. One label gets its share of their sum; of several, each that a rule gave. */
function writtenScores(classCount: number, { answers }: Recipe): Calibration {
  const each = (value: number): Float32Array => new Float32Array(classCount).fill(value);
  if (answers !== "several") return { answers: "one", scale: 1, damping: 0, biases: each(0) };
  return { answers, scoreSlope: 2, leadSlope: 0, biases: each(4), thresholds: each(0.5), parentThreshold: 0.5 };
}

function usesWordTable({ blocks }: Recipe): boolean {
  return blocks.some(({ kind }) => WORD_TABLE_FEATURIZERS.includes(kind));
}
