import { WebtaxonError } from "../../core/errors.js";
import type { LinearState } from "../../core/learners/linear-scorer.js";
import { linearState } from "../../core/learners/linear-state.js";
import type { OneLabelCalibration } from "../../core/model/calibration.js";
import { DEFAULT_GIVE_WAY } from "../../core/model/recipe.js";
import { fitOneLabelCalibration } from "../calibration/one-label.js";
import { TRAINING_LIMITS } from "../limits.js";
import type { ModelOptions } from "../train-options.js";
import { heldOutScores } from "./held-out-scores.js";
import { knownIn, type Lesson } from "./lesson.js";
import { SelfTrainer } from "./self-trainer.js";
import { Teaching } from "./teaching.js";
import type { TeachingPages } from "./teaching-pages.js";
import { type WrittenModel, writtenModel } from "./written-model.js";

export type { Lesson } from "./lesson.js";
export type { Teaching } from "./teaching.js";

export interface TeachOptions extends Pick<ModelOptions, "flat" | "giveWay" | "hard"> {
  /** Called now and then with the share of the fitting that is done. */
  readonly onProgress?: (share: number) => void;
}

/** With fewer held-out pages, chance would move the calibration more than their evidence does. */
const LEAST_CALIBRATION_ROWS = 50;
/** Until then: the scales that made probabilities come true on the training data, with no pages and with many. */
const SCALES = { written: 0.5, learnt: 8.5, learntWithCatchAll: 4.2 };

/** Learns categories from what is written of them, from the labels, and from the rest of the pages. */
export async function teach(pages: TeachingPages, lesson: Lesson, options: TeachOptions = {}): Promise<Teaching> {
  const { seed = 0 } = lesson;
  const written = writtenModel(lesson.categories, pages);
  const classes = written.profiles.categories.map(({ label }) => label);
  const known = knownIn(lesson, classes, pages.size);
  const vectors = pages.vectors();
  checkSize(vectors.featureCount, classes.length);
  const trainer = pages.size > 0 ? new SelfTrainer(vectors, written, known.labels.size, seed) : undefined;
  const heldOut = trainer ? await heldOutScores(trainer, known, pages.kept, seed, options.onProgress) : new Map();
  trainer?.fit(known);

  const rows = [...heldOut].map(([page, scores]) => ({ scores, classes: known.labels.get(page)! }));
  const calibration =
    rows.length >= LEAST_CALIBRATION_ROWS
      ? fitOneLabelCalibration(rows, classes.length)
      : presetCalibration(written, trainer?.writtenShare ?? 1);
  // Choosing the parent first favours the parents with many children while the model is unsure.
  const { giveWay, flat = giveWay === undefined, hard } = options;
  const rules = { calibration, flat, giveWay: giveWay ?? DEFAULT_GIVE_WAY, hard };
  const state = joinedState(written, vectors.featureCount, trainer);
  return new Teaching({ pages, lesson, known, written, classes, state, rules, heldOut });
}

function checkSize(featureCount: number, classCount: number): void {
  if (featureCount * classCount <= TRAINING_LIMITS.weights) return;
  throw new WebtaxonError("model-too-large", `${featureCount} features for ${classCount} categories are too many.`, {
    value: featureCount,
    remedy: "Give fewer pages, or join some categories.",
  });
}

/** One linear model over the known features, the terms and the keywords, in that order. */
function joinedState({ weights }: WrittenModel, featureCount: number, trainer: SelfTrainer | undefined): LinearState {
  const share = trainer?.writtenShare ?? 1;
  const keywordsStart = featureCount * weights.biases.length;
  const joined = new Float32Array(keywordsStart + weights.ofKeywords.length);
  joined.set(weights.ofKnown);
  joined.set(weights.ofKeywords, keywordsStart);
  for (let at = 0; at < joined.length; at++) joined[at]! *= share;
  const biases = weights.biases.map((bias) => bias * share);
  trainer?.addTo(joined, biases);
  return linearState(joined, biases, "int8");
}

function presetCalibration({ profiles: { categories } }: WrittenModel, writtenShare: number): OneLabelCalibration {
  const most = categories.some(({ isCatchAll }) => isCatchAll) ? SCALES.learntWithCatchAll : SCALES.learnt;
  const scale = Math.min(most, SCALES.written / writtenShare);
  return { answers: "one", scale, damping: 0, biases: new Float32Array(categories.length) };
}
