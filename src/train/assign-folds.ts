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

  const heldByStratum = new Map<number, Int32Array>();
  for (const stratum of new Set(rows.map((row) => row.stratum))) heldByStratum.set(stratum, new Int32Array(foldCount));
  const heldLike = (row: number): Int32Array => heldByStratum.get(rows[row]!.stratum)!;
  const sizes = new Int32Array(foldCount);
  const crowding = new Float64Array(foldCount);
  const foldOfRow = new Int32Array(rows.length);
  groups.forEach((group) => {
    crowding.fill(0);
    for (const row of group) {
      const held = heldLike(row);
      for (let fold = 0; fold < foldCount; fold++) crowding[fold]! += held[fold]!;
    }
    let best = 0;
    for (let fold = 1; fold < foldCount; fold++) {
      if ((crowding[fold]! - crowding[best]! || sizes[fold]! - sizes[best]!) < 0) best = fold;
    }
    sizes[best]! += group.length;
    for (const row of group) {
      foldOfRow[row] = best;
      heldLike(row)[best]!++;
    }
  });
  return foldOfRow;
}
