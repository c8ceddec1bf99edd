export const DISCOVERY_LIMITS = {
  /** Different pages. */
  leastPages: 10,
  leastPagesInGroup: 2,
  /** About 3 KB of each is kept. */
  mostPages: 1_000_000,
  mostGroups: 200,
  /** More would be tiring to read through; a user can ask for them. */
  mostChosenGroups: 30,
  /** Groups are found among this many pages, since that takes the square of their number. The rest join the nearest. */
  sampledPages: 5000,
  mappedPages: 2500,
} as const;
