const GIGABYTE = 1024 ** 3;

/** These keep the work for a page constant, however many pages link to it or to its neighbours. */
export const LINK_LIMITS = {
  linksPerPage: 300,
  /** Of each relation. Every child's topic counts, since each belongs to a link. */
  neighbours: 20,
  /** Of an anchor, a title, or a page's headings together. */
  characters: 120,
  /** On each side of a link. */
  nearbyCharacters: 50,
  /** Headings and nearby text are not stored apart, so this many of the nearest stored neighbours are parsed. */
  storedPagesRead: 10,
  /** A run's pages wait for their neighbours in groups of at most this many rows and bytes. */
  groupRows: 50_000,
  groupBytes: GIGABYTE / 2,
  /** Training holds all its pages until the first pass has seen them. */
  trainingBytes: 2 * GIGABYTE,
} as const;
