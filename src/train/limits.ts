export const TRAINING_LIMITS = {
  /** Recipes are proposed from this many pages, before the rest are read. */
  profiledPages: 200,
  /** Of short texts that wait in memory until a sample has shown which recipes are worth trying. */
  heldBytes: 128 * 1024 * 1024,
  classes: 2000,
  labelLength: 300,
  labelDepth: 16,
  ruleFileBytes: 16 * 1024 * 1024,
  taxonomyBytes: 1024 * 1024,
  /** Features times classes: a linear model holds one weight for each. */
  weights: 400_000_000,
} as const;
