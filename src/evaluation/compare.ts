import { UsageError, WebtaxonError } from "../core/errors.js";
import { siteOf } from "../core/page/address.js";
import type { InputRow } from "../core/row.js";
import type { SourceItem } from "../sources/source.js";
import { labelledItems } from "../train/labelled-items.js";
import type { PageOptions } from "../train/labelled-pages.js";
import type { AnswerOptions, FeatureOptions } from "../train/train-options.js";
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
export interface CompareOptions extends CandidateNames, FeatureOptions, AnswerOptions, PageOptions {
  /** The rows to score on. With neither this nor `folds`, three tenths of the rows are held out. */
  test?: Iterable<InputRow> | AsyncIterable<InputRow>;
  folds?: number;
  /** Of the split and of training. */
  seed?: number;
  onProgress?: (progress: CompareProgress) => void;
}

/** Trains several learners and presets on the same pages, and scores them on the same others. */
export async function compare(
  rows: Iterable<InputRow> | AsyncIterable<InputRow>,
  { test, ...options }: CompareOptions = {},
): Promise<Comparison> {
  const testItems = test === undefined ? undefined : labelledItems(test, "The option test");
  return compareItems(labelledItems(rows, "compare"), testItems, options);
}

/** As `compare`, for what sources give. */
export async function compareItems(
  items: AsyncIterable<SourceItem>,
  test: AsyncIterable<SourceItem> | undefined,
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
  if (folds === undefined) return;
  if (hasTest) {
    throw new UsageError("invalid-option", "Test pages and folds are two ways to hold pages out.", {
      value: folds,
      remedy: "Give --test or --folds, not both.",
    });
  }
  if (Number.isInteger(folds) && folds >= 2 && folds <= EVALUATION_LIMITS.folds) return;
  throw new UsageError("invalid-option", `The option folds cannot be ${folds}.`, {
    value: folds,
    remedy: `Give a whole number from 2 to ${EVALUATION_LIMITS.folds}.`,
  });
}

function pagesOfTrainedSites({ training, heldOut }: PageSplit): number {
  const trained = new Set(training.flatMap(({ site }) => site ?? []));
  return heldOut.filter(({ item }) => !item.failure && trained.has(siteOf(String(item.row.url ?? "")) ?? "")).length;
}
