import { readSetting } from "../settings.js";
import type { Sql } from "../tables.js";

/**
 * A page's ranks are stored as one byte for the plain PageRank and then one for each of these roots:
 * the logarithm of the rank that links give it, with 255 for the highest in that vector.
 */
export const RANKED_ROOTS = "ranked_roots";

/** A page's rank from 0 to 1 for one query. */
export type RankMixer = (ranks: Uint8Array) => number;

export function rankBytes(ranks: Float64Array): Uint8Array {
  const highest = Math.log1p(ranks.length * ranks.reduce((most, rank) => Math.max(most, rank), 0));
  return Uint8Array.from(ranks, (rank) => Math.round((255 * Math.log1p(ranks.length * rank)) / (highest || 1)));
}

/** Mixes the ranks of a query's roots. What those leave over goes to the plain PageRank. */
export async function rankMixer(db: Sql, interests: Map<string, number>): Promise<RankMixer> {
  const roots: string[] = interests.size > 0 ? JSON.parse((await readSetting(db, RANKED_ROOTS)) ?? "[]") : [];
  const shares = [...interests].map(([root, share]) => ({ at: roots.indexOf(root) + 1, share }));
  const total = shares.reduce((sum, { share }) => sum + share, 0);
  shares.push({ at: 0, share: Math.max(0, 1 - total) });
  return (ranks) => shares.reduce((sum, { at, share }) => sum + share * (ranks[at] ?? 0), 0) / Math.max(1, total) / 255;
}
