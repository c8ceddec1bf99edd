import { BLOCK_CLASSES, type BlockWeights } from "../dist/core/annotate/block-classifier.js";
import { describeBlocks } from "../dist/core/annotate/describe-blocks.js";
import type { LinearState } from "../dist/core/learners/linear-scorer.js";
import { chooseLearner } from "../dist/core/learners/registry.js";
import type { SparseVector } from "../dist/core/learners/sparse-vector.js";
import { HashIndex } from "../dist/core/text/hash-index.js";
import { type MarkedPage, UNMARKED } from "./marked-pages.js";

const COST = 0.03;
/** A cue that fewer sites have is a way to recognise those sites. */
const LEAST_SITES = 5;

interface MarkedBlock {
  site: string;
  cues: number[];
  classIndex: number;
}

/** Logistic regression from the cues of the marked blocks to their classes. Pages with a layout give visual cues too. */
export function fitBlockWeights(pages: readonly MarkedPage[]): BlockWeights {
  const blocks = pages.flatMap(markedBlocks);
  const rows = numberCommonCues(blocks);
  const { state } = chooseLearner("logistic", { c: COST, balance: false }).fit(
    {
      vectors: blocks.map(({ cues }) => vectorOf(cues, rows)),
      classes: blocks.map(({ classIndex }) => [classIndex]),
      weights: blockWeights(blocks),
      featureCount: rows.size,
      classCount: BLOCK_CLASSES.length,
    },
    { seed: 0 },
  );
  const { weights, biases } = state as LinearState;
  return { cues: HashIndex.of(rows).slots, weights: weights as Float32Array, biases };
}

function markedBlocks({ site, page, layout, classes }: MarkedPage): MarkedBlock[] {
  return describeBlocks(page, layout, (cues) => cues).flatMap((groups, block) =>
    groups && classes[block] !== UNMARKED ? [{ site, cues: groups.flat(), classIndex: classes[block]! }] : [],
  );
}

function numberCommonCues(blocks: readonly MarkedBlock[]): Map<number, number> {
  const sites = new Map<number, Set<string>>();
  for (const { site, cues } of blocks) {
    for (const cue of cues) sites.set(cue, (sites.get(cue) ?? new Set<string>()).add(site));
  }
  const common = [...sites.keys()].filter((cue) => sites.get(cue)!.size >= LEAST_SITES);
  return new Map(common.map((cue, row) => [cue, row]));
}

function vectorOf(cues: readonly number[], rows: ReadonlyMap<number, number>): SparseVector {
  const counts = tally(cues.flatMap((cue) => rows.get(cue) ?? []));
  const indices = Int32Array.from(counts.keys()).sort();
  return { indices, values: Float32Array.from(indices, (row) => counts.get(row)!) };
}

/** The hundred links of one menu are not a hundred examples, and rare classes get a part of the way to an equal say. */
function blockWeights(blocks: readonly MarkedBlock[]): Float32Array {
  const keyOf = ({ site, classIndex }: MarkedBlock): string => `${site} ${classIndex}`;
  const alike = tally(blocks.map(keyOf));
  const weights = Float32Array.from(blocks, (block) => 1 / Math.sqrt(alike.get(keyOf(block))!));
  const totals = new Float64Array(BLOCK_CLASSES.length);
  for (const [row, { classIndex }] of blocks.entries()) totals[classIndex]! += weights[row]!;
  const largest = Math.max(...totals);
  return weights.map((weight, row) => weight * Math.sqrt(largest / totals[blocks[row]!.classIndex]!));
}

function tally<Key>(keys: readonly Key[]): Map<Key, number> {
  const counts = new Map<Key, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}
