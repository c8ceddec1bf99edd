import { printTable } from "../../bench/support/print-table.js";
import { scoreOf } from "../../dist/core/model/calibration.js";
import { Decider, type DecisionRules } from "../../dist/core/model/decider.js";
import type { Validation } from "../../dist/core/model/head.js";
import { LabelTree } from "../../dist/core/model/label-tree.js";
import { calibrationError } from "../../dist/evaluation/calibration-scores.js";
import type { Labels } from "./write-corpus.js";

const GIVE_WAY = 0.3;
const SECOND_TOPIC = 0.2;
/** The least score of a root that is answered is the highest that leaves this share of web texts their answer. */
const ANSWERED_SHARE = 0.89;
const CURVES = [0.5, 0.6, 0.7, 0.8, 0.9, 1].flatMap((slope) =>
  Array.from({ length: 13 }, (_, at) => ({ slope, shift: (at - 4) / 20 })),
);

/** What came of one held-out text. */
interface Outcome {
  readonly source: string;
  readonly score: number;
  readonly rootScore: number;
  /** Whether the first topic is one of the text's, or lies above one. */
  readonly holds: boolean;
  readonly isExact: boolean;
  readonly hasRightRoot: boolean;
}

/** Chooses the curve by which the first topic's score comes true on pages, web texts and short texts alike. */
export function calibrate(
  heldOut: readonly Labels[],
  scores: Float32Array,
  classes: readonly string[],
): { rules: DecisionRules; validation: Validation } {
  const tree = new LabelTree(classes);
  const calibration = { answers: "one", scale: 1, damping: 0, biases: new Float32Array(classes.length) } as const;
  const rules = { calibration, flat: false, giveWay: GIVE_WAY, secondTopic: SECOND_TOPIC };
  const plain = outcomesOf(heldOut, scores, tree, new Decider(tree, rules));
  const trials = CURVES.map((curve) => {
    const outcomes = plain.map((each) => ({
      ...each,
      score: scoreOf(each.score, curve),
      rootScore: scoreOf(each.rootScore, curve),
    }));
    const error = [...bySource(outcomes).values()].reduce((sum, some) => sum + calibrationError(some) ** 2, 0);
    return { curve, outcomes, error };
  });
  const { curve, outcomes } = trials.reduce((best, trial) => (trial.error < best.error ? trial : best));
  const webScores = bySource(outcomes)
    .get("web")!
    .map(({ rootScore }) => rootScore)
    .sort((a, b) => b - a);
  const minScore = Math.floor(100 * webScores[Math.floor(ANSWERED_SHARE * webScores.length)]!) / 100;
  console.log(`Curve ${JSON.stringify(curve)}, least score ${minScore}`);
  report(outcomes, minScore);
  const score = share(outcomes, ({ isExact }) => isExact);
  return { rules: { ...rules, curve, minScore }, validation: { measure: "accuracy", score, rows: outcomes.length } };
}

function outcomesOf(heldOut: readonly Labels[], scores: Float32Array, tree: LabelTree, decider: Decider): Outcome[] {
  const width = tree.classes.length;
  return heldOut.flatMap(({ source, topics = [] }, row) => {
    if (topics.length === 0) return [];
    const { accepted, probabilities } = decider.decide(scores.subarray(row * width, (row + 1) * width));
    const [best, root] = [accepted[0]!, tree.rootOf(accepted[0]!)];
    const labels = topics.map((topic) => tree.indexOf(topic));
    return {
      source,
      score: probabilities[best]!,
      rootScore: probabilities[root]!,
      holds: labels.some((label) => tree.isWithin(label, best)),
      isExact: labels.includes(best),
      hasRightRoot: labels.some((label) => tree.isWithin(label, root)),
    };
  });
}

function report(outcomes: readonly Outcome[], minScore: number): void {
  printTable(
    ["held out", "texts", "root", "exact", "calibration error", "answered", "root where answered"],
    Array.from(bySource(outcomes), ([source, some]) => {
      const answered = some.filter(({ rootScore }) => rootScore >= minScore);
      const [root, rootWhereAnswered] = [some, answered].map((each) => share(each, ({ hasRightRoot }) => hasRightRoot));
      const exact = share(some, ({ isExact }) => isExact);
      return [
        source,
        some.length,
        root,
        exact,
        calibrationError(some),
        answered.length / some.length,
        rootWhereAnswered,
      ];
    }),
  );
}

function bySource(outcomes: readonly Outcome[]): Map<string, Outcome[]> {
  const sources = new Set(outcomes.map(({ source }) => source));
  return new Map(Array.from(sources, (source) => [source, outcomes.filter((outcome) => outcome.source === source)]));
}

function share(outcomes: readonly Outcome[], test: (outcome: Outcome) => boolean): number {
  return outcomes.filter(test).length / outcomes.length;
}
