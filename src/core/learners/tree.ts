import { choiceOption, numberOption } from "../options.js";
import { rowWeight, sumOf, weightedRows } from "./class-totals.js";
import { type GrowthOptions, growTree, type TreeNode } from "./grow-tree.js";
import type { FitContext, Learner, TrainingSet } from "./learner.js";
import { bestLeafPrice, pruneTree } from "./prune-tree.js";
import { Random } from "./random.js";
import { answersFrom, type Condition, type Rule, type RuleList, ruleScorer } from "./rule-list.js";
import { type RowSource, surveyRows, type TreeRow } from "./tree-rows.js";

export type TreeOptions = GrowthOptions & { validation: number; thresholds: number };

/** Fewer held-out rows than this would prune by luck. */
const MIN_HELD_OUT = 10;

export const tree: Learner<TreeOptions, RuleList> = {
  summary: "a pruned decision tree, which prints as if-then rules",
  weighting: () => "binary",
  needsCounts: false,
  scores: "shares",
  options: {
    criterion: choiceOption(["gini", "gain", "gain-ratio"], "how a split is chosen: as in CART, ID3 or C4.5"),
    maxDepth: numberOption(200, { min: 1, max: 2000, whole: true }, "the most tests on a path"),
    minLeaf: numberOption(1, { min: 1, max: 1e6, whole: true }, "the fewest rows in a leaf"),
    validation: numberOption(0.2, { max: 0.5 }, "the share of rows that decides how far to prune; 0 for no pruning"),
    thresholds: numberOption(8, { min: 1, max: 64, whole: true }, "the most thresholds tried for a feature"),
  },
  fit: (set: TrainingSet, options: TreeOptions, context: FitContext): RuleList =>
    fitTree(rowsOf(set, options.validation, context.seed), options, context),
  load: ruleScorer,
};

/** A trial tree, grown without the held-out rows, shows how hard to prune the one grown from all of them. */
export function fitTree(source: RowSource, options: TreeOptions, { seed, onProgress }: FitContext): RuleList {
  const survey = surveyRows(source, options.thresholds, new Random(seed));
  let leafPrice: number | undefined;
  if (survey.heldOutRows >= MIN_HELD_OUT) {
    const growing = { ...source, rows: (): Iterable<TreeRow> => side(source, false) };
    const trial = growTree(growing, survey, options, (share) => onProgress?.(share / 2));
    leafPrice = bestLeafPrice(trial, side(source, true));
  }
  const nodes = growTree(source, survey, options, (share) => onProgress?.((1 + share) / 2));
  if (leafPrice !== undefined) pruneTree(nodes, leafPrice);
  const rules = leafRules(nodes[0]!);
  return { match: "first", otherwise: rules.pop()!.answers, rules, classCount: source.classCount };
}

function* side(source: RowSource, heldOut: boolean): Iterable<TreeRow> {
  for (const row of source.rows()) if (row.heldOut === heldOut) yield row;
}

function rowsOf(set: TrainingSet, validation: number, seed: number): RowSource {
  const rows = weightedRows(set).filter((row) => set.classes[row]!.length > 0);
  const groupOf = (row: number): number => set.groups?.[row] ?? row;
  const groups = [...new Set(rows.map(groupOf))];
  new Random(seed).shuffle(groups);
  const heldOut = new Set(groups.slice(0, Math.floor(groups.length * validation)));
  return {
    featureCount: set.featureCount,
    classCount: set.classCount,
    *rows(): Iterable<TreeRow> {
      for (const row of rows) {
        const vector = set.vectors[row]!;
        yield { vector, classes: set.classes[row]!, weight: rowWeight(set, row), heldOut: heldOut.has(groupOf(row)) };
      }
    },
  };
}

/** With each "yes" branch listed before its "no", and the first match deciding, a rule needs only the tests it passed. */
function leafRules(root: TreeNode): Rule[] {
  const rules: Rule[] = [];
  const pending: [TreeNode, Condition[]][] = [[root, []]];
  while (pending.length > 0) {
    const [{ split, totals }, passed] = pending.pop()!;
    // One imagined row of another class makes a small leaf less sure than a large one.
    if (split === undefined) rules.push({ when: [passed], answers: answersFrom(totals, sumOf(totals) + 1) });
    else pending.push([split.no, passed], [split.yes, [...passed, split.condition]]);
  }
  return rules;
}
