import { Random } from "../core/learners/random.js";
import type { Recipe } from "../core/model/recipe.js";
import type { AdmittedPage } from "./example-book.js";
import { type HeadOptions, HeadTrainer } from "./head-trainer.js";

/** With fewer texts, trying every recipe on all of them is quick. */
const LEAST_TEXTS = 6000;
const SAMPLED_SHARE = 0.2;
const VALIDATION_ROWS = 400;
/** Pairs whose Brier score is below this share of the words' have gained more than the word table ever adds to words. */
const DECISIVE_RATIO = 0.7;
/** Where both are nearly always right, a few rows would make that ratio. */
const DECISIVE_GAP = 0.02;
/** Pairs that are this far behind words do not make it up on five times the texts. */
const TELLING_GAP = 0.01;

/** The first short texts, with their labels. */
export interface HeldTexts {
  readonly pages: readonly AdmittedPage[];
  readonly labels: readonly (readonly string[])[];
  /** Whether no more follow. */
  readonly areAll: boolean;
}

/**
 * Of the default recipes for short texts, which begin with words and with pairs of words, those that are worth fitting
 * to all the texts. A sample shows whether the order of words decides, as in reviews, or only adds noise, as in news.
 */
export async function screenRecipes(
  recipes: readonly Recipe[],
  { pages, labels, areAll }: HeldTexts,
  options: HeadOptions,
): Promise<readonly Recipe[]> {
  const [words, pairs] = recipes;
  if (!words || !pairs || pages.length < LEAST_TEXTS) return recipes;
  const rows = [...pages.keys()];
  new Random(options.seed ?? 0).shuffle(rows);
  const sample = rows.slice(0, SAMPLED_SHARE * rows.length);
  const classes = [...new Set(sample.flatMap((row) => labels[row]!))];
  // As at the start of a file that is sorted by label.
  if (classes.length < 2) return recipes;
  const trainer = await HeadTrainer.open([words, pairs], { ...options, comparesClosely: true });
  for (const row of sample) trainer.add(pages[row]!.document, labels[row]!, { group: pages[row]!.site });
  trainer.declare(classes);
  const splits = trainer.splits(words, VALIDATION_ROWS);
  if (splits.length === 0) return recipes;
  const ofWords = (await trainer.validate(words, splits)).brier!;
  const ofPairs = (await trainer.validate(pairs, splits)).brier!;
  if (ofPairs < DECISIVE_RATIO * ofWords && ofWords - ofPairs > DECISIVE_GAP) return [pairs];
  // Pairs gain more than words do from more texts, so a sample cannot rule them out for many times as many.
  return areAll && ofPairs - ofWords > TELLING_GAP ? recipes.filter((recipe) => recipe !== pairs) : recipes;
}
