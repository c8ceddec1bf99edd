import { sumOf } from "./class-totals.js";
import { childFor, type TreeNode } from "./grow-tree.js";
import { argmax } from "./softmax.js";
import type { TreeRow } from "./tree-rows.js";

/** What a leaf may be made to cost, in training mistakes. */
const LEAF_PRICES = [0, 0.5, 1, 1.5, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 128, 256];

/** Cost-complexity pruning (Breiman et al., 1984): the highest price among those that do best on the held-out rows. */
export function bestLeafPrice(nodes: readonly TreeNode[], heldOut: Iterable<TreeRow>): number {
  const answers = new Map(nodes.map((node) => [node, argmax(node.totals)]));
  const hits = new Map<TreeNode, number>();
  for (const { vector, classes, weight } of heldOut) {
    for (let node = nodes[0]; node !== undefined; node = childFor(node, vector)) {
      if (classes.includes(answers.get(node)!)) hits.set(node, (hits.get(node) ?? 0) + weight);
    }
  }
  let best = { price: 0, hits: -1 };
  for (const price of LEAF_PRICES) {
    const kept = splitsWorth(nodes, price);
    let total = 0;
    for (const pending = [nodes[0]!]; pending.length > 0; ) {
      const node = pending.pop()!;
      if (kept.has(node)) pending.push(node.split!.yes, node.split!.no);
      else total += hits.get(node) ?? 0;
    }
    if (total >= best.hits) best = { price, hits: total };
  }
  return best.price;
}

export function pruneTree(nodes: readonly TreeNode[], leafPrice: number): void {
  const kept = splitsWorth(nodes, leafPrice);
  for (const node of nodes) if (!kept.has(node)) node.split = undefined;
}

/** The nodes whose subtrees save more mistakes than their leaves cost. */
function splitsWorth(nodes: readonly TreeNode[], leafPrice: number): Set<TreeNode> {
  const costs = new Map<TreeNode, number>();
  const kept = new Set<TreeNode>();
  for (const node of nodes.toReversed()) {
    const asLeaf = sumOf(node.totals) - node.totals[argmax(node.totals)]! + leafPrice;
    const asSplit = node.split ? costs.get(node.split.yes)! + costs.get(node.split.no)! : Number.POSITIVE_INFINITY;
    costs.set(node, Math.min(asLeaf, asSplit));
    if (asSplit < asLeaf) kept.add(node);
  }
  return kept;
}
