import { UsageError, WebtaxonError } from "../core/errors.js";
import { checkOptions, countOption, FUNCTION, plainOption, type SpecsOf, TEXT_LIST } from "../core/options.js";
import { siteOf } from "../core/page/address.js";
import type { InputRow } from "../core/row.js";
import type { Item } from "../sources/source.js";
import { labelledItems } from "../train/labelled-items.js";
import { PAGE_OPTIONS, type PageOptions } from "../train/labelled-pages.js";
import { LINK_OPTIONS, type LinkOptions } from "../train/links/link-options.js";
import {
  ANSWER_OPTIONS,
  type AnswerOptions,
  FEATURE_OPTIONS,
  type FeatureOptions,
  MODEL_OPTIONS,
} from "../train/train-options.js";
import { type CandidateNames, planCandidates } from "./compare-candidates.js";
import type { Comparison } from "./comparison.js";
import { HeldPages, type PageSplit, splitPages } from "./held-pages.js";
import { EVALUATION_LIMITS } from "./limits.js";
import { sumOf } from "./page-marks.js";
import { type Entry, rankCandidates } from "./rank-candidates.js";
import { tryCandidate } from "./try-candidate.js";

/** Errors that every candidate would meet. */
const FAULTS_OF_DATA = ["no-pages", "unknown-labels", "too-few-classes"];

export type CompareProgress =
  /** `problem` says why the latest row could not be read or fetched. */
  | { readonly step: "reading"; readonly rows: number; readonly problem?: string }
  /** `share` is of the work of all candidates. */
  | { readonly step: "fitting"; readonly share: number; readonly candidate: string };

/** Feature and answer options hold for every candidate. */
export interface CompareOptions extends CandidateNames, FeatureOptions, LinkOptions, AnswerOptions, PageOptions {
  /** The rows to score on. With neither this nor `folds`, three tenths of the rows are held out. */
  test?: Iterable<InputRow> | AsyncIterable<InputRow>;
  folds?: number;
  /** Of the split and of training. */
  seed?: number;
  onProgress?: (progress: CompareProgress) => void;
}

const COMPARE_OPTIONS: SpecsOf<CompareOptions> = {
  learners: TEXT_LIST,
  presets: TEXT_LIST,
  test: plainOption("a list of rows", (given) => typeof given === "object"),
  folds: countOption(2, EVALUATION_LIMITS.folds),
  seed: MODEL_OPTIONS.seed,
  ...FEATURE_OPTIONS,
  ...LINK_OPTIONS,
  ...ANSWER_OPTIONS,
  ...PAGE_OPTIONS,
  onProgress: FUNCTION,
};

/**
 * Trains several learners and presets on the same pages, and scores them on the same others.
 *
 * @example
 * const { candidates } = await compare(readRows("pages/"), { learners: ["svm", "knn:k=5"], folds: 3 });
 */
export async function compare(
  rows: Iterable<InputRow> | AsyncIterable<InputRow>,
  given: CompareOptions = {},
): Promise<Comparison> {
  const { test, ...options } = checkOptions("compare", COMPARE_OPTIONS, given);
  const forFiles = { maxBytes: options.maxBytes };
  const testItems = test === undefined ? undefined : labelledItems(test, "The option test", forFiles);
  return compareItems(labelledItems(rows, "compare", forFiles), testItems, options);
}

/** As `compare`, for what sources give. */
export async function compareItems(
  items: AsyncIterable<Item>,
  test: AsyncIterable<Item> | undefined,
  options: Omit<CompareOptions, "test">,
): Promise<Comparison> {
  const { learners, presets, folds, cache, fetch, maxBytes, render, signal, onProgress, ...shared } = options;
  checkFolds(folds, test !== undefined);
  const candidates = await planCandidates({ learners, presets }, shared);
  const pageOptions = { cache, fetch, maxBytes, signal };
  let rows = 0;
  const onRow = (problem: string | undefined): void => onProgress?.({ step: "reading", rows: ++rows, problem });
  const held = new HeldPages({ render, ...pageOptions, onRow });
  const pages = await held.readTraining(items);
  const splits = test
    ? [{ training: pages, heldOut: await held.readTest(test) }]
    : splitPages(pages, folds, Number(shared.seed ?? 0));

  const entries: Entry[] = [];
  const failures: [name: string, error: WebtaxonError][] = [];
  for (const [name, modelOptions] of candidates) {
    const done = entries.length + failures.length;
    const report = (share: number): void =>
      onProgress?.({ step: "fitting", share: (done + share) / candidates.size, candidate: name });
    try {
      entries.push(await tryCandidate(name, modelOptions, splits, { ...pageOptions, onProgress: report }));
    } catch (error) {
      // One that cannot run, as for want of a browser, must not cost the others' results.
      if (!(error instanceof WebtaxonError) || signal?.aborted || FAULTS_OF_DATA.includes(error.code)) throw error;
      failures.push([name, error]);
    }
  }
  if (entries.length === 0) throw failures[0]![1];
  return {
    split: test ? "test" : folds === undefined ? "holdout" : "folds",
    folds: splits.length,
    trainingPages: Math.round(sumOf(splits, ({ training }) => training.length) / splits.length),
    pagesOfTrainedSites: sumOf(splits, pagesOfTrainedSites),
    leftOut: held.leftOut,
    ...rankCandidates(entries),
    failures: failures.map(([name, { code, message }]) => ({ name, code, message })),
  };
}

function checkFolds(folds: number | undefined, hasTest: boolean): void {
  if (folds === undefined || !hasTest) return;
  throw new UsageError("invalid-option", "Test pages and folds are two ways to hold pages out.", {
    value: folds,
    remedy: "Give --test or --folds, not both.",
  });
}

function pagesOfTrainedSites({ training, heldOut }: PageSplit): number {
  const trained = new Set(training.flatMap(({ site }) => site ?? []));
  return heldOut.filter(({ item }) => !item.failure && trained.has(siteOf(String(item.row.url ?? "")) ?? "")).length;
}
