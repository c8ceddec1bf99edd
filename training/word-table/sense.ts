/** Weights by concept or by field. */
export type Shares = ReadonlyMap<number, number>;

/** What a word means, before it is packed. */
export interface Sense {
  readonly concepts: Shares;
  readonly fields: Shares;
  /** Multiplies all of the shares. */
  readonly rarity: number;
}

export const NO_SHARES: Shares = new Map();
export const NO_MEANING: Sense = { concepts: NO_SHARES, fields: NO_SHARES, rarity: 0 };

/** The sum of weighted shares. */
export function mix(parts: Iterable<readonly [Shares | undefined, number]>): Shares {
  const sum = new Map<number, number>();
  for (const [shares, weight] of parts) {
    for (const [key, share] of shares ?? []) sum.set(key, (sum.get(key) ?? 0) + weight * share);
  }
  return sum;
}

/** For each key, the largest of its weighted shares. */
export function strongest(parts: Iterable<readonly [Shares | undefined, number]>): Shares {
  const best = new Map<number, number>();
  for (const [shares, weight] of parts) {
    for (const [key, share] of shares ?? []) best.set(key, Math.max(best.get(key) ?? 0, weight * share));
  }
  return best;
}
