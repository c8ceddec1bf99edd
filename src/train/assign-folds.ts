import { Random } from "../core/learners/random.js";

interface FoldRow {
  /** Rows of one group, such as the pages of a site, share a fold. */
  readonly group: number;
  /** Each stratum, such as a class, is spread evenly over the folds. */
  readonly stratum: number;
}

/** The fold of each row. Larger groups are placed first, each where its strata are scarcest. */
export function assignFolds(rows: readonly FoldRow[], foldCount: number, seed: number): Int32Array {
  const members = new Map<number, number[]>();
  for (const [row, { group }] of rows.entries()) {
    if (!members.get(group)?.push(row)) members.set(group, [row]);
  }
  const groups = [...members.values()];
  new Random(seed).shuffle(groups);
  groups.sort((a, b) => b.length - a.length);

  const folds = Array.from({ length: foldCount }, (_, index) => ({ index, size: 0, held: new Map<number, number>() }));
  const foldOfRow = new Int32Array(rows.length);
  for (const group of groups) {
    const crowding = folds.map(({ held }) => group.reduce((sum, row) => sum + (held.get(rows[row]!.stratum) ?? 0), 0));
    const fold = folds.reduce((a, b) => ((crowding[b.index]! - crowding[a.index]! || b.size - a.size) < 0 ? b : a));
    for (const row of group) {
      foldOfRow[row] = fold.index;
      fold.size++;
      fold.held.set(rows[row]!.stratum, (fold.held.get(rows[row]!.stratum) ?? 0) + 1);
    }
  }
  return foldOfRow;
}
