export const CRAWL_DEFAULTS = {
  maxPages: 1_000,
  /** A crawl gives up after this many pages in a row that are off its topic. */
  patience: 500,
} as const;

export const CRAWL_LIMITS = {
  nameLength: 100,
  seeds: 100_000,
  examples: 50,
  exampleWords: 40,

  /** Links taken from one page, those in its main content first. */
  linksPerPage: 1_000,
  anchorLength: 200,
  /** Characters on each side of a link that count as its context. */
  contextLength: 120,
  /** Scores of link texts kept on one thread: a site repeats its menus on every page. */
  cachedTexts: 20_000,

  /** An address past one of these comes from a loop in a site's links. */
  urlLength: 2_000,
  pathSteps: 16,
  stepRepeats: 3,
  parameters: 16,
  /** A calendar is followed this many years ahead, and for this many pages. */
  yearsAhead: 2,
  calendarPages: 50,
  /** A pattern of addresses is dropped once this many of its pages, and most of them, have said nothing new. */
  repeatsPerShape: 8,

  /** The sitemap protocol's own limits for one file. */
  sitemapBytes: 50 * 2 ** 20,
  sitemapUrls: 50_000,
  /** Of one file's addresses, these many are scored by their words; the rest wait behind them. */
  scoredSitemapUrls: 2_000,
  /** Files taken from one robots.txt or one index. */
  sitemapsPerList: 200,
  /** Requests for sitemaps that a crawl may make beyond one for each page. */
  spareSitemaps: 50,

  /** Requests in flight at first, and the pages after which one is added: each is chosen without the others' links. */
  firstRequests: 4,
  pagesPerRequest: 25,
  /** A request that has taken this long no longer holds up the next. */
  slowMs: 3_000,
  /** How far down the frontier to look for a host that is not busy. */
  lookAhead: 300,
  harvestPoints: 100,
  reportedHubs: 5,
} as const;
