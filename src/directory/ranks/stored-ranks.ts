import { readSetting } from "../settings.js";
import type { Sql } from "../tables.js";

/**
 * A page's ranks are stored as one byte for the plain PageRank and then one for each of these roots:
 * the logarithm of its rank, with 255 for the highest in that vector.
 */
export const RANKED_ROOTS = "ranked_roots";

export async function rankedRoots(db: Sql): Promise<string[]> {
  return JSON.parse((await readSetting(db, RANKED_ROOTS)) ?? "[]");
}

export function rankBytes(ranks: Float64Array): Uint8Array {
  const highest = Math.log1p(ranks.length * ranks.reduce((most, rank) => Math.max(most, rank), 0));
  return Uint8Array.from(ranks, (rank) => Math.round((255 * Math.log1p(ranks.length * rank)) / highest));
}

/** A page's rank from 0 to 1 for a query. What the query's topics leave over goes to the plain PageRank. */
export function mixedRank(roots: readonly string[], interests: Map<string, number>): (ranks: Uint8Array) => number {
  const shares = [...interests].map(([root, share]) => ({ at: roots.indexOf(root) + 1, share }));
  const total = shares.reduce((sum, { share }) => sum + share, 0);
  shares.push({ at: 0, share: Math.max(0, 1 - total) });
  return (ranks) => shares.reduce((sum, { at, share }) => sum + share * (ranks[at] ?? 0), 0) / Math.max(1, total) / 255;
}
