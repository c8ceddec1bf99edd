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
export function rankMixer(rankedRoots: string | undefined, interests: Map<string, number>): RankMixer {
  const roots: string[] = JSON.parse(rankedRoots ?? "[]");
  const shares = [...interests].map(([root, share]) => ({ at: roots.indexOf(root) + 1, share }));
  const total = shares.reduce((sum, { share }) => sum + share, 0);
  shares.push({ at: 0, share: Math.max(0, 1 - total) });
  return (ranks) => shares.reduce((sum, { at, share }) => sum + share * (ranks[at] ?? 0), 0) / Math.max(1, total) / 255;
}
