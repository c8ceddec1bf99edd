import { sumOf } from "./class-totals.js";
import { CountTable, type Criterion } from "./count-table.js";
import { type Condition, holds } from "./rule-list.js";
import { type SparseVector, valueAt } from "./sparse-vector.js";
import { printable, type RowSource, type Survey } from "./tree-rows.js";

export interface TreeNode {
  /** The weight of each class among the rows that reach the node. */
  readonly totals: Float64Array;
  split?: { readonly condition: Condition; readonly yes: TreeNode; readonly no: TreeNode };
}

export type GrowthOptions = { criterion: Criterion; maxDepth: number; minLeaf: number };

/** The most numbers that one pass's count tables may need (128 MB). A wider level takes several passes. */
const TABLE_BUDGET = 2 ** 25;

/** Grows a level at a time, and gives the nodes with the root first and each parent before its children. */
export function growTree(
  source: RowSource,
  { cuts, meanWeight }: Survey,
  options: GrowthOptions,
  onProgress: (share: number) => void,
): TreeNode[] {
  const root: TreeNode = { totals: new Float64Array(source.classCount) };
  let cells = 0;
  for (const { vector, classes, weight } of source.rows()) {
    for (const classIndex of classes) root.totals[classIndex]! += weight / meanWeight / classes.length;
    for (const feature of vector.indices) cells += cuts.starts[feature + 1]! - cuts.starts[feature]!;
  }
  const all = sumOf(root.totals);
  const classesAt = (node: TreeNode): number => node.totals.filter((total) => total > 0).length;
  const tableSize = (node: TreeNode): number =>
    source.featureCount + Math.min(cuts.values.length, (cells * sumOf(node.totals)) / all) * classesAt(node);
  const nodes = [root];
  for (let depth = 0, levelStart = 0; depth < options.maxDepth && levelStart < nodes.length; depth++) {
    const open = nodes.slice(levelStart).filter((node) => classesAt(node) > 1);
    levelStart = nodes.length;
    onProgress(Math.max(0, 1 - sumOf(open.map((node) => sumOf(node.totals))) / (all || 1)));
    while (open.length > 0) {
      const tables = new Map<TreeNode, CountTable>();
      for (let room = TABLE_BUDGET; room > 0 && open.length > 0; ) {
        const node = open.pop()!;
        room -= tableSize(node);
        tables.set(node, new CountTable(cuts, node.totals));
      }
      for (const row of source.rows()) tables.get(leafOf(root, row.vector))?.add(row, row.weight / meanWeight);
      for (const [node, table] of tables) {
        const best = table.bestSplit(options.criterion, options.minLeaf);
        if (best === undefined) continue;
        node.split = {
          condition: { term: best.feature, is: best.cut < 0 ? "<=" : ">", value: printable(best.cut) },
          yes: { totals: best.passing },
          no: { totals: node.totals.map((total, classIndex) => total - best.passing[classIndex]!) },
        };
        nodes.push(node.split.yes, node.split.no);
      }
    }
  }
  return nodes;
}

export function childFor(node: TreeNode, vector: SparseVector): TreeNode | undefined {
  if (node.split === undefined) return undefined;
  const { condition, yes, no } = node.split;
  return holds(condition, valueAt(vector, condition.term)) ? yes : no;
}

function leafOf(root: TreeNode, vector: SparseVector): TreeNode {
  let leaf = root;
  for (let next = childFor(leaf, vector); next !== undefined; next = childFor(leaf, vector)) leaf = next;
  return leaf;
}
